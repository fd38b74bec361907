const REDRAW_MS = 100;
/** With wrapping off, a line takes one row whatever the width of its characters. */
const WRAP_OFF = '\x1b[?7l';
const WRAP_ON = '\x1b[?7h';

let drawnRows = 0;

/**
 * Keeps the lines that `render` gives at the foot of the terminal, until the returned function is called. Shows
 * nothing where stderr is no terminal. Pass foreign text through `plain`.
 */
export function showStatus(render: (columns: number) => readonly string[]): () => void {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return () => {};
  const timer = setInterval(() => {
    const lines = render(stderr.columns || 80).slice(-Math.max((stderr.rows || 24) - 1, 1));
    stderr.write(`${erasure()}${WRAP_OFF}${lines.map((line) => `${line}\n`).join('')}${WRAP_ON}`);
    drawnRows = lines.length;
  }, REDRAW_MS).unref();
  return () => {
    clearInterval(timer);
    eraseStatus();
  };
}

/** Makes way for other output. The status comes back below it. */
export function eraseStatus(): void {
  if (drawnRows > 0) process.stderr.write(erasure());
}

/** Writes whole lines to stderr, above any status. */
export function writeErr(text: string): void {
  process.stderr.write(erasure() + text);
}

function erasure(): string {
  const rows = drawnRows;
  drawnRows = 0;
  return rows === 0 ? '' : `\r\x1b[${rows}A\x1b[J`;
}
