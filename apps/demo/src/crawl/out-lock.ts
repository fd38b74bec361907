import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** How long a process that was just killed may take to go. */
const PATIENCE_MS = 1000;

/**
 * Makes this process the only writer of a file, or throws; gives the function that lets go. Each claimant first
 * leaves a mark, `FILE.lock-PID`, and then looks for others, so two can never both miss each other. The mark of a
 * process that was killed holds nothing.
 */
export async function lockFile(path: string): Promise<() => void> {
  const prefix = `${basename(path)}.lock-`;
  const markOf = (pid: number): string => join(dirname(path), `${prefix}${pid}`);
  const release = (): void => rmSync(markOf(process.pid), { force: true });
  release();
  writeFileSync(markOf(process.pid), '', { flag: 'wx' });
  for (const name of readdirSync(dirname(path))) {
    const suffix = name.startsWith(prefix) ? name.slice(prefix.length) : '';
    const pid = Number(suffix);
    if (!/^[1-9]\d*$/.test(suffix) || pid === process.pid) continue;
    const holds = (): boolean => existsSync(markOf(pid)) && isRunning(pid);
    for (let waitedMs = 0; waitedMs < PATIENCE_MS && holds(); waitedMs += 50) await sleep(50);
    if (holds()) {
      release();
      throw new Error(
        `Another crawl, process ${pid}, is writing ${path}. If it is no crawl, delete ${markOf(pid)}`,
      );
    }
    rmSync(markOf(pid), { force: true });
  }
  return release;
}

function isRunning(pid: number): boolean {
  const stat = `/proc/${pid}/stat`;
  try {
    // A zombie takes signals until its parent reaps it, which in a container may be never.
    if (existsSync(stat) && /\) Z [^)]*$/.test(readFileSync(stat, 'latin1'))) return false;
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
