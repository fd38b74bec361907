import { type Contender, defineBenchmark, expectEqual, faster } from '../harness/benchmark.js';
import { type DocsSite, serveDocsSite } from '../inputs/docs-site.js';
import { runProgram } from '../work/whole-process.js';

const NETWEIR = new URL('bin/netweir.js', import.meta.resolve('@netweir/demo/package.json')).href;

/** A checker takes its start URL last, prints a JSON line with the `url` of each broken link, and may exit with 1. */
function checking(program: string, ...args: string[]): Contender<DocsSite> {
  return async (job) => {
    const { startUrl, pages, faults } = job.input;
    const run = await runProgram(job, new URL(program, import.meta.url), [...args, startUrl], [0, 1]);
    const lines = run.stdout.split('\n').filter((line) => line !== '');
    const found = lines.map((line) => (JSON.parse(line) as { url: string }).url).sort();
    expectEqual(found.join(' '), faults.join(' '), 'The list of broken links');
    return { rate: (1000 * pages) / run.ms, cpuUs: run.cpuUs / pages, peakMiB: run.peakMiB };
  };
}

export const check = defineBenchmark({
  name: 'check',
  title: 'netweir check: a manual of 400 pages, with fragments and CSS, the whole process',
  unit: 'Pages/s',
  prepare: (site) => serveDocsSite(site, site.quick ? 8 : 400),
  contenders: {
    netweir: checking(NETWEIR, 'check', '--offline', '--format', 'jsonl'),
    linkinator: checking('../programs/linkinator-check.js'),
  },
  targets: [faster('netweir', 'linkinator', 2)],
});
