/** The turns of each lane in one round, 8:4:2:1, in four bits each. */
const FULL_ROUND = 0x1248;

/** Whose turn it is: the highest waiting lane that has turns left in this round. A set of lanes is a bit mask. */
export class LaneTurns {
  #left = FULL_ROUND;

  /** `waiting` must not be empty. */
  next(waiting: number): number {
    const due = waiting & this.#lanesWithTurns() || waiting;
    return 31 - Math.clz32(due & -due);
  }

  /** Records that `lane` was served. A lane that waits alone pays nothing. */
  spend(lane: number, waiting: number): void {
    const alone = (waiting & (waiting - 1)) === 0;
    if (alone || (waiting & this.#lanesWithTurns()) === 0) this.#left = FULL_ROUND;
    if (!alone && this.#lanesWithTurns() & (1 << lane)) this.#left -= 1 << (4 * lane);
  }

  #lanesWithTurns(): number {
    const left = this.#left;
    return (left & 0xf ? 1 : 0) | (left & 0xf0 ? 2 : 0) | (left & 0xf00 ? 4 : 0) | (left & 0xf000 ? 8 : 0);
  }
}
