import { fork } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Figures, Job, Rows } from './benchmark.js';

const CONTENDER_TIMEOUT_MS = 300_000;

/** Would send traffic off loopback, or change what a contender does. */
const UNWANTED_VARIABLE = /_proxy$|^NETWEIR_LOG_LEVEL$/i;

export interface Failure {
  /** Whether the contender's check refused a result, as opposed to a crash. */
  readonly isWrongResult: boolean;
  readonly message: string;
}

export type Reply = { readonly rows: Rows } | { readonly failure: Failure };

export interface Outcome {
  /** One sample a round, by row. */
  readonly samples: Map<string, Figures[]>;
  /** By contender. One that fails in any round has no samples. */
  readonly failures: Map<string, Failure>;
}

/** Runs every job once a round. Each round starts one job later, so that none always follows the same one. */
export async function runRounds(
  jobs: readonly Job[],
  rounds: number,
  run: (job: Job) => Promise<Reply> = runInFreshProcess,
): Promise<Outcome> {
  const results = new Map(jobs.map((job) => [job.contender, [] as Rows[]]));
  const failures = new Map<string, Failure>();
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < jobs.length; turn++) {
      const job = jobs[(round + turn) % jobs.length]!;
      if (failures.has(job.contender)) continue;
      const reply = await run(job);
      if ('rows' in reply) results.get(job.contender)!.push(reply.rows);
      else {
        failures.set(job.contender, reply.failure);
        results.delete(job.contender);
      }
    }
  }
  const samples = new Map<string, Figures[]>();
  for (const [row, figures] of [...results.values()].flat().flatMap((rows) => Object.entries(rows))) {
    samples.set(row, [...(samples.get(row) ?? []), figures]);
  }
  return { samples, failures };
}

async function runInFreshProcess(job: Job): Promise<Reply> {
  const child = fork(new URL('../programs/contender.js', import.meta.url), {
    execArgv: ['--expose-gc', '--no-warnings'],
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !UNWANTED_VARIABLE.test(name))),
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    timeout: CONTENDER_TIMEOUT_MS,
  });
  let reply: Reply | undefined;
  child.once('message', (message) => (reply = message as Reply));
  child.send(job);
  const [log] = await Promise.all([text(child.stderr!), once(child, 'close')]);
  const ending = child.killed
    ? `no result in ${CONTENDER_TIMEOUT_MS} ms`
    : (child.signalCode ?? child.exitCode);
  return reply ?? { failure: { isWrongResult: false, message: `Its process ended (${ending})\n${log}` } };
}
