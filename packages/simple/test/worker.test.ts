import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, readFile, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { runScript, startServer } from '@netweir/test-server';

let server, app, workerFile;

/** A program with the built package in its own node_modules, in a folder whose name needs escaping in a URL. */
beforeEach(async () => {
  server = await startServer();
  app = await mkdtemp(join(tmpdir(), 'netweir simple #é-'));
  const scope = join(app, 'node_modules/@netweir');
  await mkdir(scope, { recursive: true });
  for (const part of ['dist', 'package.json'])
    await cp(part, join(scope, 'simple', part), { recursive: true });
  for (const name of ['core', 'transport'])
    await symlink(await realpath(`node_modules/@netweir/${name}`), join(scope, name));
  workerFile = join(scope, 'simple/dist/worker.js');
});
afterEach(() => Promise.all([server.close(), rm(app, { recursive: true })]));

const IMPORT = `import { syncFetch } from '@netweir/simple';`;
const REQUIRE = `const { syncFetch } = require('@netweir/simple');`;

/** Its output, once it has exited by itself. */
async function node(args, env = {}) {
  const options = { cwd: app, env: { ...process.env, ...env, URL: server.url('/hi') }, timeout: 20_000 };
  return (await promisify(execFile)(process.execPath, args, options)).stdout.trim();
}

/** The lines of a script in which `attempt` prints the outcome of a call. */
async function attempts(script) {
  const { stdout, ...rest } = await runScript(
    `${IMPORT}
    function attempt(path, options) {
      try { console.log(syncFetch(process.argv[2] + path, options).text()); }
      catch (error) { console.log(error.code, error.message); }
    }
    ${script}`,
    { cwd: app, args: [server.origin], timeoutMs: 28_000 },
  );
  expect(rest).toEqual({ code: 0, stderr: '', timedOut: false });
  return stdout.trim().split('\n');
}

/** Makes the worker run `action` soon after a call for /fault has reached it. */
async function addFault(action) {
  const fault = `port.on('message', ({ url }) => url?.includes('/fault') && setTimeout(() => { ${action} }, 20));`;
  await writeFile(workerFile, `${await readFile(workerFile, 'utf8')}\n${fault}`);
}

describe('the worker starts, and lets the process exit', () => {
  const PRINT = 'console.log(syncFetch(process.env.URL).text());';

  test.each([
    ['by require, under -e', ['-e', REQUIRE + PRINT], {}],
    ['under --input-type', ['--input-type=module', '-e', IMPORT + PRINT], {}],
    ['under V8 flags', ['--expose-gc', '--max-old-space-size=500', '-e', REQUIRE + PRINT], {}],
    ['under NODE_OPTIONS', ['-e', IMPORT + PRINT], { NODE_OPTIONS: '--input-type=module --title=app' }],
  ])('%s', async (_, args, env) => {
    expect(await node(args, env)).toBe('/hi');
  });

  test('from a preload, which it does not run again', async () => {
    await writeFile(join(app, 'preload.cjs'), REQUIRE + PRINT);
    expect(await node(['-e', '0'], { NODE_OPTIONS: '--require ./preload.cjs' })).toBe('/hi');
    expect(server.hits()).toBe(1);
  });

  test('inside another worker', async () => {
    await writeFile(join(app, 'inner.mjs'), IMPORT + PRINT);
    expect(await node(['-e', `new worker_threads.Worker('./inner.mjs', { execArgv: [] })`])).toBe('/hi');
  });

  test('at the first blocking call, and only once', async () => {
    const lines = await attempts(`
      let workers = 0;
      process.on('worker', () => workers++);
      await (await import('@netweir/simple')).get(process.argv[2]);
      console.log(workers);
      attempt('/a'); attempt('/b');
      setImmediate(() => console.log(workers));`);
    expect(lines).toEqual(['0', '/a', '/b', '1']);
  });

  test('in the example of the README', async () => {
    const [, example] = /```js\n(.*?)```/s.exec(await readFile('README.md', 'utf8'));
    const { stdout, code } = await runScript(example, { cwd: app, args: [server.url('/hi')] });
    expect([code, stdout]).toEqual([0, expect.stringContaining('200')]);
  });
});

describe('a call with no deadline fails with WORKER, and the next gets a new worker', () => {
  const SCRIPT = `attempt('/fault?stall=head', { totalTimeoutMs: Infinity }); attempt('/next');`;

  test.each([
    ['throws', `throw new Error('boom')`, 'failed: boom'],
    ['exits', 'process.exit(0)', 'ended'],
    ['falls silent', 'for (;;);', 'no sign of life'],
  ])('if the worker %s', async (_, action, message) => {
    await addFault(action);
    expect(await attempts(SCRIPT)).toEqual([expect.stringMatching(`^WORKER .*${message}`), '/next']);
  });

  test("if the worker's file is missing", async () => {
    await rm(workerFile);
    const failure = expect.stringMatching(/^WORKER .*worker\.js/);
    expect(await attempts(SCRIPT)).toEqual([failure, failure]);
  });
});

test('a slow server is not taken for a dead worker', async () => {
  expect(await attempts(`attempt('/slow?delay=11500', { totalTimeoutMs: Infinity });`)).toEqual(['/slow']);
});

test('a stuck worker gives an error at the deadline, and is replaced', async () => {
  await addFault('for (;;);');
  const lines = await attempts(
    `attempt('/first'); attempt('/fault?stall=head', { totalTimeoutMs: 1000 }); attempt('/next');`,
  );
  expect(lines).toEqual(['/first', expect.stringMatching(/^TOTAL_TIMEOUT .*did not respond/), '/next']);
});

test('a worker that was killed between calls is replaced', async () => {
  const lines = await attempts(`
    const started = new Promise((resolve) => process.once('worker', resolve));
    attempt('/a');
    await (await started).terminate();
    attempt('/b');`);
  expect(lines).toEqual(['/a', '/b']);
});

test('a call that was given up while the worker started is never sent', async () => {
  const lines = await attempts(
    `attempt('/given-up', { method: 'POST', totalTimeoutMs: 1 }); attempt('/next');`,
  );
  expect(lines).toEqual([expect.stringMatching(/^TOTAL_TIMEOUT .*still starting/), '/next']);
  expect(server.requests.map(({ url }) => url)).toEqual(['/next']);
});

test('a call that was given up follows no redirect afterwards', async () => {
  const lines = await attempts(`
    attempt('/first');
    attempt('/?delay=600&redirect=/too-late', { totalTimeoutMs: 100 });
    await new Promise((resolve) => setTimeout(resolve, 1000));`);
  expect(lines).toEqual(['/first', expect.stringMatching(/^TOTAL_TIMEOUT/)]);
  expect(server.hits('/too-late')).toBe(0);
});
