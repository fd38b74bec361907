import { type Benchmark, type Figures, type Metric, METRICS } from './benchmark.js';
import { median, medians, type Verdict } from './verdicts.js';

/** The figures of one benchmark, then its targets. */
export function report(
  benchmark: Benchmark,
  samples: ReadonlyMap<string, readonly Figures[]>,
  verdicts: readonly Verdict[],
  markdown: boolean,
): string {
  const rows = [...samples].map(([name, all]) => ({ name, all, figures: medians(all) }));
  const metrics = (Object.keys(METRICS) as Metric[]).filter((metric) =>
    rows.some(({ figures }) => metric in figures),
  );
  const hasSpread = metrics.includes('rate') && rows.some(({ all }) => all.length > 1);
  const headings = metrics.map((metric) => (metric === 'rate' && benchmark.unit) || METRICS[metric]);
  const figures = [
    ['Contender', ...headings, ...(hasSpread ? ['Spread'] : [])],
    ...rows.map(({ name, all, figures }) => [
      name,
      ...metrics.map((metric) => formatNumber(figures[metric])),
      ...(hasSpread ? [spread(all.map(({ rate }) => rate!))] : []),
    ]),
  ];
  const targets = [
    ['Target', 'Measured', 'Goal', 'Result'],
    ...verdicts.map(({ target, value, met }) => {
      const times = target.over ? 'x' : '';
      const goal = `${target.bound} ${target.goal}${times}`;
      return [target.label, formatNumber(value) + times, goal, met ? 'met' : 'MISSED'];
    }),
  ];
  const { name, title } = benchmark;
  const tables = [figures, targets]
    .filter((cells) => cells.length > 1)
    .map((cells) => table(cells, markdown));
  return `${[markdown ? `### ${name}\n\n${title}.` : `${name}: ${title}`, ...tables].join('\n\n')}\n`;
}

function formatNumber(value: number | undefined): string {
  if (value === undefined) return '';
  return value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

/** From the slowest round to the quickest, as a share of the median. */
function spread(rates: readonly number[]): string {
  return `${Math.round((100 * (Math.max(...rates) - Math.min(...rates))) / median(rates))}%`;
}

/** The first line is the heading. The first column is set left and the others right. */
function table(cells: readonly string[][], markdown: boolean): string {
  const widths = cells[0]!.map((_, column) => Math.max(...cells.map((line) => line[column]!.length)));
  const lines = cells.map((line) =>
    line.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]!) : cell.padStart(widths[column]!))),
  );
  if (!markdown) return lines.map((line) => `  ${line.join('  ')}`).join('\n');
  const rule = widths.map((width, column) => (column === 0 ? '-' : ':').padStart(width, '-'));
  return lines
    .toSpliced(1, 0, rule)
    .map((line) => `| ${line.join(' | ')} |`)
    .join('\n');
}
