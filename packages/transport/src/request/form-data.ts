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
