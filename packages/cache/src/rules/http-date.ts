const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const TIME = String.raw`(?<hour>[01]\d|2[0-3]):(?<minute>[0-5]\d):(?<second>[0-5]\d|60)`;

/** The three forms of RFC 9110, section 5.6.7: IMF-fixdate, RFC 850 and asctime. */
const FORMS = [
  String.raw`[a-z]{3}, (?<day>\d\d) (?<month>[a-z]{3}) (?<year>\d{4}) ${TIME} GMT`,
  String.raw`[a-z]{6,9}, (?<day>\d\d)-(?<month>[a-z]{3})-(?<year>\d\d) ${TIME} GMT`,
  String.raw`[a-z]{3} (?<month>[a-z]{3}) (?<day>[ \d]\d) ${TIME} (?<year>\d{4})`,
].map((form) => new RegExp(`^${form}$`, 'i'));

type Parts = Record<'year' | 'month' | 'day' | 'hour' | 'minute' | 'second', string>;

/** Milliseconds since 1970. `Date.parse` will not do: it takes `0` for a year, and an invalid `Expires` must mean "expired". */
export function parseHttpDate(text: string | null): number | undefined {
  if (text === null) return undefined;
  for (const form of FORMS) {
    const parts = form.exec(text)?.groups as Parts | undefined;
    if (parts === undefined) continue;
    const month = MONTHS.indexOf(parts.month.toLowerCase());
    if (month < 0) return undefined;
    return Date.UTC(fullYear(parts.year), month, +parts.day, +parts.hour, +parts.minute, +parts.second);
  }
  return undefined;
}

/** A year of two digits is at most 50 years ahead. */
function fullYear(year: string): number {
  if (year.length === 4) return Number(year);
  const latest = new Date().getUTCFullYear() + 50;
  return latest - ((latest - Number(year)) % 100);
}
