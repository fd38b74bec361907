import { notify } from '@netweir/core/internal';
import type { Caller } from './caller.js';
import type { FetcherContext } from './options.js';

/** The unfinished requests of each `ref`. */
export class Refs {
  readonly #callers = new Map<unknown, Set<Caller>>();
  readonly #context: FetcherContext;

  constructor(context: FetcherContext) {
    this.#context = context;
  }

  add(ref: unknown, caller: Caller): void {
    const callers = this.#callers.get(ref);
    if (callers) return void callers.add(caller);
    this.#callers.set(ref, new Set([caller]));
    notify((active) => this.#context.onRefActive?.(active), ref);
  }

  remove(ref: unknown, caller: Caller): void {
    const callers = this.#callers.get(ref);
    if (!callers?.delete(caller) || callers.size > 0) return;
    this.#callers.delete(ref);
    notify((done) => this.#context.onRefDone?.(done), ref);
  }

  callersOf(ref: unknown): Caller[] {
    return [...(this.#callers.get(ref) ?? [])];
  }
}
