import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';

export interface ScriptOptions {
  /** Where bare imports resolve from. Default: this process's. */
  readonly cwd?: string;
  /** Laid over this process's environment; `undefined` removes a variable. */
  readonly env?: Record<string, string | undefined>;
  /** Seen as `process.argv[2]` onwards, as in a script file. */
  readonly args?: readonly string[];
  /** The script is killed after this long. Default 20 s. */
  readonly timeoutMs?: number;
}

export interface ScriptResult {
  readonly stdout: string;
  readonly stderr: string;
  /** Null if a signal ended it. */
  readonly code: number | null;
  readonly timedOut: boolean;
}

/** Runs an ES module in a fresh Node process. */
export async function runScript(source: string, options: ScriptOptions = {}): Promise<ScriptResult> {
  const { cwd = process.cwd(), env, args = [], timeoutMs = 20_000 } = options;
  // A real file, since the script's workers would inherit the flags of `--eval` and fail on them.
  const file = resolve(cwd, `.script-${randomUUID()}.mjs`);
  await writeFile(file, source);
  try {
    const child = spawn(process.execPath, [file, ...args], {
      cwd,
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
      timeout: timeoutMs,
      killSignal: 'SIGKILL',
    });
    const [stdout, stderr] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { stdout, stderr, code: child.exitCode, timedOut: child.killed };
  } finally {
    await rm(file, { force: true });
  }
}
