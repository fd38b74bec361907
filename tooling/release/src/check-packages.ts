// Packs each public package, and has publint and attw judge the tarball.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { publicPackages, ROOT, run } from './shell.js';

const tools = join(ROOT, 'tooling/release/node_modules/.bin');
const scratch = mkdtempSync(join(tmpdir(), 'netweir-pack-'));
const tarball = join(scratch, 'package.tgz');
try {
  for (const { name, dir, bin } of publicPackages(ROOT)) {
    await run(dir, 'pnpm', ['pack', '--out', tarball]);
    await run(dir, join(tools, 'publint'), ['run', tarball, '--strict']);
    if (!bin) await run(dir, join(tools, 'attw'), [tarball, '--no-definitely-typed']);
    console.log(`ok: ${name}`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
