import { WrongResult } from '../harness/benchmark.js';
import type { Site } from './site.js';

/** Files at `origin` + `folder` + their index. They differ, so an answer to another request shows. */
export interface Bodies {
  readonly origin: string;
  readonly folder: string;
  readonly ca: string;
  readonly base64: readonly string[];
}

export async function serveBodies(
  site: Site,
  folder: string,
  bodies: Buffer[],
  gzip = false,
): Promise<Bodies> {
  for (const [at, body] of bodies.entries()) await site.serve(folder + at, body, { gzip });
  const { http, h2, tls } = site.nginx;
  const base64 = bodies.map((body) => body.toString('base64'));
  return { origin: folder === '/h2/' ? h2 : http, folder, ca: tls.ca, base64 };
}

/** 1 KiB each. nginx refuses `/h2/` to any other protocol. */
export function serveSmallBodies(site: Site, folder: '/small/' | '/h2/' = '/small/'): Promise<Bodies> {
  const bodies = Array.from({ length: 61 }, () => site.noise(1024));
  return serveBodies(site, folder, bodies);
}

/** 1,500 bytes and 16 headers each. The head and the body leave nginx in two writes. */
export async function serveRealReplies(
  site: Site,
  protocol: 'http' | 'https' | 'h2' = 'http',
): Promise<Bodies> {
  const bodies = Array.from({ length: 61 }, () => site.noise(1500));
  return { ...(await serveBodies(site, '/real/', bodies)), origin: site.nginx[protocol] };
}

/** A path of its own for each serial number, and the check of its answer. */
export function requestsFor({ folder, base64 }: Bodies): {
  pathOf: (serial: number) => string;
  check: (serial: number, body: Uint8Array) => void;
} {
  const expected = base64.map((text) => Buffer.from(text, 'base64'));
  const pathOf = (serial: number): string => `${folder}${serial % expected.length}?n=${serial}`;
  return {
    pathOf,
    check(serial, body) {
      if (expected[serial % expected.length]!.equals(body)) return;
      throw new WrongResult(`The ${body.length} bytes for ${pathOf(serial)} are not its body`);
    },
  };
}
