import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { RedisServer } from '@netweir/test-server';
import { findings } from '../findings.js';

const NETWEIR = fileURLToPath(new URL('bin/netweir.js', import.meta.resolve('@netweir/demo/package.json')));

const FOUND_REDIS_DOWN = /^error: Redis at \S+ (cannot be used|has closed)/m;

interface Member {
  readonly child: ChildProcess;
  readonly exited: Promise<void>;
  isStopped: boolean;
  isFrozen: boolean;
}

/** Processes of the `netweir` command, each in a numbered place. One that fails by itself is a finding. */
export class Fleet {
  hasFailed = false;
  /** When a process was stopped or frozen. */
  readonly interruptionsMs: number[] = [];
  readonly #members: Member[] = [];
  #redisBack: Promise<void> | undefined;

  /** The process's clock is wrong by `skewMs`. */
  start(place: number, args: readonly string[], skewMs = 0): void {
    const skew = `data:text/javascript,const { now } = Date; Date.now = () => now() + ${skewMs};`;
    const child = spawn(process.execPath, ['--import', skew, NETWEIR, ...args], {
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const exited = Promise.all([text(child.stderr), once(child, 'close')]).then(async ([stderr]) => {
      if (child.exitCode === 0 || member.isStopped) return;
      if (FOUND_REDIS_DOWN.test(stderr) && this.#redisBack) {
        // It found Redis down at its start, so it is started again, as a service manager would.
        await this.#redisBack;
        this.start(place, args, skewMs);
        return this.#members[place]!.exited;
      }
      this.hasFailed = true;
      findings.push(
        `netweir ${args[0]} ended with ${child.signalCode ?? child.exitCode}: ${stderr.slice(-2000)}`,
      );
    });
    const member: Member = { child, exited, isStopped: false, isFrozen: false };
    this.#members[place] = member;
  }

  /** The places whose processes run and are not frozen. */
  get awake(): number[] {
    return this.#members.flatMap(({ child, isFrozen }, place) =>
      child.exitCode === null && !isFrozen ? [place] : [],
    );
  }

  async stop(place: number, signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    const member = this.#members[place]!;
    member.isStopped = true;
    member.child.kill(signal);
    this.interruptionsMs.push(performance.now());
    await member.exited;
  }

  async freeze(place: number, ms: number, onWaking: () => void): Promise<void> {
    const member = this.#members[place]!;
    member.isFrozen = member.child.kill('SIGSTOP');
    this.interruptionsMs.push(performance.now());
    await sleep(ms);
    onWaking();
    member.child.kill('SIGCONT');
    member.isFrozen = false;
  }

  restartRedis(redis: RedisServer, downMs: number): Promise<void> {
    return (this.#redisBack = redis
      .stop('KILL')
      .then(() => sleep(downMs))
      .then(redis.start));
  }

  async allExited(): Promise<void> {
    await Promise.all(this.#members.map(({ exited }) => exited));
  }

  killAll(): void {
    for (const { child } of this.#members) child.kill('SIGKILL');
  }
}
