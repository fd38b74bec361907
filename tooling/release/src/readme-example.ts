import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './shell.js';

export const IMPORT_STATEMENT = /^import (.*?) from ('.*?');/gms;

/** The first example of an installed package's README. It takes a URL as its argument. */
export function readmeExample(dir: string, name: string): string {
  const readme = readFileSync(join(dir, 'node_modules', name, 'README.md'), 'utf8');
  const example = /^```js\n(.*?)^```/ms.exec(readme)?.[1];
  assert(example?.includes(`'${name}'`) && example, `${name} has no example that imports it`);
  return example;
}

/** Compiles files strictly. The packages' own declarations are checked too: there is no skipLibCheck. */
export async function compile(dir: string, module: 'node16' | 'nodenext', files: string[]): Promise<void> {
  const flags = `--strict --module ${module} --target es2022 --types node`.split(' ');
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  await run(dir, process.execPath, [
    tsc,
    ...flags,
    '--typeRoots',
    join(ROOT, 'node_modules/@types'),
    ...files,
  ]);
}

/** Runs an installed package's README example by `import`, by `require` and through `tsc`. */
export async function runReadmeExample(dir: string, name: string, url: string): Promise<void> {
  const example = readmeExample(dir, name);
  // The package must load alone, though its example may show it beside another.
  await run(dir, process.execPath, ['--eval', `import('${name}')`]);
  const imported: string[] = example.match(/(?<=from ')@netweir\/[\w-]+/g) ?? [];
  const missing = imported.filter((other) => !existsSync(join(dir, 'node_modules', other)));
  if (missing.length > 0) await run(dir, 'npm', ['install', '--no-audit', '--no-fund', ...missing]);
  const required = example.replace(
    IMPORT_STATEMENT,
    (_, names: string, from: string) => `const ${names.replaceAll(' as ', ': ')} = require(${from});`,
  );
  writeFileSync(join(dir, 'imported.mjs'), example);
  writeFileSync(join(dir, 'required.cjs'), `(async () => {\n${required}})();\n`);
  writeFileSync(join(dir, 'typed.mts'), example);
  await compile(dir, 'nodenext', ['typed.mts']);
  for (const file of ['imported.mjs', 'required.cjs', 'typed.mjs']) {
    assert.notEqual(await run(dir, process.execPath, [file, url]), '', `${name}: ${file} printed nothing`);
  }
}
