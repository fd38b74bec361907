import {
  type Contender,
  defineBenchmark,
  type Metric,
  type Target,
  WrongResult,
} from '../harness/benchmark.js';
import { type Bodies, requestsFor, serveSmallBodies } from '../inputs/bodies.js';
import { runProgram } from '../work/whole-process.js';

/** The packages that make requests. Between them they load all the others. */
const PACKAGES = ['simple', 'scheduler', 'transport', 'fetch', 'utility-fetch'];
const LAZY_LIBRARIES = ['cheerio', 'socks', 'tough-cookie'];

export interface FirstRequest {
  readonly importMs: number;
  readonly totalMs: number;
  readonly cpuUs: number;
  readonly base64: string;
  /** The URL of every script that was loaded. */
  readonly scripts: readonly string[];
}

function starting(specifier: string): Contender<Bodies> {
  return async (job) => {
    const { pathOf, check } = requestsFor(job.input);
    const program = new URL('../programs/first-request.js', import.meta.url);
    const { stdout, peakMiB } = await runProgram(job, program, [specifier, job.input.origin + pathOf(0)]);
    const { base64, scripts, ...times } = JSON.parse(stdout) as FirstRequest;
    check(0, Buffer.from(base64, 'base64'));
    const isLoaded = (name: string): boolean => scripts.some((url) => url.includes(`/${name}/`));
    if (!isLoaded(specifier.replace('@netweir/', '')))
      throw new WrongResult('The list of scripts is not whole');
    return { ...times, eagerLibraries: LAZY_LIBRARIES.filter(isLoaded).length, peakMiB };
  };
}

function nearUndici(name: string, metric: Metric, what: string): Target {
  const label = `${name} less undici, ms to ${what}`;
  return { label, of: [name, metric], minus: ['undici', metric], bound: 'at most', goal: 15 };
}

export const startup = defineBenchmark({
  name: 'startup',
  title: 'Import and first request, in a new process',
  rounds: 5,
  prepare: serveSmallBodies,
  contenders: {
    ...Object.fromEntries(PACKAGES.map((name) => [name, starting(`@netweir/${name}`)])),
    undici: starting('undici'),
    got: starting('got'),
  },
  targets: [
    ...['simple', 'scheduler'].flatMap((name) => [
      nearUndici(name, 'importMs', 'import'),
      nearUndici(name, 'totalMs', 'the first body'),
    ]),
    ...PACKAGES.map((name): Target => ({
      label: `${name}, loaded of ${LAZY_LIBRARIES.join(', ')}`,
      of: [name, 'eagerLibraries'],
      bound: 'at most',
      goal: 0,
    })),
  ],
});
