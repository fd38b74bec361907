import { clearTimeout, setTimeout } from '@netweir/core/internal';
import { Budget } from './budget.js';

/** Bodies are read no faster than the disk takes them once this much waits for it, */
const HOLD_BYTES = 32 * 2 ** 20;
/** unless it does not catch up within this time. Then they are read on, and what does not fit is not stored. */
const MAX_HOLD_MS = 1000;

/** The bytes that wait in memory for the disk. */
export class Backlog extends Budget {
  #hold: { readonly over: Promise<void>; readonly release: () => void } | undefined;
  #isStalled = false;

  constructor() {
    super(2 * HOLD_BYTES);
  }

  /** Set if the disk is far behind: it resolves when more may be read. */
  get hold(): Promise<void> | undefined {
    if (this.takenBytes <= HOLD_BYTES || this.#isStalled) return undefined;
    if (this.#hold === undefined) {
      let open!: () => void;
      const release = (): void => {
        clearTimeout(timer);
        this.#isStalled = this.takenBytes > HOLD_BYTES;
        this.#hold = undefined;
        open();
      };
      const timer = setTimeout(release, MAX_HOLD_MS);
      this.#hold = { over: new Promise((resolve) => (open = resolve)), release };
    }
    return this.#hold.over;
  }

  override giveBack(bytes: number): void {
    super.giveBack(bytes);
    if (this.takenBytes <= HOLD_BYTES / 2) this.#isStalled = false;
    if (this.takenBytes <= HOLD_BYTES) this.#hold?.release();
  }
}
