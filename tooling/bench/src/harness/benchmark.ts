import type { Site } from '../inputs/site.js';

/** Everything that a contender may report, in the order of the table's columns. */
export const METRICS = {
  rate: 'Rate',
  importMs: 'Import ms',
  totalMs: 'Import and request ms',
  aloneMs: 'Alone ms',
  loadedMs: 'Under load ms',
  submitUs: 'Submit µs',
  admitUs: 'Admit µs',
  cancelUs: 'Cancel µs',
  cpuUs: 'CPU µs/op',
  bytes: 'Heap bytes/op',
  redisCpuUs: 'Redis CPU µs/URL',
  redisBytes: 'Redis bytes/URL at the end',
  redisPeakBytes: 'Redis bytes/URL at the peak',
  eagerLibraries: 'Unused libraries loaded',
  growthMiB: 'Growth MiB',
  peakMiB: 'Peak MiB',
} as const;

export type Metric = keyof typeof METRICS;
export type Figures = Partial<Record<Metric, number>>;

/** Figures by row. A row is a contender's name, or `contender: case` where it runs several cases. */
export type Rows = Record<string, Figures>;

/** What the process of a contender is given. */
export interface Job<Input = unknown> {
  readonly benchmark: string;
  readonly contender: string;
  readonly input: Input;
  readonly quick: boolean;
  /** Where a CPU profile is wanted. */
  readonly profileFile: string | undefined;
}

/** Runs in a process of its own and imports what it needs there. Throws at the first wrong result. */
export type Contender<Input> = (job: Job<Input>) => Promise<Figures | { cases: Rows }>;

export type Cell = readonly [row: string, metric: Metric];

export interface Target {
  /** Also its key among the recorded ratios. */
  readonly label: string;
  readonly of: Cell;
  /** Makes the value a ratio. */
  readonly over?: Cell;
  /** Makes the value a difference. */
  readonly minus?: Cell;
  readonly bound: 'at least' | 'at most';
  readonly goal: number;
}

export interface Benchmark<Input = unknown> {
  readonly name: string;
  readonly title: string;
  /** The heading of the `rate` column. */
  readonly unit?: string;
  /** Default 3. */
  readonly rounds?: number;
  /** Runs once, in the parent. The result must survive JSON. */
  prepare(site: Site): Promise<Input>;
  readonly contenders: Readonly<Record<string, Contender<Input>>>;
  readonly targets: readonly Target[];
}

/** Checks that the contenders take what `prepare` gives, then forgets that type. */
export function defineBenchmark<Input>(benchmark: Benchmark<Input>): Benchmark {
  return benchmark as Benchmark;
}

/** The rate of `row` is to be at least `goal` times that of `peer`. */
export function faster(row: string, peer: string, goal: number): Target {
  return { label: `${row} / ${peer}`, of: [row, 'rate'], over: [peer, 'rate'], bound: 'at least', goal };
}

/** A result that is not what was served. */
export class WrongResult extends Error {
  override readonly name = 'WrongResult';
}

export function expectEqual<T>(actual: T, expected: T, what: string): void {
  if (actual !== expected) throw new WrongResult(`${what} is ${String(actual)}, not ${String(expected)}`);
}
