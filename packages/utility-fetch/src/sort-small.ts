const MAX_INSERTION_SORT = 128;

/** Sorts in place. At the sizes of real queries, a binary insertion sort takes a fraction of `Array#sort`'s time. */
export function sortSmall<T>(items: T[], compare: (a: T, b: T) => number): T[] {
  if (items.length > MAX_INSERTION_SORT) return items.sort(compare);
  for (let sorted = 1; sorted < items.length; sorted++) {
    const item = items[sorted]!;
    let low = 0;
    for (let high = sorted; low < high;) {
      const middle = (low + high) >> 1;
      if (compare(item, items[middle]!) < 0) high = middle;
      else low = middle + 1;
    }
    for (let at = sorted; at > low; at--) items[at] = items[at - 1]!;
    items[low] = item;
  }
  return items;
}
