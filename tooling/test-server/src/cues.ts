import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Http2ServerResponse } from 'node:http2';
import { addAbortSignal } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { type Body, CHUNK_BYTES, echoBody, encode, patternBody, wholeBody } from './cued-body.js';

/** Over HTTP/2 these are the objects of `node:http2`'s compatibility API, which have the same methods. */
export type TestRequest = IncomingMessage;
export type TestResponse = ServerResponse;

/** Resolves once the named gate is open. */
export type Gates = (name: string) => Promise<void>;

const FAULTS = ['status', 'cut', 'reset', 'stall'];

/** Answers as the query string says. `hit` is 1 for the first request to this exact URL. */
export async function answerByCues(
  request: TestRequest,
  response: TestResponse,
  hit: number,
  gates: Gates,
): Promise<void> {
  const [pathname, query] = splitTarget(request.url ?? '/');
  const cues = new URLSearchParams(query);
  if (hit > (count(cues, 'times') ?? Infinity)) for (const fault of FAULTS) cues.delete(fault);

  const size = count(cues, 'size');
  let body: Body;
  if (cues.has('echo')) {
    body = await echoBody(request);
  } else {
    await once(request.resume(), 'end');
    body =
      size === undefined
        ? wholeBody(cues.get('text') ?? pathname)
        : patternBody(size, count(cues, 'seed') ?? 0);
  }

  const gate = cues.get('gate');
  if (gate !== null) await gates(gate);
  await pause(count(cues, 'delay'));
  if (cues.has('reset')) return breakOff(response);
  if (cues.get('stall') === 'head') return;

  const codings = cues.get('coding')?.split(',') ?? [];
  body = await encode(body, codings, cues.has('chunked'));
  const status = count(cues, 'status') ?? (cues.has('redirect') ? 302 : 200);
  const bodiless = status === 204 || status === 304;
  const length = bodiless || cues.has('chunked') ? undefined : body.length;
  response.writeHead(status, headersFor(cues, codings, length));
  if (bodiless || request.method === 'HEAD') response.end();
  else await sendBody(response, body, cues, gates);
}

export function splitTarget(target: string): [pathname: string, query: string] {
  const mark = target.indexOf('?');
  return mark < 0 ? [target, ''] : [target.slice(0, mark), target.slice(mark + 1)];
}

function count(cues: URLSearchParams, name: string): number | undefined {
  const text = cues.get(name);
  if (text === null) return undefined;
  if (!/^\d+$/.test(text)) throw new Error(`${name} must be a whole number, not "${text}"`);
  return Number(text);
}

async function pause(ms: number | undefined): Promise<void> {
  if (ms !== undefined) await setTimeout(ms, undefined, { ref: false });
}

/** A `header` cue wins over what the other cues imply. */
function headersFor(
  cues: URLSearchParams,
  codings: readonly string[],
  length: number | undefined,
): Record<string, string[]> {
  const headers = new Map<string, string[]>();
  for (const line of cues.getAll('header')) {
    const colon = line.indexOf(':');
    if (colon < 1) throw new Error(`header must be Name:value, not "${line}"`);
    const name = line.slice(0, colon).toLowerCase();
    headers.set(name, [...(headers.get(name) ?? []), line.slice(colon + 1).trim()]);
  }
  const implied = {
    'content-length': length?.toString(),
    'content-encoding': codings.join(', ') || undefined,
    'content-type': cues.has('echo') ? 'application/json' : undefined,
    location: cues.get('redirect') ?? undefined,
  };
  for (const [name, value] of Object.entries(implied)) {
    if (value !== undefined && !headers.has(name)) headers.set(name, [value]);
  }
  return Object.fromEntries(headers);
}

/** Each write is flushed before the next. If the client leaves, this stops at its next write. */
async function sendBody(
  response: TestResponse,
  body: Body,
  cues: URLSearchParams,
  gates: Gates,
): Promise<void> {
  const bodyGate = cues.get('bodyGate');
  const stalls = cues.get('stall') === 'body';
  const dripMs = count(cues, 'drip');
  const pieceBytes = count(cues, 'chunk') || (dripMs === undefined ? CHUNK_BYTES : 1);
  const cutAt = count(cues, 'cut') ?? Infinity;
  let holdAt = stalls || bodyGate !== null ? (count(cues, 'at') ?? 0) : Infinity;
  let sent = 0;

  /** Acts on the cues that fall due at or before `position`. False means that nothing more may be sent. */
  async function reach(position: number): Promise<boolean> {
    if (holdAt !== Infinity && position >= holdAt) {
      holdAt = Infinity;
      if (stalls) return false;
      await gates(bodyGate ?? '');
    }
    if (cutAt === Infinity || position < cutAt) return true;
    breakOff(response);
    return false;
  }

  if (holdAt !== Infinity || cutAt !== Infinity || dripMs !== undefined)
    await write(response, Buffer.alloc(0));
  if (!(await reach(0))) return;
  for await (let chunk of body.chunks) {
    while (chunk.length > 0) {
      if (sent > 0) await pause(dripMs);
      const piece = chunk.subarray(0, Math.min(pieceBytes, holdAt - sent, cutAt - sent));
      chunk = chunk.subarray(piece.length);
      sent += piece.length;
      if (!(await write(response, piece)) || !(await reach(sent))) return;
    }
  }
  if (await reach(Infinity)) response.end();
}

function write(response: TestResponse, bytes: Buffer): Promise<boolean> {
  return new Promise((resolve) => response.write(bytes, (error) => resolve(!error)));
}

function breakOff(response: TestResponse | Http2ServerResponse): void {
  // An abort sends CANCEL alone. `close(NGHTTP2_CANCEL)` ends the body first, and can crash Node 20.
  if (response instanceof Http2ServerResponse) addAbortSignal(AbortSignal.abort(), response.stream);
  else response.destroy();
}
