import type { Connection } from './connection.js';
import { CRAWL_SCRIPTS } from './lua/crawl-scripts.js';
import { GONE, PRELUDE } from './lua/prelude.js';
import { TURN_SCRIPTS } from './lua/turn-scripts.js';

const SCRIPTS = { ...CRAWL_SCRIPTS, ...TURN_SCRIPTS };

/** The newest tick, and each changed note with its value as JSON. */
export type NoteChanges = [tick: string, notes: [name: string, json: string][]];

/** What each script gives. */
interface Replies {
  join: string | null;
  leave: number;
  add: number;
  poll: [
    pages: number,
    pending: number,
    workers: number,
    origins: number,
    heldOrigins: number,
    waitingJobs: number,
    isFull: 0 | 1,
    limits: string,
    missingJobs: [id: string, origin: string][],
    notes: NoteChanges,
  ];
  progress: [
    pages: number,
    pending: number,
    shelved: [origin: string, pending: number, reason: string][],
    namesAndCounts: string[],
  ];
  readRecords: [id: string, fields: [name: string, json: string]][] | null;
  dropRecords: 1 | null;
  unlist: number;
  claim: [leaseMs: number, restMs: number, wasAbandoned: 0 | 1, limits: string, notes: NoteChanges] | null;
  next: [entries: string[], notes: NoteChanges] | null;
  finish: [met: number, scheduled: number] | null;
  putBack: number | null;
}

/** What all keys of the crawls called `name` begin with. A name has no colon, so no other name shares it. */
export function namespaceOf(name: string): string {
  return `netweir:${name}:`;
}

/** Runs the scripts on the keys of one crawl. */
export class Store {
  readonly connection: Connection;
  /** Holds the crawl's id, so nothing that is left of an earlier crawl of the same name is ever read. */
  readonly prefix: string;
  readonly #name: string;

  constructor(connection: Connection, name: string, id: string) {
    this.connection = connection;
    this.prefix = `${namespaceOf(name)}${id}:`;
    this.#name = name;
    for (const [script, lua] of Object.entries(SCRIPTS)) {
      connection.redis.defineCommand(`netweir:${script}`, { numberOfKeys: 1, lua: PRELUDE + lua });
    }
  }

  /** `payload` reaches the script as `ARGV[2]`, unparsed. */
  async run<Script extends keyof typeof SCRIPTS>(
    script: Script,
    args: object,
    payload = '',
  ): Promise<Replies[Script]> {
    const commands = this.connection.redis as unknown as Record<
      string,
      (...args: string[]) => Promise<never>
    >;
    try {
      return await this.connection.run(() =>
        commands[`netweir:${script}`]!(this.prefix, JSON.stringify(args), payload),
      );
    } catch (error) {
      if (!String(error).includes(GONE)) throw error;
    }
    throw new Error(
      `The crawl "${this.#name}" is no longer in Redis: it was removed, or Redis restarted without its append-only file`,
    );
  }
}
