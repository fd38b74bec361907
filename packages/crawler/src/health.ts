import { now } from '@netweir/core/internal';
import { backoffMs } from '@netweir/scheduler/internal';
import { type Answer, askedPauseMs, asksLongPause, isFault, isRefusal, isTimeout } from './answer.js';
import type { Pace } from './pace.js';
import { Patience } from './patience.js';
import { sleep } from './waiting.js';

/** A `Retry-After` up to this is waited out even by a start URL, which otherwise fails at once. */
const BRIEF_MS = 5000;
/** A page that takes its server down each time is given up after this many outages. */
const MAX_OUTAGES_PER_PAGE = 8;
/** After this many pauses in a row that helped no page, `Retry-After` is taken to speak for single pages. */
const MAX_VAIN_PAUSES = 2;

/** An origin has been down for too long, so its URLs stay pending. A message, if any, goes before the answer's reason. */
export class OriginDown extends Error {
  readonly answer: Answer;

  constructor(answer: Answer, message = '') {
    super(message);
    this.answer = answer;
  }
}

export interface Attempt<Body> {
  readonly url: string;
  readonly signal: AbortSignal;
  readonly retries: number;
  /** How long to wait for the origin if it is down. */
  readonly waitMs: () => number;
  /** URLs that should work if the origin does. With none, any fault is the origin's. */
  readonly controls: () => string[];
  readonly send: (url: string, isProbe: boolean) => Promise<Answer<Body>>;
  /** Called when a pause begins, and with a fault when the origin is first seen to be down. */
  readonly onPause: (outage?: Answer) => void;
}

/**
 * Tells a page that fails from an origin that is down. After a fault, all requests wait while a URL that worked before
 * is asked for again. If that works, the fault counts against the page. If not, the origin is probed until it is back.
 */
export class Health {
  readonly #pace: Pace;
  readonly #patience = new Patience();
  #check: Promise<boolean> | undefined;
  #checks = 0;
  #outages = 0;
  /** Pauses for a `Retry-After`, after which the refused page was refused again while another worked. */
  #vainPauses = 0;
  /** Pages refused again after a `Retry-After`. The pace stays that slow until they end, or haste would convict them. */
  readonly #suspects = new Set<Attempt<unknown>>();

  constructor(pace: Pace) {
    this.#pace = pace;
  }

  /** A good answer, or the last fault of a page that keeps failing on a healthy origin. Throws `OriginDown`. */
  async fetch<Body>(attempt: Attempt<Body>): Promise<Answer<Body>> {
    try {
      const answer = await this.#tryUntilSure(attempt);
      if (this.#suspects.size > Number(this.#suspects.has(attempt))) return answer;
      // A page that is refused for its own sake says nothing about the pace.
      if (isRefusal(answer)) this.#pace.slowdownMs = 0;
      else if (!isFault(answer)) this.#pace.speedUp();
      return answer;
    } finally {
      this.#suspects.delete(attempt);
    }
  }

  async #tryUntilSure<Body>(attempt: Attempt<Body>): Promise<Answer<Body>> {
    const pace = this.#pace;
    const { url, retries } = attempt;
    for (let strikes = 0, faults = 1, wasPaused = false; ; faults++) {
      const [outagesBefore, checksBefore] = [this.#outages, this.#checks];
      const answer = await attempt.send(url, false);
      if (!isFault(answer)) {
        if (wasPaused) this.#vainPauses = 0;
        this.#patience.onSuccess(strikes > 0 || wasPaused);
        return answer;
      }
      const pauseMs =
        asksLongPause(answer) && askedPauseMs(answer) <= attempt.waitMs() ? 0 : askedPauseMs(answer);
      const pausesOrigin = pauseMs > 0 && this.#vainPauses < MAX_VAIN_PAUSES;
      wasPaused ||= pauseMs > 0;
      if (isRefusal(answer) && checksBefore === this.#checks) pace.easeOff();
      if (pausesOrigin) {
        pace.pause(pauseMs);
        attempt.onPause();
        if (pauseMs > Math.max(attempt.waitMs(), BRIEF_MS)) throw new OriginDown(answer);
        // The server has said when to come back. Only if that does not help is there anything to find out.
        if (faults === 1) continue;
        pace.slowDown(pauseMs);
        this.#suspects.add(attempt);
      }
      // Of two servers that take turns, the broken one would get every try if each were followed by a check.
      const skipsCheck = strikes === 1 && retries > 1 && !isRefusal(answer) && !isTimeout(answer);
      const isHealthy =
        skipsCheck || ((await this.#checkOrigin(attempt, answer)) && outagesBefore === this.#outages);
      if (!isHealthy && (isRefusal(answer) || faults < MAX_OUTAGES_PER_PAGE)) continue;
      strikes++;
      // The other page was asked for after the pause, so it may only have had better luck with a rate limit.
      if (pausesOrigin && this.#vainPauses < MAX_VAIN_PAUSES) continue;
      const restMs = this.#patience.restMs({
        url,
        fault: answer,
        count: strikes,
        retries,
        waitMs: attempt.waitMs(),
      });
      if (restMs === undefined) return answer;
      await sleep(Math.max(restMs, pauseMs), attempt.signal);
    }
  }

  /** Whether the origin was up at once. All who fail meanwhile share one check. */
  async #checkOrigin(attempt: Attempt<unknown>, fault: Answer): Promise<boolean> {
    this.#check ??= this.#probe(attempt, fault).finally(() => {
      this.#check = undefined;
      this.#checks++;
      this.#pace.setProbing(false);
    });
    try {
      return await this.#check;
    } catch (error) {
      attempt.signal.throwIfAborted();
      if (error instanceof OriginDown) throw error;
      // The check belonged to a turn that has ended.
      return false;
    }
  }

  async #probe(attempt: Attempt<unknown>, fault: Answer): Promise<boolean> {
    const pace = this.#pace;
    const downAtMs = now();
    const controls = attempt.controls().filter((url) => url !== attempt.url);
    pace.setProbing(true);
    for (const url of controls) {
      if (isFault((fault = await attempt.send(url, true)))) continue;
      if (this.#suspects.has(attempt) && ++this.#vainPauses === MAX_VAIN_PAUSES) {
        this.#suspects.clear();
        pace.slowdownMs = 0;
      }
      return true;
    }

    this.#outages++;
    this.#vainPauses = 0;
    pace.slowDown(isRefusal(fault) ? Math.max(2 * pace.slowdownMs, 25) : 0);
    // The control may be the one page that has broken since.
    const probes = [attempt.url, ...controls];
    for (let round = 0; ; round++) {
      const leftMs = downAtMs + attempt.waitMs() - now();
      const mustTry = attempt.waitMs() === 0 && round < attempt.retries;
      if (askedPauseMs(fault) > Math.max(leftMs, BRIEF_MS) || (leftMs <= 0 && !mustTry))
        throw new OriginDown(fault);
      // Each pause is half as long again as the last, up to 15 s.
      const pauseMs = backoffMs(round * 0.6);
      pace.pause(Math.max(askedPauseMs(fault), mustTry ? pauseMs : Math.min(pauseMs, leftMs)));
      attempt.onPause(round === 2 ? fault : undefined);
      fault = await attempt.send(probes[round % probes.length]!, true);
      if (!isFault(fault)) return false;
    }
  }
}
