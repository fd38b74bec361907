import { setTimeout as sleep } from 'node:timers/promises';
import { Fetcher, type NetError } from '@netweir/scheduler';
import { pattern, seededRandom } from '@netweir/test-server';
import { expect, expectAtRest, liveMemoryMb, openDescriptors } from './findings.js';
import { FAULT_NAMES, type Plan, planRequest } from './plan.js';

const WORKERS = 256;
const ROUNDS = 5;
const SETTLE_MS = 60_000;
const MAX_GROWTH_MB = 8;

/** Faults, cancels, joins and slow readers, in rounds. Between rounds all is at rest and is measured. */
export async function mixedLoad(
  origins: string[],
  ca: string,
  requests: number,
  seed: number,
): Promise<void> {
  // Little memory, so that slow readers go through the spill file.
  const fetcher = new Fetcher({ tls: { ca }, proxy: false, globalSlots: 64, maxHeldBytes: 2 ** 21 });
  const random = seededRandom(seed);
  const counts: Record<string, number> = {};
  const count = (name: string): number => (counts[name] = (counts[name] ?? 0) + 1);

  async function call({ request, size, seed, mayFailWith }: Plan, random: () => number): Promise<void> {
    const [streaming, slow, cancels] = [random() < 0.3, random() < 0.2, random() < 0.04];
    const handle = fetcher.submit({ ...request, streaming });
    const cancel = cancels ? setTimeout(() => handle.cancel(), random() * 30) : undefined;
    const lost = setTimeout(() => handle.cancel('unsettled'), SETTLE_MS);
    const expected = pattern(size, seed);
    const about = String(request.url);
    try {
      const { status, body } = await handle.result;
      let length = 0;
      for await (const chunk of Symbol.asyncIterator in body ? body : [body]) {
        expect(
          expected.subarray(length, (length += chunk.length)).equals(chunk),
          `wrong bytes from ${about}`,
        );
        if (slow && streaming) await sleep(random() * 8);
      }
      expect(status === 200 && length === size, `status ${status} and ${length} bytes from ${about}`);
      count('ok');
    } catch (thrown) {
      const { code, message } = thrown as NetError;
      expect(
        mayFailWith.includes(code) || (cancels && code === 'ABORTED' && !message.includes('unsettled')),
        `${code}: ${message}`,
      );
      count(code);
    } finally {
      clearTimeout(cancel);
      clearTimeout(lost);
    }
  }

  let planned = 0;
  async function work(until: number): Promise<void> {
    while (planned < until) {
      const plan = planRequest(planned, origins, random);
      const seeds = Array.from({ length: plan.callers }, () => seededRandom(random() * 2 ** 32));
      planned += plan.callers;
      if (plan.fault) count(`fault ${plan.fault}`);
      await Promise.all(
        seeds.map(async (own, i) => (i < 2 || (await sleep(own() * 5, true))) && call(plan, own)),
      );
    }
  }

  const memory: number[] = [];
  const descriptors: number[] = [];
  const before = openDescriptors();
  for (let round = 1; round <= ROUNDS; round++) {
    await Promise.all(Array.from({ length: WORKERS }, () => work((requests * round) / ROUNDS)));
    await expectAtRest(fetcher);
    memory.push(await liveMemoryMb());
    // Idle connections come and go with the load; any other descriptor would be a leak.
    descriptors.push(openDescriptors() - fetcher.stats().connections - before);
    console.log(`${planned} requests: ${memory.at(-1)} MB live, ${openDescriptors()} descriptors`);
  }
  const { coalesced } = fetcher.stats();
  await fetcher.close();
  console.log(JSON.stringify({ coalesced, ...counts }));
  expect(memory.at(-1)! - memory[1]! < MAX_GROWTH_MB, `live memory grew: ${memory.join(', ')} MB`);
  expect(Math.max(...descriptors) <= 4, `descriptors beside the connections: ${descriptors.join(', ')}`);
  expect(
    coalesced > 0 && FAULT_NAMES.every((name) => counts[`fault ${name}`]),
    'the run was too short to meet every fault',
  );
}
