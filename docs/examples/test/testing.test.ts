import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { runScript, startServer } from '@netweir/test-server';
import { project, read } from './run-example.js';

let server;
beforeEach(async () => (server = await startServer()));
afterEach(() => server.close());

const RUNNERS = { vitest: ['vitest.mjs', 'run', '--reporter=json'], jest: ['bin/jest.js', '-i', '--json'] };

/** How many tests pass when the real runner, with no configuration, runs these files. It throws if any fails. */
async function passedUnder(runner, files) {
  const cwd = mkdtempSync(join(project, 'scratch-'));
  try {
    for (const [name, source] of Object.entries({ ...files, 'package.json': '{}' }))
      writeFileSync(join(cwd, name), source);
    const home = dirname(createRequire(join(cwd, 'package.json')).resolve(`${runner}/package.json`));
    const [bin, ...args] = RUNNERS[runner];
    const options = { cwd, env: { ...process.env, API_URL: server.url('/') }, timeout: 50_000 };
    const { stdout } = await promisify(execFile)(process.execPath, [join(home, bin), ...args], options);
    return JSON.parse(stdout).numPassedTests;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const examples = (...names) => Object.fromEntries(names.map((name) => [name, read(name)]));

/** Requests over real sockets, while the fake clock of `fakes` stands still. */
const underFakeTimers = (fakes) => `
  test('requests finish, and time out', async () => {
    ${fakes}.useFakeTimers();
    const api = new HttpClient({ baseUrl: process.env.API_URL, rateLimit: { requests: 2, perMs: 50 } });
    for (const path of ['a', 'a', 'b?status=503&times=1', 'c?coding=gzip', 'd?redirect=/d'])
      expect((await api.get(path)).text()).toBe('/' + path[0]);
    await expect(api.get('?stall=head', { totalTimeoutMs: 50 })).rejects.toMatchObject({ code: 'TOTAL_TIMEOUT' });
    const fetch = createFetch();
    for (const path of ['e?coding=gzip', 'e']) expect(await (await fetch(process.env.API_URL + path)).text()).toBe('/e');
    await api.close();
  }, 20_000);`;

const mockedRequests = () => server.requests.filter(({ url }) => url.startsWith('/users'));

test('under Vitest, mocks answer and fake timers stop nothing', async () => {
  const timers = `
    import { createFetch } from '@netweir/fetch';
    import { HttpClient } from '@netweir/utility-fetch';
    import { expect, test, vi } from 'vitest';
    ${underFakeTimers('vi')}`;
  const files = { ...examples('mock-network.test.mjs', 'mock-msw.test.mjs'), 'timers.test.mjs': timers };
  expect([await passedUnder('vitest', files), mockedRequests(), server.hits('/b')]).toEqual([3, [], 2]);
}, 60_000);

test('under Jest, in CommonJS, nock answers and fake timers stop nothing', async () => {
  const timers = `
    const { createFetch } = require('@netweir/fetch');
    const { HttpClient } = require('@netweir/utility-fetch');
    ${underFakeTimers('jest')}`;
  const files = { ...examples('mock-nock.test.cjs'), 'timers.test.cjs': timers };
  expect([await passedUnder('jest', files), mockedRequests(), server.hits('/b')]).toEqual([2, [], 2]);
}, 60_000);

test.each([
  [
    'msw',
    `import { http, HttpResponse } from 'msw';
    import { setupServer } from 'msw/node';
    const answers = replies.map(([path, status, body, headers]) =>
      http.get(origin + path, () => new HttpResponse(body, { status, headers }), { once: true }));
    setupServer(...answers).listen({ onUnhandledRequest: 'error' });`,
  ],
  [
    'nock',
    `import nock from 'nock';
    nock.disableNetConnect();
    for (const [path, ...reply] of replies) nock(origin).get(path).reply(...reply);`,
  ],
  [
    'MockAgent',
    `import { MockAgent, setGlobalDispatcher } from 'undici';
    const agent = new MockAgent();
    agent.disableNetConnect();
    setGlobalDispatcher(agent);
    for (const [path, status, body, headers] of replies)
      agent.get(origin).intercept({ path }).reply(status, body, { headers });`,
  ],
])('%s sees each hop and try through `network: fetch`', async (_, setUp) => {
  const script = `
    import { Fetcher } from '@netweir/scheduler';
    const origin = process.argv[2];
    const replies = [['/a', 302, '', { location: '/b' }], ['/b', 503, '', {}], ['/b', 200, 'mocked', {}]];
    ${setUp}
    const response = await new Fetcher({ network: fetch }).fetch(origin + '/a');
    console.log(response.text(), response.redirects.length);`;
  const result = await runScript(script, { cwd: project, args: [server.origin] });
  expect([result, server.connections]).toMatchObject([{ code: 0, stdout: 'mocked 1\n', stderr: '' }, 0]);
});
