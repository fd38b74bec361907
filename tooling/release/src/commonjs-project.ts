import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile, IMPORT_STATEMENT, readmeExample } from './readme-example.js';
import { run } from './shell.js';

/** With TypeScript 5, ts-jest resolves modules the old way, which reads no `exports`. */
export const JEST_TOOLS = ['jest@30', 'ts-jest@29', 'typescript@5', '@types/jest@30', '@types/node@20'];

/** Passes objects of the CommonJS build to the ES build, and back. It prints whether there were two builds. */
const BOTH_BUILDS = `
  const assert = require('node:assert/strict');
  (async () => {
    const builds = [require('@netweir/fetch'), await import('@netweir/fetch')];
    for (const [one, other] of [builds, builds.toReversed()]) {
      const fetch = one.createFetch(new other.Fetcher());
      assert.equal((await fetch(process.argv[2])).status, 200);
      await assert.rejects(new other.Fetcher().fetch('no URL'), one.NetError);
    }
    console.log(builds[0].Fetcher === builds[1].Fetcher ? 'one' : 'two');
  })();`;

/** Runs each package's README example in a CommonJS project: under ts-jest as it comes, and through `tsc`. */
export async function runInCommonJs(dir: string, names: string[], url: string): Promise<void> {
  const programs = names.map((name) => {
    const example = readmeExample(dir, name);
    const imports = example.match(IMPORT_STATEMENT)!.join('\n');
    const main = `async () => {\n${example.replace(IMPORT_STATEMENT, '')}}`;
    const file = name.replace('@netweir/', '');
    writeFileSync(
      join(dir, `${file}.test.ts`),
      `${imports}\nprocess.argv[2] = '${url}';\ntest('${name}', ${main}, 30_000);\n`,
    );
    writeFileSync(join(dir, `${file}.ts`), `${imports}\nvoid (${main})();\n`);
    return `${file}.ts`;
  });
  await run(dir, 'npx', ['ts-jest', 'config:init']);
  await run(dir, 'npx', ['jest', '--runInBand']);
  await compile(dir, 'node16', programs);

  writeFileSync(join(dir, 'both.js'), BOTH_BUILDS);
  const buildsWith = (...flags: string[]): Promise<string> =>
    run(dir, process.execPath, [...flags, 'both.js', url]);
  assert.equal(await buildsWith(), 'one\n');
  assert.equal(await buildsWith('--no-experimental-require-module'), 'two\n');
}
