import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pattern, startServer } from '@netweir/test-server';
import { read, run } from './run-example.js';

let server;
beforeEach(async () => (server = await startServer()));
afterEach(() => server.close());

const pages = readdirSync('..', { withFileTypes: true })
  .filter(({ name }) => name !== 'examples')
  .flatMap((entry) =>
    entry.isDirectory()
      ? readdirSync(join('..', entry.name), { recursive: true }).map((name) => join(entry.name, name))
      : entry.name,
  )
  .filter((name) => name.endsWith('.md'));
const manual = ['../README.md', ...pages].map((page) => read(join('..', page))).join('');

test.each(readdirSync('.').filter((name) => /^\w.*\.[cm]js$/.test(name)))(
  '%s is in the manual as it is here',
  (name) => {
    expect(manual.includes(`\`\`\`js\n${read(name)}\`\`\``)).toBe(true);
  },
);

test('first', async () => {
  const { stdout } = await run('first', server.origin);
  expect(stdout).toBe(`200 ${server.origin}/logo.png 9\n${`200 ${server.origin}/ 1\n`.repeat(2)}`);
  expect(server.hits()).toBe(2);
});

test('download', async () => {
  const dir = mkdtempSync(join(tmpdir(), 'example-'));
  const saved = await run('download', server.url('/?size=300000'), join(dir, 'whole'));
  const cut = await run('download', server.url('/?size=300000&cut=9'), join(dir, 'cut'));
  expect(saved).toMatchObject({
    code: 0,
    stdout: '\nsaved 300000 bytes\n',
    stderr: expect.stringContaining('300000 of 300000'),
  });
  expect(cut).toMatchObject({ code: 1, stderr: expect.stringContaining('TRUNCATED') });
  expect([readdirSync(dir), readFileSync(join(dir, 'whole')).equals(pattern(300_000))]).toEqual([
    ['whole'],
    true,
  ]);
  rmSync(dir, { recursive: true });
});

test('untrusted-urls', async () => {
  const { stdout } = await run(
    'untrusted-urls',
    server.origin,
    'http://127.0.0.1:8080/',
    'http://[::ffff:127.0.0.1]:8080/',
    'file:///',
  );
  expect([stdout, server.connections]).toEqual(['BLOCKED\nBLOCKED\nBLOCKED\nINVALID_URL\n', 0]);
});

test('sdk', async () => {
  server.route('/users/1', (_, response) => setTimeout(() => response.end('{"id":1}'), 300));
  const { stdout } = await run('sdk', server.origin);
  expect([stdout, server.hits()]).toEqual(['[ { id: 1 }, { id: 1 }, { id: 1 } ]\n', 1]);
});

test('from-got-and-p-queue', async () => {
  const { stdout } = await run(
    'from-got-and-p-queue',
    server.url('/?text=[1]&status=503&times=1'),
    server.url('/?status=404'),
  );
  expect(stdout).toBe('[ 1 ]\nHTTP 404\n');
});
