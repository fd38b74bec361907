import type { Cell, Figures, Metric, Rows, Target } from './benchmark.js';

/** The share of its recorded value that a ratio must keep. Runs on one machine differ by far less. */
const KEPT_SHARE = 0.75;

export interface Verdict {
  readonly target: Target;
  readonly value: number;
  readonly met: boolean;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2;
}

/** The median of each metric. */
export function medians(samples: readonly Figures[]): Figures {
  const metrics = Object.keys(samples[0] ?? {}) as Metric[];
  return Object.fromEntries(metrics.map((metric) => [metric, median(samples.map((each) => each[metric]!))]));
}

/** Judges each target whose rows were run. */
export function judge(targets: readonly Target[], rows: Rows): Verdict[] {
  const read = ([row, metric]: Cell): number => rows[row]![metric] ?? NaN;
  return targets
    .filter(({ of, over, minus }) => [of, over, minus].every((cell) => !cell || cell[0] in rows))
    .map((target) => {
      const { of, over, minus, bound, goal } = target;
      const value = (read(of) - (minus ? read(minus) : 0)) / (over ? read(over) : 1);
      return { target, value, met: bound === 'at least' ? value >= goal : value <= goal };
    });
}

/** A line for each verdict that is well behind its recorded value, or has none. */
export function regressions(verdicts: readonly Verdict[], recorded: Record<string, number> = {}): string[] {
  return verdicts.flatMap(({ target, value }) => {
    const before = recorded[target.label];
    if (before === undefined) return [`${target.label} has no recorded value: run with --record`];
    // A cost can be recorded near or under zero, so its goal sets the least room for noise.
    const holds =
      target.bound === 'at least'
        ? value >= before * KEPT_SHARE
        : value <= before + Math.max(before, target.goal) * (1 / KEPT_SHARE - 1);
    return holds ? [] : [`${target.label} is ${value.toFixed(2)}, and was recorded at ${before}`];
  });
}
