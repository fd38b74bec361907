import type { NetErrorCode, SubmitRequest } from '@netweir/scheduler';

/** One request of a soak, with what may come of it. */
export interface Plan {
  readonly request: SubmitRequest;
  readonly size: number;
  readonly seed: number;
  /** Empty for none. */
  readonly fault: string;
  /** Any other error is a finding. */
  readonly mayFailWith: readonly NetErrorCode[];
  /** How many callers ask for it at nearly the same time. */
  readonly callers: number;
}

interface Fault {
  readonly cues: string;
  readonly mayFailWith: readonly NetErrorCode[];
  readonly options?: Partial<SubmitRequest>;
}

const IMPATIENT = { headersTimeoutMs: 60, idleTimeoutMs: 60 };
const TIMEOUTS = ['HEADERS_TIMEOUT', 'IDLE_TIMEOUT'] as const;

const FAULTS: Record<string, readonly Fault[]> = {
  reset: [
    { cues: 'reset&times=1', mayFailWith: [] },
    { cues: 'reset', mayFailWith: ['RESET'] },
  ],
  stall: [
    { cues: 'stall=head', mayFailWith: TIMEOUTS, options: IMPATIENT },
    { cues: 'stall=body&at=20', mayFailWith: TIMEOUTS, options: IMPATIENT },
  ],
  cut: [
    { cues: 'cut=50&times=1', mayFailWith: ['TRUNCATED'] },
    { cues: 'cut=50&chunked', mayFailWith: ['TRUNCATED'] },
    { cues: 'cut=50&chunked&coding=gzip', mayFailWith: ['TRUNCATED'] },
  ],
  coding: [
    { cues: 'header=Content-Encoding:gzip', mayFailWith: ['DECODE'] },
    { cues: 'coding=deflate&header=Content-Encoding:gzip', mayFailWith: ['DECODE'] },
  ],
  goaway: [{ cues: '', mayFailWith: [] }],
  429: [{ cues: 'status=429&times=1&header=Retry-After:0.02', mayFailWith: [] }],
};

export const FAULT_NAMES = Object.keys(FAULTS);
const FAULT_RATE = 0.1;

export function planRequest(n: number, origins: readonly string[], random: () => number): Plan {
  const pick = <T>(choices: readonly T[]): T => choices[Math.floor(random() * choices.length)]!;
  const fault = random() < FAULT_RATE ? pick(FAULT_NAMES) : '';
  const { cues, mayFailWith, options }: Fault = fault
    ? pick(FAULTS[fault]!)
    : { cues: pick(['', '', '', '', 'chunked', 'coding=gzip', 'delay=2']), mayFailWith: [] };
  const size = 100 + Math.floor(random() * (random() < 0.002 ? 3_000_000 : random() < 0.05 ? 150_000 : 3000));
  const seed = n % 1000;
  const target = `${pick(origins)}/${fault === 'goaway' ? fault : 'body'}?n=${n}&size=${size}&seed=${seed}&${cues}`;
  const url = random() < 0.05 ? `${pick(origins)}/?redirect=${encodeURIComponent(target)}` : target;
  const priority = pick(['high', 'normal', 'low', 'idle'] as const);
  return {
    request: { url, priority, ...options },
    size,
    seed,
    fault,
    mayFailWith,
    callers: random() < 0.1 ? 3 : 1,
  };
}
