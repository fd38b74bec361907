// The process of one contender in one round: takes a job from its parent and sends back one reply.
import { once } from 'node:events';
import { inspect } from 'node:util';
import { BENCHMARKS } from '../benchmarks/index.js';
import { type Job, WrongResult } from '../harness/benchmark.js';
import type { Reply } from '../harness/rounds.js';
import { peakMiB } from '../work/peak-memory.js';
import { profiled } from '../work/timed.js';

const [job] = (await once(process, 'message')) as [Job];
process.on('disconnect', () => process.exit(1));
process.send!(await run().catch(toFailure), () => process.exit(0));

async function run(): Promise<Reply> {
  const contender = BENCHMARKS.find(({ name }) => name === job.benchmark)!.contenders[job.contender]!;
  const result = await profiled(job.profileFile, () => contender(job));
  const rows =
    'cases' in result
      ? Object.entries(result.cases).map(([name, figures]) => [`${job.contender}: ${name}`, figures] as const)
      : [[job.contender, result] as const];
  return {
    rows: Object.fromEntries(rows.map(([row, figures]) => [row, { peakMiB: peakMiB(), ...figures }])),
  };
}

function toFailure(error: unknown): Reply {
  const isWrongResult = error instanceof WrongResult;
  return { failure: { isWrongResult, message: isWrongResult ? error.message : inspect(error) } };
}
