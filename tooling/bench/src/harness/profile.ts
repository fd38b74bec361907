import type { Profiler } from 'node:inspector';

const SHOWN_FUNCTIONS = 20;

/** The functions with the most self time, one a line. */
export function hottestFunctions({ nodes, samples = [], timeDeltas = [] }: Profiler.Profile): string {
  const names = new Map(
    nodes.map(({ id, callFrame: { functionName, url, lineNumber } }) => {
      const place = url && `${url.replace(/^.*\/(node_modules|packages|tooling)\//, '')}:${lineNumber + 1}`;
      return [id, `${functionName || '(anonymous)'}  ${place}`.trimEnd()];
    }),
  );
  const selfUs = new Map<string, number>();
  let totalUs = 0;
  samples.forEach((id, at) => {
    const name = names.get(id)!;
    // A delta is the time before its sample.
    const us = timeDeltas[at + 1] ?? 0;
    selfUs.set(name, (selfUs.get(name) ?? 0) + us);
    totalUs += us;
  });
  return [...selfUs]
    .sort(([, a], [, b]) => b - a)
    .slice(0, SHOWN_FUNCTIONS)
    .map(([name, us]) => `${((100 * us) / totalUs).toFixed(1).padStart(7)}%  ${name}`)
    .join('\n');
}
