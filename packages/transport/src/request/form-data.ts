import { PassThrough } from 'node:stream';
import { NetError } from '@netweir/core';

/** A form of the `form-data` package. It is a stream of the old kind, which can only be piped. */
export interface FormStream {
  getBoundary(): string;
  hasKnownLength(): boolean;
  getLengthSync(): number;
  pipe(to: NodeJS.WritableStream): unknown;
  on(event: 'error', listener: (error: Error) => void): unknown;
}

export function isFormStream(body: unknown): body is FormStream {
  const form = body as Partial<FormStream>;
  return typeof form.getBoundary === 'function' && typeof form.pipe === 'function';
}

/** Begins to read a form of the `form-data` package. Throws `INVALID_REQUEST` for one that has been read. */
export function readFormStream(form: FormStream): {
  stream: PassThrough;
  length: number | undefined;
  contentType: string;
} {
  // Such a form would never end. It has no public way to tell.
  if ((form as { _released?: boolean })._released)
    throw new NetError(
      'INVALID_REQUEST',
      '`body` is a `form-data` form that has been read; it can be sent only once',
    );
  const length = form.hasKnownLength() ? form.getLengthSync() : undefined;
  const stream = new PassThrough();
  form.on('error', (error) => stream.destroy(error));
  form.pipe(stream);
  return { stream, length, contentType: `multipart/form-data; boundary=${form.getBoundary()}` };
}

/**
 * Encodes a form as `multipart/form-data`. `new Response(form)` would give a stream; a Blob made of the parts
 * has a length, can be sent again after a redirect, and still reads no file into memory.
 */
export function encodeFormData(form: FormData): Blob {
  const boundary = `netweir-${crypto.randomUUID()}`;
  const parts: (string | Blob)[] = [];
  for (const [name, value] of form) {
    const start = `--${boundary}\r\nContent-Disposition: form-data; name="${quote(withCrlf(name))}"`;
    if (typeof value === 'string') {
      parts.push(`${start}\r\n\r\n${withCrlf(value)}\r\n`);
    } else {
      const type = value.type || 'application/octet-stream';
      parts.push(`${start}; filename="${quote(value.name)}"\r\nContent-Type: ${type}\r\n\r\n`, value, '\r\n');
    }
  }
  return new Blob([...parts, `--${boundary}--\r\n`], { type: `multipart/form-data; boundary=${boundary}` });
}

function withCrlf(text: string): string {
  return text.replace(/\r\n?|\n/g, '\r\n');
}

function quote(text: string): string {
  return text.replace(/["\r\n]/g, encodeURIComponent);
}
