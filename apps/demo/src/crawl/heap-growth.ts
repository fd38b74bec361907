const LARGE_FRONTIER = 10_000;

let isCurbed = false;

/**
 * V8 lets the heap grow to four times its live data, which for a large frontier is most of the process's memory.
 * A small crawl is left alone: more collections cost time, and so does loading Node's modules under a changed flag.
 */
export function curbHeapGrowth(frontierSize: number): void {
  if (isCurbed || frontierSize < LARGE_FRONTIER) return;
  isCurbed = true;
  process.getBuiltinModule('node:v8').setFlagsFromString('--heap-growing-percent=70');
}
