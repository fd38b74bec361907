import { setTimeout as sleep } from 'node:timers/promises';
import { Fetcher } from '@netweir/scheduler';
import { loopbackLookup } from '@netweir/test-server';
import { expect, expectAtRest, liveMemoryMb, openDescriptors } from './findings.js';

const MAX_DESCRIPTORS = 1024;

/**
 * Visits many origins once, all at the same time. They are names for the one server at `origin`.
 * With `waitForIdle` it stays until the idle connections and the DNS answers have expired by themselves.
 */
export async function manyOrigins(origin: string, count: number, waitForIdle: boolean): Promise<void> {
  const fetcher = new Fetcher({ lookup: loopbackLookup, proxy: false });
  const { port } = new URL(origin);
  const before = await liveMemoryMb();
  let peak = 0;
  await Promise.all(
    Array.from({ length: count }, async (_, n) => {
      const page = await fetcher.fetch(`http://site${n}.netweir.test:${port}/${n}`);
      expect(page.text() === `/${n}`, `wrong bytes from origin ${n}`);
      if (n % 20 === 0) peak = Math.max(peak, openDescriptors());
    }),
  );
  await expectAtRest(fetcher);
  expect(peak <= MAX_DESCRIPTORS && fetcher.stats().connections <= 256, `${peak} descriptors at the peak`);
  console.log(`${count} origins: ${peak} descriptors at the peak`);
  if (waitForIdle) {
    await sleep(11_000);
    const left = (await liveMemoryMb()) - before;
    const { connections } = fetcher.stats();
    console.log(
      `${count} origins, once idle: ${connections} connections, ${left.toFixed(1)} MB more than before`,
    );
    expect(connections === 0 && left < 2, 'state was left behind');
  }
  await fetcher.close();
}
