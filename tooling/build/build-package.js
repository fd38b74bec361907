#!/usr/bin/env node
// Builds the package in this folder from the entry files that are named (default: src/index.ts). tsc checks it and
// writes its declarations. Its code is joined into one file for each entry and each lazy import, as Node takes
// about a millisecond to load each module. Dependencies stay outside.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { build } from 'rolldown';
import { embedEsmOnly, isPackageImport } from './embed-esm-only.js';

const entries = process.argv.length > 2 ? process.argv.slice(2) : ['src/index.ts'];
const exported = JSON.stringify(JSON.parse(readFileSync('package.json', 'utf8')).exports ?? {});
const commonJsEntries = entries.filter((entry) => exported.includes(`/${basename(entry, '.ts')}.cjs"`));

rmSync('dist', { recursive: true, force: true });
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const { status } = spawnSync(process.execPath, [tsc, '--emitDeclarationOnly'], { stdio: 'inherit' });
if (status !== 0) process.exit(status ?? 1);

const output = { dir: 'dist', sourcemap: true, sourcemapExcludeSources: true, minifyInternalExports: false };
await build({
  input: entries,
  platform: 'node',
  external: isPackageImport,
  output: { ...output, chunkFileNames: '[name].js' },
});

// For loaders that cannot `require()` an ES module, such as Jest's. Node itself can, and never loads this build.
if (commonJsEntries.length > 0) {
  copyDeclarations('dist', 'dist/cjs-types');
  await build({
    input: commonJsEntries,
    platform: 'node',
    plugins: [embedEsmOnly()],
    output: {
      ...output,
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name].cjs',
      // Jest refuses `import()` as well.
      dynamicImportInCjs: false,
    },
  });
}

/** The same declarations, in a folder where TypeScript reads them as CommonJS. Their maps do not fit there. */
function copyDeclarations(from, to) {
  for (const file of readdirSync(from, { recursive: true }).filter((name) => name.endsWith('.d.ts'))) {
    const text = readFileSync(join(from, file), 'utf8').replace(/^\/\/# sourceMappingURL=.*/m, '');
    mkdirSync(dirname(join(to, file)), { recursive: true });
    writeFileSync(join(to, file), text);
  }
  writeFileSync(join(to, 'package.json'), '{ "type": "commonjs" }\n');
}
