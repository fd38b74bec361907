/** How far the work may run ahead of one slow item. */
const MAX_AHEAD = 2000;
const MAX_HELD_WEIGHT = 16_000_000;

/**
 * Works on the items from index `first` side by side, and yields the results in the order of the items, as many at a
 * time as are ready. The list may grow between batches. Nothing new is begun while the consumer is busy, so a slow
 * one bounds the memory. A result's `weight` is roughly its size in bytes.
 */
export async function* inOrder<Item, Result extends { readonly weight: number }>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
  { first, maxRunning }: { first: number; maxRunning: number },
): AsyncGenerator<Result[]> {
  const ready = new Map<number, Result>();
  let [head, next, running, heldWeight] = [first, first, 0, 0];
  let failure: { error: unknown } | undefined;
  let wake = (): void => {};

  const begin = async (index: number): Promise<void> => {
    running++;
    try {
      const result = await work(items[index]!);
      ready.set(index, result);
      heldWeight += result.weight;
    } catch (error) {
      failure ??= { error };
    }
    running--;
    wake();
  };

  while (head < items.length) {
    if (failure) throw failure.error;
    const end = Math.min(items.length, head + Math.max(MAX_AHEAD, maxRunning));
    while (next < end && running < maxRunning && heldWeight < MAX_HELD_WEIGHT) void begin(next++);
    const batch: Result[] = [];
    for (let result; (result = ready.get(head)); ready.delete(head++)) {
      heldWeight -= result.weight;
      batch.push(result);
    }
    if (batch.length > 0) yield batch;
    else if (!failure) await new Promise<void>((resolve) => (wake = resolve));
  }
}
