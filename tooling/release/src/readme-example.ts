import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './shell.js';

/** Runs the first example of an installed package's README by `import`, by `require` and through `tsc`. */
export async function runReadmeExample(dir: string, name: string, url: string): Promise<void> {
  const readme = readFileSync(join(dir, 'node_modules', name, 'README.md'), 'utf8');
  const example = /^```js\n(.*?)^```/ms.exec(readme)?.[1];
  assert(example?.includes(`'${name}'`) && example, `${name} has no example that imports it`);
  const required = example.replace(
    /^import (.*?) from ('.*?');/gms,
    (_, names: string, from: string) => `const ${names.replaceAll(' as ', ': ')} = require(${from});`,
  );
  writeFileSync(join(dir, 'imported.mjs'), example);
  writeFileSync(join(dir, 'required.cjs'), `(async () => {\n${required}})();\n`);
  writeFileSync(join(dir, 'typed.mts'), example);
  // The packages' own declarations are checked too: there is no skipLibCheck.
  const flags = [
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    '--types',
    'node',
    '--typeRoots',
    join(ROOT, 'node_modules/@types'),
  ];
  await run(dir, process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags, 'typed.mts']);
  for (const file of ['imported.mjs', 'required.cjs', 'typed.mjs']) {
    assert.notEqual(await run(dir, process.execPath, [file, url]), '', `${name}: ${file} printed nothing`);
  }
}
