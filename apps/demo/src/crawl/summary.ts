import type { LeftOutReason, Summary } from '@netweir/crawler';
import { counted, formatCount, plain } from '../terminal/text.js';

const REASONS: Record<Exclude<LeftOutReason, 'robots'>, string> = {
  scope: 'to other origins',
  filter: 'by --include or --exclude',
  depth: 'past --depth',
  nofollow: 'on nofollow pages',
  trap: 'with repeating path segments',
};

/** What the crawl did not fetch, and why. */
export function gapsOf({ leftOut, otherOrigins, down }: Summary): string[] {
  const lines: string[] = [];
  const parts = Object.entries(REASONS)
    .filter(([reason]) => leftOut[reason as LeftOutReason] > 0)
    .map(([reason, text]) => `${formatCount(leftOut[reason as LeftOutReason])} ${text}`);
  if (parts.length > 0) lines.push(`Links left out: ${parts.join(', ')}.`);
  const origins = otherOrigins.map(({ origin, links }) => `${plain(origin)} (${formatCount(links)})`);
  if (origins.length > 0) lines.push(`Most linked other origins: ${origins.join(', ')}.`);
  if (leftOut.robots > 0) lines.push(`robots.txt kept the crawl from ${counted(leftOut.robots, 'link')}.`);
  for (const { origin, pending, reason } of down)
    lines.push(`${plain(origin)} is down, with ${counted(pending, 'URL')} pending. ${plain(reason)}`);
  return lines;
}
