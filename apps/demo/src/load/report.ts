import { createHash } from 'node:crypto';
import { formatBytes, formatMs, plain } from '../terminal/text.js';
import { durationMs, type Row, summarise } from '../waterfall/rows.js';
import { PHASES } from '../waterfall/trace.js';
import { SCRIPT, STYLE } from './report-assets.js';

export interface Report {
  readonly title: string;
  readonly url: string;
  /** The first view, and the repeat view if there is one. */
  readonly views: readonly (readonly Row[])[];
  readonly warnings: readonly string[];
}

/** Markup that `html` has made, and so does not escape again. */
interface Markup {
  readonly markup: string;
}

type Part = string | number | Markup | readonly Markup[];

export const VIEW_NAMES = ['First view', 'Repeat view'];

const POLICY = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(SCRIPT).digest('base64')}'`;
const ASSETS = {
  style: { markup: `<style>${STYLE}</style>` },
  script: { markup: `<script>${SCRIPT}</script>` },
};

/** One page that needs no other file, and may load none. Each text that may hold a URL goes through `redact`. */
export function renderReport(report: Report, redact = (text: string) => text): string {
  const [title, url] = [redact(report.title), redact(report.url)];
  const warnings = report.warnings.map((text) => redact(text));
  const views = report.views.map((rows) =>
    rows.map((row) => ({
      ...row,
      url: redact(row.url),
      name: redact(row.name),
      detours: row.detours.map((text) => redact(text)),
      fault: row.fault && redact(row.fault),
    })),
  );
  const { stepMs, steps } = scale(durationMs(views.flat()));
  const ticks = Array.from(
    { length: steps },
    (_, step) => html`<span>${step === 0 ? 0 : formatMs(step * stepMs)}</span>`,
  );
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · netweir</title>
        ${ASSETS.style}
      </head>
      <body>
        <header>
          <h1>${title}</h1>
          <p class="url">${url}</p>
          ${views.map((rows, index) => html`<p class="summary">${views.length > 1 ? `${VIEW_NAMES[index]}: ` : ''}${summarise(rows)}</p>`)}
          ${warnings.map((warning) => html`<p class="warning">${warning}</p>`)}
        </header>
        <div class="tools">
          <input type="search" placeholder="Filter by URL, type, priority or status" aria-label="Filter" />
          <output></output>
          <ul class="key">
            ${PHASES.map((phase) => html`<li><i class="${phase}"></i>${phase}</li>`)}
          </ul>
        </div>
        <main>
          <table style="--steps: ${steps}">
            <thead>
              <tr>
                <th class="figure">#</th>
                <th>Request</th>
                <th>Type</th>
                <th>Priority</th>
                <th>Status</th>
                <th class="figure">Size</th>
                <th class="figure">Time</th>
                <th class="timeline"><div>${ticks}</div></th>
              </tr>
            </thead>
            ${views.map(
              (rows, index) =>
                html`<tbody>
                  ${
                    views.length > 1
                      ? html`<tr>
                          <th colspan="8">${VIEW_NAMES[index]!}</th>
                        </tr>`
                      : ''
                  }
                  ${rows.map((row) => renderRow(row, stepMs * steps, 'r'.repeat(index + 1)))}
                </tbody>`,
            )}
          </table>
        </main>
        ${ASSETS.script}
      </body>
    </html>`;
  return `${page.markup}\n`;
}

function renderRow(row: Row, widthMs: number, idPrefix: string): Markup {
  const { number, url, name, label, priority, state, status, joined, cached, spans, fault } = row;
  const percent = (ms: number): string => `${((ms / widthMs) * 100).toFixed(3)}%`;
  const bars = spans.map(
    ({ phase, startMs, endMs }) =>
      html`<i class="${phase}" style="left: ${percent(startMs)}; width: ${percent(endMs - startMs)}"></i>`,
  );
  const phases = spans
    .map(({ phase, startMs, endMs }) => `${phase} ${(endMs - startMs).toFixed(1)} ms`)
    .join(', ');
  const words = [
    url,
    label,
    priority,
    status,
    state === 'ok' ? '' : state,
    joined && 'coalesced',
    cached && `cache ${cached}`,
    ...row.detours,
    fault,
  ];
  const size = joined
    ? html`<a href="#${idPrefix}${joined}">coalesced with ${joined}</a>`
    : (cached ?? (row.bytes > 0 ? formatBytes(row.bytes) : ''));
  return html`<tr
    id="${idPrefix}${number}"
    class="${state}${joined ? ' joined' : ''}"
    data-words="${words.join(' ').toLowerCase()}"
  >
    <td class="figure number">${number}</td>
    <td class="name" title="${url}">
      <div>${name}</div>
      ${row.detours.map((text) => html`<small>${text}</small>`)}${fault ? html`<small class="fault">${fault}</small>` : ''}
    </td>
    <td>${label}</td>
    <td><span class="priority ${priority}">${priority}</span></td>
    <td class="status">${status === undefined || fault ? state : status}</td>
    <td class="figure">${size}</td>
    <td class="figure">${formatMs(row.endMs - row.startMs)}</td>
    <td class="timeline" title="${phases}"><div role="img" aria-label="${phases}">${bars}</div></td>
  </tr>`;
}

/** At most eight round steps that cover the load. */
function scale(totalMs: number): { stepMs: number; steps: number } {
  const power = 10 ** Math.max(Math.floor(Math.log10(totalMs / 8)), 0);
  const stepMs = [1, 2, 5, 10].find((factor) => factor * power * 8 >= totalMs)! * power;
  return { stepMs, steps: Math.max(Math.ceil(totalMs / stepMs), 1) };
}

/** Every string that goes in stays text, in an element and in a quoted attribute. */
function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return { markup: String.raw({ raw: strings }, ...parts.map(toMarkup)) };
}

function toMarkup(part: Part): string {
  if (typeof part !== 'object')
    return plain(String(part)).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return 'markup' in part ? part.markup : part.map(toMarkup).join('');
}
