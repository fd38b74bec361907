import { readFileSync } from 'node:fs';
import { runScript } from '@netweir/test-server';

/** Where the examples find their packages. `pnpm smoke` names a project that installed them from a registry. */
export const project = process.env.NETWEIR_EXAMPLES_PROJECT ?? process.cwd();

export const read = (path) => readFileSync(path, 'utf8');

/** Runs `<name>.mjs` of the examples folder in a process of its own, with `runScript`'s options. */
export const runWith = (name, options) => runScript(read(`${name}.mjs`), { cwd: project, ...options });

/** Runs `<name>.mjs` with these command-line arguments. */
export const run = (name, ...args) => runWith(name, { args });
