import { mkdir, readFile, rm } from 'node:fs/promises';
import type { Profiler } from 'node:inspector';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hasProgram } from '@netweir/test-server';
import { Command, InvalidArgumentError, Option } from 'commander';
import { BENCHMARKS } from './benchmarks/index.js';
import type { Benchmark, Job } from './harness/benchmark.js';
import { hottestFunctions } from './harness/profile.js';
import { readRecords, record } from './harness/records.js';
import { report } from './harness/report.js';
import { type Outcome, runRounds } from './harness/rounds.js';
import { judge, medians, regressions } from './harness/verdicts.js';
import { openSite } from './inputs/site.js';

const PROFILES = fileURLToPath(new URL('../profiles', import.meta.url));

interface Options {
  readonly rounds?: number;
  readonly only?: string[];
  readonly seed: number;
  readonly quick?: true;
  readonly profile?: true;
  readonly markdown?: true;
  readonly record?: true;
  readonly check?: true;
  readonly selfTest?: true;
}

const SKEWING = ['quick', 'profile', 'selfTest'];
const command = new Command('pnpm bench')
  .description('Measures netweir beside its peers, against nginx on loopback.')
  .argument('[name...]', 'the benchmarks to run (default: all)')
  .option('--rounds <n>', 'processes per contender (default: 3 for most benchmarks)', wholeNumberFrom(1))
  .option('--only <contenders>', 'run only these, separated by commas', (list) => list.split(','))
  .option('--seed <n>', 'other inputs; odd and even seeds share no page', wholeNumberFrom(0), 0)
  .option('--quick', 'small sizes and one round, to see that it works')
  .option('--profile', 'write a .cpuprofile of each contender and print its hottest functions')
  .option('--markdown', 'print Markdown')
  .addOption(new Option('--record', 'write the ratios to recorded.json').conflicts([...SKEWING, 'check']))
  .addOption(
    new Option('--check', 'fail if a ratio is well under its record, or has none').conflicts(SKEWING),
  )
  .addOption(
    new Option('--self-test', 'spoil the inputs, and fail unless every contender notices').implies({
      quick: true,
    }),
  )
  .addHelpText('after', `\nBenchmarks:\n${BENCHMARKS.map(describe).join('\n')}`)
  .parse();
const options = command.opts<Options>();
const chosen = choose(command.args);
if (!hasProgram('nginx')) {
  command.error('error: the benchmarks need nginx on the PATH: `apt install nginx` or `brew install nginx`');
}

const corpus = process.env.NETWEIR_CORPUS || undefined;
console.log(
  `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}, seed ${options.seed}, ` +
    `${corpus ? 'saved' : 'generated'} pages${options.quick ? ', quick: the figures mean little' : ''}.\n`,
);
const problems: string[] = [];
for (const benchmark of chosen) {
  const found = await run(benchmark).catch((error: unknown) => [`did not run: ${String(error)}`]);
  problems.push(...found.map((problem) => `${benchmark.name}: ${problem}`));
}
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;

/** Prints the results of one benchmark, and returns what went wrong. */
async function run(benchmark: Benchmark): Promise<string[]> {
  const { name } = benchmark;
  const startMs = performance.now();
  const { jobs, outcome } = await measure(benchmark);
  if (options.selfTest) return unnoticed(jobs, outcome);

  const { samples, failures } = outcome;
  const rows = Object.fromEntries([...samples].map(([row, all]) => [row, medians(all)]));
  const verdicts = judge(benchmark.targets, rows);
  console.log(report(benchmark, samples, verdicts, options.markdown === true));
  for (const { contender, profileFile } of jobs) {
    if (profileFile === undefined || failures.has(contender)) continue;
    const profile = JSON.parse(await readFile(profileFile, 'utf8')) as Profiler.Profile;
    console.log(`  ${profileFile}\n${hottestFunctions(profile)}\n`);
  }
  console.error(`  ${name} took ${Math.round((performance.now() - startMs) / 1000)} s\n`);
  if (options.record) await record(name, verdicts);
  return [
    ...[...failures].map(([contender, { message }]) => `${contender} failed: ${message}`),
    ...(options.check ? regressions(verdicts, (await readRecords())[name]) : []),
  ];
}

async function measure(benchmark: Benchmark): Promise<{ jobs: Job[]; outcome: Outcome }> {
  const quick = options.quick === true;
  const site = await openSite({ quick, corpus, seed: options.seed, spoiled: options.selfTest === true });
  try {
    const input = await benchmark.prepare(site);
    const jobs: Job[] = [];
    for (const contender of contendersOf(benchmark)) {
      const profileFile = options.profile && join(PROFILES, `${benchmark.name}.${contender}.cpuprofile`);
      if (profileFile)
        await mkdir(PROFILES, { recursive: true }).then(() => rm(profileFile, { force: true }));
      jobs.push({ benchmark: benchmark.name, contender, input, quick, profileFile });
    }
    const rounds = options.rounds ?? (quick || options.profile ? 1 : (benchmark.rounds ?? 3));
    return { jobs, outcome: await runRounds(jobs, rounds) };
  } finally {
    await site.close();
  }
}

function unnoticed(jobs: readonly Job[], { failures }: Outcome): string[] {
  return jobs.flatMap(({ benchmark, contender }) => {
    const failure = failures.get(contender);
    if (!failure?.isWrongResult) return [`${contender} did not notice: ${failure?.message ?? 'it passed'}`];
    console.log(`${benchmark}: ${contender} noticed: ${failure.message}`);
    return [];
  });
}

function choose(names: readonly string[]): Benchmark[] {
  const named = names.map(
    (name) =>
      BENCHMARKS.find((benchmark) => benchmark.name === name) ??
      command.error(`error: no benchmark '${name}'. There are:\n${BENCHMARKS.map(describe).join('\n')}`),
  );
  const benchmarks = named.length > 0 ? named : BENCHMARKS;
  const known = new Set(benchmarks.flatMap(({ contenders }) => Object.keys(contenders)));
  const unknown = options.only?.find((contender) => !known.has(contender));
  if (unknown !== undefined) {
    command.error(`error: no contender '${unknown}'. There are: ${[...known].join(', ')}`);
  }
  return benchmarks.filter((benchmark) => contendersOf(benchmark).length > 0);
}

function contendersOf({ contenders }: Benchmark): string[] {
  return Object.keys(contenders).filter((name) => options.only?.includes(name) ?? true);
}

function describe({ name, title }: Benchmark): string {
  return `  ${name.padEnd(20)}${title}`;
}

function wholeNumberFrom(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least}.`);
  };
}
