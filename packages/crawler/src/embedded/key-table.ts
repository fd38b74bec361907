/** Two words of fingerprint, and the depth plus one, so that 0 marks a free slot. */
const SLOT_WORDS = 3;

/**
 * The depth of each known key, by its 64-bit fingerprint, outside the JavaScript heap: about 25 bytes a key. Among ten
 * million keys, the chance that any two are taken for the same is 3 in a million.
 */
export class KeyTable {
  size = 0;
  #slots = new Int32Array(1024 * SLOT_WORDS);
  #high = 0;
  #low = 0;

  get(key: string): number | undefined {
    this.#hash(key);
    const stored = this.#slots[this.#find(this.#high, this.#low) + 2]!;
    return stored === 0 ? undefined : stored - 1;
  }

  set(key: string, depth: number): void {
    this.#hash(key);
    if (this.#put(this.#high, this.#low, depth + 1)) this.size++;
    if (this.size * SLOT_WORDS < this.#slots.length * 0.7) return;
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    for (let at = 0; at < old.length; at += SLOT_WORDS)
      if (old[at + 2] !== 0) this.#put(old[at]!, old[at + 1]!, old[at + 2]!);
  }

  /** Whether the fingerprint is new. */
  #put(high: number, low: number, value: number): boolean {
    const slots = this.#slots;
    const at = this.#find(high, low);
    const isNew = slots[at + 2] === 0;
    slots[at] = high;
    slots[at + 1] = low;
    slots[at + 2] = value;
    return isNew;
  }

  /** Where the fingerprint is, or belongs. */
  #find(high: number, low: number): number {
    const slots = this.#slots;
    const mask = slots.length / SLOT_WORDS - 1;
    for (let slot = (high ^ low) & mask; ; slot = (slot + 1) & mask) {
      const at = slot * SLOT_WORDS;
      if (slots[at + 2] === 0 || (slots[at] === high && slots[at + 1] === low)) return at;
    }
  }

  /** Two multiply-and-shift hashes with unrelated constants. */
  #hash(key: string): void {
    let high = 0x243f6a88;
    let low = 0x13198a2e;
    for (let at = 0; at < key.length; at++) {
      const code = key.charCodeAt(at);
      high = Math.imul(high ^ code, 0x9e3779b1);
      high ^= high >>> 15;
      low = Math.imul(low + code, 0x85ebca6b);
      low ^= low >>> 13;
    }
    this.#high = high;
    this.#low = low;
  }
}
