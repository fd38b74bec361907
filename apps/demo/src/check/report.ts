import { counted, formatCount, formatMs, type Paint, plain } from '../terminal/text.js';
import { asLinked } from './folder-files.js';
import type { CheckCounts } from './site-check.js';
import type { Finding } from './targets.js';

/** A finding as it is printed. In JSON Lines, these are the fields. */
export interface Row {
  readonly url: string;
  readonly result: Finding['result'];
  readonly status: number | null;
  readonly error: string | undefined;
  /** Only where a redirect led elsewhere. */
  readonly finalUrl: string | undefined;
  readonly from: readonly string[];
}

/** In an order that does not depend on the timing of a run: the broken first, and by URL. */
export function rowsOf(
  findings: readonly Finding[],
  nameOf: (url: string) => string,
  cleanUrls: boolean,
): Row[] {
  const rows = findings.map(({ url, result, status, error, finalUrl, from }) => ({
    url: nameOf(url),
    result,
    status,
    error,
    finalUrl: finalUrl === url || finalUrl === url.split('#', 1)[0] ? undefined : nameOf(finalUrl),
    from: [...from]
      .filter((page) => !isRepeat(page, from, cleanUrls))
      .map(nameOf)
      .sort(),
  }));
  return rows.sort((a, b) => (a.result + a.url < b.result + b.url ? -1 : 1));
}

/** `/a/index.html` says nothing new beside `/a/`, nor, with clean URLs, does `/a.html` beside `/a`. */
function isRepeat(page: string, pages: ReadonlySet<string>, cleanUrls: boolean): boolean {
  const short = asLinked(page, cleanUrls);
  return short !== page && pages.has(short);
}

export function rowAsText({ url, result, error = '', finalUrl, from }: Row, paint: Paint): string {
  const lines = [`${paint(result === 'broken' ? 'red' : 'yellow', result)} ${plain(url)}`];
  if (finalUrl !== undefined) lines.push(`  redirects to ${plain(finalUrl)}`);
  lines.push(`  ${plain(error)}`);
  return `${lines.concat(from.map((page) => `  from ${plain(page)}`)).join('\n')}\n`;
}

export function progressLine({ pages, checked }: CheckCounts): string {
  return `${counted(pages, 'page')} read, ${counted(checked, 'URL')} checked`;
}

export function summary(counts: CheckCounts, rows: readonly Row[], ms: number): string {
  const broken = rows.filter(({ result }) => result === 'broken').length;
  const parts = [`${formatCount(broken)} broken`];
  if (rows.length > broken) parts.push(`${formatCount(rows.length - broken)} unverified`);
  if (counts.excluded > 0) parts.push(`${formatCount(counts.excluded)} excluded`);
  if (counts.offSite > 0) parts.push(`${formatCount(counts.offSite)} off-site and not checked`);
  return `${progressLine(counts)} in ${formatMs(ms)}: ${parts.join(', ')}`;
}
