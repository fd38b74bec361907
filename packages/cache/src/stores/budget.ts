/** A number of bytes that all the bodies on their way into a store share. */
export class Budget {
  takenBytes = 0;
  readonly #maxBytes: number;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** False, and nothing is taken, if so many are not left. */
  take(bytes: number): boolean {
    if (this.takenBytes + bytes > this.#maxBytes) return false;
    this.takenBytes += bytes;
    return true;
  }

  giveBack(bytes: number): void {
    this.takenBytes -= bytes;
  }
}
