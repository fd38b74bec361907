import * as fs from 'node:fs';
import { hostname } from 'node:os';
import { now, setTimeout } from '@netweir/core/internal';

/** A holder renews its lock every second. One that has not for this long is taken for dead. */
const STALE_MS = 5000;
/** How long a process that was just killed may take to go. */
const EXIT_MS = 1000;

export interface Lock {
  /** Throws if another process has taken the lock, as when this one was frozen for a while. */
  check(): void;
  release(): Promise<void>;
}

/**
 * Makes this process the only writer of a file, or throws. The lock, `FILE.lock`, holds between machines and containers
 * that share the volume. `FILE.owner` names the holder, so that one that has died on this machine is not waited for.
 */
export async function lockFile(path: string): Promise<Lock> {
  // Loading it hooks the process's exit, which a crawl without a state file has no need of.
  const { default: lockfile } = await import('proper-lockfile');
  const [lockPath, ownerPath] = [`${path}.lock`, `${path}.owner`];
  const place = [
    hostname(),
    attempt(() => fs.readFileSync('/proc/sys/kernel/random/boot_id', 'latin1').trim()),
    attempt(() => fs.readlinkSync('/proc/self/ns/pid')),
  ].join(' ');
  const me = `${process.pid} ${statusOf(process.pid).startedAt} ${place}`;
  const readOwner = (): string => attempt(() => fs.readFileSync(ownerPath, 'utf8'));
  const renewedAt = (): number | undefined => fs.statSync(lockPath, { throwIfNoEntry: false })?.mtimeMs;
  const startedAtMs = now();
  for (let firstRenewal; ; await new Promise((resolve) => setTimeout(resolve, 50))) {
    const owner = readOwner();
    const pid = owner.endsWith(` ${place}`) ? parseInt(owner) : undefined;
    const isAlive = pid !== undefined && isRunning(pid, owner.split(' ')[1]!);
    // Only one claimant can remove the owner's file, so only one removes the lock.
    if (pid !== undefined && !isAlive && attempt(() => (fs.unlinkSync(ownerPath), 'removed')))
      fs.rmSync(lockPath, { recursive: true, force: true });
    try {
      // A holder that is seen to be alive keeps its lock even while it is stopped.
      const stale = isAlive && pid !== process.pid ? 12 * STALE_MS : STALE_MS;
      const release = await lockfile.lock(path, { realpath: false, stale, update: 1000, onCompromised() {} });
      fs.writeFileSync(ownerPath, me);
      let checkedAtMs = now();
      return {
        check() {
          if (now() - checkedAtMs < 1000) return;
          if (readOwner() !== me) throw new Error(`Another crawl has taken over ${path}`);
          checkedAtMs = now();
        },
        async release() {
          if (readOwner() === me) fs.rmSync(ownerPath);
          await release().catch(() => {});
        },
      };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    }
    firstRenewal ??= renewedAt();
    const isRenewed = renewedAt() !== firstRenewal;
    if (
      now() - startedAtMs >
      (isRenewed || (isAlive && pid !== process.pid) ? EXIT_MS : STALE_MS + 2 * EXIT_MS)
    )
      throw new Error(`Another crawl is writing ${path}. If none is, delete ${lockPath}`);
  }
}

/** What Linux tells of a process; empty elsewhere. */
function statusOf(pid: number): { state: string; startedAt: string } {
  const stat = attempt(() => fs.readFileSync(`/proc/${pid}/stat`, 'latin1'));
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return { state: fields[0]!, startedAt: fields[19] ?? '' };
}

function isRunning(pid: number, startedAt: string): boolean {
  const status = statusOf(pid);
  // A zombie takes signals until its parent reaps it, which in a container may be never.
  if (status.state === 'Z') return false;
  // A restarted container soon gives the same id to another process or thread.
  if (status.startedAt !== '' && status.startedAt !== startedAt) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Empty if it fails. */
function attempt(read: () => string): string {
  try {
    return read();
  } catch {
    return '';
  }
}
