import type { Entry } from '@netweir/crawler';

/** Marks an entry that is queued again. The script `meet` adds it too. */
const AGAIN = '+';

/** An entry as an origin's queue stores it. */
export function entryText({ url, depth, from, again, via }: Entry): string {
  return (again ? AGAIN : '') + JSON.stringify(via ? [url, depth, from, via] : [url, depth, from]);
}

export function parseEntry(text: string): Entry {
  const again = text.startsWith(AGAIN);
  const [url, depth, from, via] = JSON.parse(again ? text.slice(1) : text) as [
    string,
    number,
    string | null,
    Entry['via'],
  ];
  return { url, depth, from, ...(again && { again }), ...(via && { via }) };
}
