import { createHash, type Hash } from 'node:crypto';
import { type ErrorSite, NetError } from '@netweir/core';

/** Checks bytes against Subresource Integrity hashes. As in browsers, any of the strongest algorithm's may match. */
export class IntegrityCheck {
  readonly #algorithm: string;
  readonly #expected: Buffer[];
  readonly #hash: Hash;

  /** Unlike a browser, this refuses a hash that it cannot read, so that a typo cannot turn the check off. */
  constructor(integrity: string) {
    const hashes = integrity.trim().split(/\s+/).map(parseHash);
    this.#algorithm = hashes
      .map(({ algorithm }) => algorithm)
      .sort()
      .at(-1)!;
    this.#expected = hashes
      .filter(({ algorithm }) => algorithm === this.#algorithm)
      .map(({ digest }) => digest);
    this.#hash = createHash(this.#algorithm);
  }

  update(chunk: Uint8Array): void {
    this.#hash.update(chunk);
  }

  verify({ url, status, headers }: ErrorSite): void {
    const digest = this.#hash.digest();
    if (this.#expected.some((expected) => expected.equals(digest))) return;
    const reason = `The body does not match \`integrity\`: it is ${this.#algorithm}-${digest.toString('base64')}`;
    throw new NetError('INTEGRITY', reason, { url, status, headers });
  }
}

function parseHash(text: string): { algorithm: string; digest: Buffer } {
  const [, bits, base64 = ''] = /^sha(256|384|512)-([\w+/-]+=*)(?:\?.*)?$/i.exec(text) ?? [];
  const digest = Buffer.from(base64, 'base64');
  if (digest.length * 8 === Number(bits)) return { algorithm: `sha${bits}`, digest };
  throw new NetError(
    'INVALID_REQUEST',
    '`integrity` must be "sha256-", "sha384-" or "sha512-" and the digest in base64',
  );
}
