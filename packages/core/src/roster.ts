export interface RosterMember {
  /** Its place in the one roster that holds it; -1 in none. */
  rosterIndex: number;
}

/**
 * A set, in no order, for members that come and go at a high rate. A `Set` would leave its outgrown tables in the
 * old generation, from where they keep every passing member, and all that it holds, alive until a full collection.
 */
export class Roster<Member extends RosterMember> {
  readonly #members: Member[] = [];

  get size(): number {
    return this.#members.length;
  }

  add(member: Member): void {
    member.rosterIndex = this.#members.push(member) - 1;
  }

  /** False if it was not there. */
  delete(member: Member): boolean {
    const at = member.rosterIndex;
    if (at < 0) return false;
    const last = this.#members.pop()!;
    if (last !== member) (this.#members[at] = last).rosterIndex = at;
    member.rosterIndex = -1;
    return true;
  }

  /** A copy, so that members may leave while it is walked. */
  list(): Member[] {
    return this.#members.slice();
  }
}
