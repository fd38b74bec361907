import type { Socket } from 'node:net';

type Done = (error?: NodeJS.ErrnoException | null) => void;

/**
 * Keeps a socket open for reading after the peer has refused a write. A server that answers an upload early, with a
 * 413 for one, often closes at once. Node would then destroy the socket, with that answer unread. Instead the write
 * never finishes, `onRefused` is called, and the socket ends when all that came has been read.
 */
export function surviveWriteErrors(socket: Socket, onRefused: (error: Error) => void): void {
  const [write, writev] = [socket._write.bind(socket), socket._writev!.bind(socket)];
  const unlessRefused =
    (done: Done): Done =>
    (error) =>
      error?.code === 'EPIPE' || error?.code === 'ECONNRESET' ? onRefused(error) : done(error);
  socket._write = (chunk, encoding, done) => write(chunk, encoding, unlessRefused(done));
  socket._writev = (chunks, done) => writev(chunks, unlessRefused(done));
}
