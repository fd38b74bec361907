import type { Socket } from 'node:net';

/** undici writes these names itself, in lower case. */
const OWN_NAMES = ['host', 'connection', 'content-length', 'transfer-encoding'];
const OWN_LINES = new RegExp(`(?<=\r\n)(?:${OWN_NAMES.join('|')})(?=: )`, 'g');

/** Restores the caller's letter case in the request head that undici is about to write, which it does in one piece. */
export function respellNextHead(socket: Socket, spellings: ReadonlyMap<string, string>): void {
  if (!OWN_NAMES.some((name) => spellings.has(name))) return;
  const writer = socket as { write(head: string, encoding: 'latin1'): boolean };
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is put back before it is called.
  const { write } = writer;
  writer.write = (head, encoding) => {
    writer.write = write;
    const respelt = head.replace(OWN_LINES, (name) => spellings.get(name) ?? name);
    return writer.write(respelt, encoding);
  };
}
