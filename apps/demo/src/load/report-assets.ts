export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f7f9, #0f1217);
  --card: light-dark(#fff, #171b22);
  --text: light-dark(#1b212b, #e3e7ee);
  --soft: light-dark(#5d6776, #98a2b3);
  --line: light-dark(#e6e9ee, #272d38);
  --bad: light-dark(#c22b2b, #ff8585);
  --link: light-dark(#1f5fd0, #82b1ff);
}
body { max-width: 1400px; margin: 0 auto; padding: 24px 28px; background: var(--page); color: var(--text);
  font: 13px/1.45 system-ui, sans-serif; }
header { overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 21px; }
p { margin: 2px 0; }
a { color: var(--link); text-decoration: none; }
.url, .number, small, output, th, .key, .skipped, .cancelled { color: var(--soft); }
.summary { margin-top: 8px; font-size: 14px; font-weight: 600; }
.warning, .fault, .failed .name, .failed .status { color: var(--bad); }
.tools { display: flex; flex-wrap: wrap; gap: 12px; align-items: center; margin: 16px 0 12px; }
input { width: 320px; max-width: 100%; padding: 7px 10px; border: 1px solid var(--line); border-radius: 7px;
  background: var(--card); color: inherit; font: inherit; }
.key { display: flex; gap: 16px; margin: 0 0 0 auto; padding: 0; list-style: none; }
.key i { display: inline-block; width: 10px; height: 10px; margin-right: 6px; border-radius: 2px; }
main { overflow-x: auto; border: 1px solid var(--line); border-radius: 9px; background: var(--card); }
table { width: 100%; min-width: 820px; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 9px; text-align: left; white-space: nowrap; }
th { padding-block: 8px; font-size: 12px; font-weight: 600; }
td { border-top: 1px solid var(--line); }
tbody tr:hover, tr:target { background: color-mix(in srgb, var(--link) 9%, transparent); }
.figure { text-align: right; }
.name { width: 25%; max-width: 0; }
.name div { overflow: hidden; text-overflow: ellipsis; }
small { display: block; font-size: 11px; white-space: normal; overflow-wrap: anywhere; }
.priority { padding: 1px 8px 2px; border-radius: 9px; font-size: 11px; font-weight: 600;
  background: color-mix(in srgb, currentColor 13%, transparent); }
.high { color: light-dark(#8a2fc0, #d6a2ff); }
.normal { color: var(--link); }
.low { color: light-dark(#0b7065, #5fd3c2); }
.idle { color: var(--soft); }
.timeline { width: 42%; padding: 0 12px 0 0; }
th.timeline div { display: flex; font-size: 11px; font-weight: 400; }
th.timeline span { flex: 1 0 0; min-width: 0; }
td.timeline { background: linear-gradient(90deg, var(--line) 1px, transparent 0) 0 0 / calc(100% / var(--steps)) content-box; }
td.timeline div { position: relative; height: 12px; }
td.timeline i { position: absolute; inset-block: 0; min-width: 1px; }
td.timeline i.queued { inset-block: 4px; }
.joined i { opacity: 0.45; }
.queued { background: light-dark(#b9c1cd, #566073); }
.connect { background: #f0a132; }
.wait { background: #35b37e; }
.download { background: #3f86f0; }
`;

export const SCRIPT = `
const input = document.querySelector('input');
const rows = [...document.querySelectorAll('tr[data-words]')];
input.addEventListener('input', () => {
  const terms = input.value.toLowerCase().match(/\\S+/g) ?? [];
  for (const row of rows) row.hidden = !terms.every((term) => row.dataset.words.includes(term));
  const shown = rows.filter((row) => !row.hidden).length;
  document.querySelector('output').textContent = terms.length > 0 ? shown + ' of ' + rows.length : '';
});
`;
