import { createHash, type Hash } from 'node:crypto';
import { type ErrorSite, NetError } from '@netweir/core';

/**
 * Checks bytes against Subresource Integrity hashes. As in browsers, only the hashes of the strongest algorithm count,
 * and any one of them may match.
 */
export class IntegrityCheck {
  readonly #algorithm: string;
  readonly #expected: Buffer[];
  readonly #hash: Hash;
  #digest: Buffer | undefined;

  /** Unlike a browser, this refuses an algorithm that it does not know, so that a typo cannot turn the check off. */
  constructor(integrity: string) {
    const hashes = integrity.trim().split(/\s+/).map(parseHash);
    const strongestBits = hashes.reduce((most, { bits }) => Math.max(most, bits), 0);
    this.#algorithm = `sha${strongestBits}`;
    this.#expected = hashes
      .filter(({ bits, digest }) => bits === strongestBits && digest.length * 8 === bits)
      .map(({ digest }) => digest);
    if (this.#expected.length === 0) throw unreadable();
    this.#hash = createHash(this.#algorithm);
  }

  update(chunk: Uint8Array): void {
    this.#hash.update(chunk);
  }

  /** Call it after the last `update`. */
  matches(): boolean {
    const digest = (this.#digest ??= this.#hash.digest());
    return this.#expected.some((expected) => expected.equals(digest));
  }

  /** As `matches`, but throws `INTEGRITY`. */
  verify({ url, status, headers }: ErrorSite): void {
    if (this.matches()) return;
    const reason = `The body does not match \`integrity\`: it is ${this.#algorithm}-${this.#digest!.toString('base64')}`;
    throw new NetError('INTEGRITY', reason, { url, status, headers });
  }
}

/** The digest is empty where it is not base64. */
function parseHash(text: string): { bits: number; digest: Buffer } {
  const [, bits, base64 = ''] = /^sha(256|384|512)-(?:([\w+/-]+=*)(?:\?|$))?/i.exec(text) ?? [];
  if (bits === undefined) throw unreadable();
  return { bits: Number(bits), digest: Buffer.from(base64, 'base64') };
}

function unreadable(): NetError {
  return new NetError(
    'INVALID_REQUEST',
    '`integrity` must be "sha256-", "sha384-" or "sha512-" and the digest in base64',
  );
}
