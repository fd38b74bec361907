#!/usr/bin/env node
// Builds the package in this folder from the entry files that are named (default: src/index.ts). tsc checks it and
// writes its declarations. Its code is joined into one file for each entry and each lazy import, as Node takes
// about a millisecond to load each module. Dependencies stay outside.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute } from 'node:path';
import { build } from 'rolldown';

rmSync('dist', { recursive: true, force: true });
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const { status } = spawnSync(process.execPath, [tsc, '--emitDeclarationOnly'], { stdio: 'inherit' });
if (status !== 0) process.exit(status ?? 1);

await build({
  input: process.argv.length > 2 ? process.argv.slice(2) : 'src/index.ts',
  platform: 'node',
  external: (id) => !id.startsWith('.') && !id.startsWith('src/') && !isAbsolute(id),
  output: {
    dir: 'dist',
    sourcemap: true,
    sourcemapExcludeSources: true,
    chunkFileNames: '[name].js',
    minifyInternalExports: false,
  },
});
