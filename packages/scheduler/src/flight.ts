import { isSafeMethod } from '@netweir/transport/internal';
import type { OriginSlots } from './admission/origin-slots.js';
import type { Ticket } from './admission/ticket-queue.js';
import type { Caller } from './caller.js';
import { CallerTally } from './caller-tally.js';
import type { Hub, Recipe } from './hub.js';
import { Journey } from './journey.js';

/**
 * One fetch and the callers who share it, as the queue sees it. It is kept small, as a million may wait; all that
 * a running fetch needs is in its `Journey`. It closes when it has its answer or its last caller leaves.
 */
export class Flight implements Ticket {
  readonly recipe: Recipe;
  readonly key: string | undefined;
  readonly seq: number;
  /** The highest of its callers'. */
  lane: number;
  /** Of the origin that its next or present hop goes to. */
  slots: OriginSlots;
  /** `between`: it has no slot and wants none yet, as in a backoff or while the policy is asked. */
  state: 'between' | 'queued' | 'active' | 'closed' = 'between';
  journey: Journey | undefined;
  heapIndex = -1;
  before: Ticket | undefined;
  after: Ticket | undefined;
  /** The callers form a ring, so this one's `before` is the last. */
  #first: Caller | undefined;
  /** Made when a second caller comes. */
  #tally: CallerTally | undefined;

  constructor(recipe: Recipe, origin: string, key: string | undefined, first: Caller) {
    this.recipe = recipe;
    this.key = key;
    this.seq = first.id;
    this.lane = first.lane;
    this.slots = this.hub.admission.hold(origin);
    this.add(first);
  }

  /** Its first URL, which all its callers share. There is one until it closes. */
  get url(): string {
    return this.#first!.url;
  }

  get hub(): Hub {
    return this.recipe.hub;
  }

  get hasBufferedCaller(): boolean {
    return this.#tally ? this.#tally.buffered > 0 : this.#first?.terms.streaming === false;
  }

  get isShared(): boolean {
    return this.#first?.after !== this.#first;
  }

  /** A copy, in the order of joining, as user code may change the list while it is walked. */
  callers(): Caller[] {
    const first = this.#first;
    if (first === undefined) return [];
    const callers = [first];
    for (let caller = first.after!; caller !== first; caller = caller.after!) callers.push(caller);
    return callers;
  }

  add(caller: Caller): void {
    const first = (this.#first ??= caller);
    const last = first.before ?? caller;
    caller.flight = this;
    caller.before = last;
    caller.after = first;
    last.after = first.before = caller;
    if (caller === first) return;
    (this.#tally ??= new CallerTally(first)).count(caller, 1);
    if (caller.lane < this.lane) this.#moveTo(caller.lane);
  }

  remove(caller: Caller): void {
    const { before, after } = caller;
    before!.after = after;
    after!.before = before;
    if (this.#first === caller) this.#first = after === caller ? undefined : after;
    caller.flight = caller.before = caller.after = undefined;
    if (this.state === 'closed') return;
    if (this.#first === undefined) {
      this.close();
      return this.hub.admission.admitSoon();
    }
    this.#tally!.count(caller, -1);
    this.#moveTo(this.#tally!.highestLane);
    this.journey?.onCallerLeft(caller);
  }

  reprioritise(caller: Caller, lane: number): void {
    this.#tally?.count(caller, -1);
    caller.lane = lane;
    this.#tally?.count(caller, 1);
    if (this.state !== 'closed') this.#moveTo(this.#tally?.highestLane ?? lane);
  }

  /** Moves some of its callers, never all, to a new flight from the first URL, which nobody can join. */
  split(first: Caller, others: Caller[] = []): Flight {
    const { origin } = this.journey!.visited[0]!;
    this.remove(first);
    const fork = new Flight(this.recipe, origin, undefined, first);
    for (const caller of others) {
      this.remove(caller);
      fork.add(caller);
    }
    return fork;
  }

  /** Leaves the answer to the first caller, and queues a fetch for each of the others. */
  sendOthersAlone(): void {
    for (const caller of this.callers().slice(1)) this.split(caller).requeue();
    this.hub.admission.admitSoon();
  }

  /** Time spent waiting for a slot or for the policy counts towards no timeout. */
  pauseClocks(): void {
    const nowMs = performance.now();
    for (const caller of this.callers()) caller.clock?.pause(nowMs);
  }

  /** As `enqueue`, for callers whose clocks are running. */
  requeue(): void {
    this.pauseClocks();
    this.enqueue();
  }

  /** Whoever calls this runs the admission step afterwards. */
  enqueue(): void {
    this.state = 'queued';
    this.hub.admission.enqueue(this);
    this.hub.unread.wake();
  }

  start(nowMs: number): void {
    this.state = 'active';
    (this.journey ??= new Journey(this)).send(nowMs);
  }

  /** Gives up its slot or its place in the queue. Whoever calls this runs the admission step afterwards. */
  standAside(): void {
    if (this.state === 'queued') this.hub.admission.withdraw(this);
    if (this.state === 'active') this.hub.admission.release(this.slots);
    if (this.state !== 'closed') this.state = 'between';
  }

  /** A write counts as settled at its answer, and again at its end, however that comes. */
  noteIfWrite(): void {
    if (isSafeMethod(this.recipe.method)) return;
    for (const slots of this.journey?.visited ?? [this.slots]) this.hub.table.noteWrite(slots);
  }

  /** Frees all that it holds. Its callers are left to whoever calls this, as is the admission step. */
  close(): void {
    if (this.state === 'closed') return;
    const { hub, journey } = this;
    this.standAside();
    this.state = 'closed';
    hub.table.remove(this);
    this.noteIfWrite();
    journey?.stop();
    for (const slots of journey?.visited ?? [this.slots]) hub.admission.letGo(slots);
    this.recipe.body?.discard();
    // An outgrown table of the join map may hold on to this flight, which must not keep its whole exchange.
    this.journey = undefined;
  }

  #moveTo(lane: number): void {
    if (lane === this.lane) return;
    const queued = this.state === 'queued';
    if (queued) this.hub.admission.withdraw(this);
    this.lane = lane;
    if (queued) this.hub.admission.enqueue(this);
  }
}
