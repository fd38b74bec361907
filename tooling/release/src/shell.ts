import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../../', import.meta.url));

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly bin?: Record<string, string>;
}

/** The packages that are published from a checkout, each with its folder. */
export function publicPackages(root: string): (Manifest & { readonly dir: string })[] {
  return ['packages', 'apps']
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .map((dir) => ({ ...(JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8')) as Manifest), dir }));
}

/** Without what the package manager that runs this script has added, as in a user's shell. */
const shellEnv = (): NodeJS.ProcessEnv =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle|command|execpath|config_(user_agent|reporter|verify|_jsr|frozen|npm_global))|INIT_CWD$|NODE_PATH$)/.test(
          name,
        ),
    ),
  );

/** Gives a command's stdout. If it fails, the error has all that it printed. */
export function run(
  cwd: string,
  command: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<string> {
  return new Promise((resolve, reject) => {
    const options = { cwd, env: { ...shellEnv(), ...env }, timeout: 900_000, maxBuffer: 2 ** 26 };
    execFile(command, args, options, (error, stdout) => {
      if (error) reject(new Error(`In ${cwd}: ${error.message}\n${stdout}`));
      else resolve(stdout);
    }).stdin?.end();
  });
}
