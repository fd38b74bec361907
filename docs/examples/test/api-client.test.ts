import { createHmac } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { runScript, startServer, until } from '@netweir/test-server';
import { project, run, runWith } from './run-example.js';

let server;
beforeEach(async () => (server = await startServer()));
afterEach(() => server.close());

const env = { CLIENT_SECRET: 'secret', SIGNING_KEY: 'key' };

/** An API that checks tokens and signatures, and takes each stamp once. Its first token ends after `expireAfter` calls. */
function serveApi({ expireAfter = Infinity, next = '?page=2' } = {}) {
  const api = { tokens: 0, arrivals: [], invited: [], faults: [] };
  const stamps = new Set();
  const guarded = (answer) => async (request, response) => {
    api.arrivals.push(performance.now());
    const { method, url, headers } = request;
    const body = await text(request);
    const stamp = headers['x-stamp'];
    const signed = createHmac('sha256', 'key').update(`${stamp} ${method} ${server.url(url)} ${body}`);
    if (signed.digest('hex') !== headers['x-signature'] || stamps.has(stamp)) api.faults.push(url);
    stamps.add(stamp);
    const expired = headers.authorization === 'Bearer t1' && stamps.size > expireAfter;
    if (expired || headers.authorization !== `Bearer t${api.tokens}`) response.writeHead(401).end();
    else answer(request, response, body);
  };
  server.route('/v1/token', (_, response) => response.end(`{"access_token":"t${++api.tokens}"}`));
  server.route(
    '/v1/users',
    guarded(({ url }, response) => {
      const first = url.endsWith('page=2') ? 4 : 0;
      response.writeHead(200, first === 0 ? { link: `</v1/users>; rel="first", <${next}>; rel="next"` } : {});
      response.end(JSON.stringify([1, 2, 3, 4].map((id) => ({ id: first + id }))));
    }),
  );
  let overloaded = true;
  server.route(
    '/v1/invites',
    guarded((_, response, body) => {
      if (!overloaded) api.invited.push(JSON.parse(body).id);
      response.writeHead(overloaded ? 503 : 201).end();
      overloaded = false;
    }),
  );
  return api;
}

test('the client pages, refreshes once, signs each try, retries a POST and keeps its rate', async () => {
  const api = serveApi({ expireAfter: 2 });
  const result = await runWith('api-client', { args: [server.url('/v1/')], env });
  expect(result).toMatchObject({ code: 0, stdout: 'invited 8 users\n', stderr: '' });
  expect([api.tokens, api.faults, api.invited.sort()]).toEqual([2, [], [1, 2, 3, 4, 5, 6, 7, 8]]);
  expect(api.arrivals[10] - api.arrivals[0]).toBeGreaterThan(700);
});

test('a Link to another origin is not followed', async () => {
  const other = await startServer();
  serveApi({ next: other.url('/') });
  const result = await runWith('api-client', { args: [server.url('/v1/')], env }).finally(() =>
    other.close(),
  );
  expect([result.code, result.stderr, other.connections]).toEqual([1, expect.stringContaining('BLOCKED'), 0]);
});

test('server-sent events are read as they come, and leaving closes the connection', async () => {
  server.route('/', (_, response) => {
    const bytes = Buffer.from(': hello\n\nevent: delta\ndata: é\n\ndata: two\n\ndata: [DONE]\n\n');
    const middle = bytes.indexOf('é') + 1;
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(bytes.subarray(0, middle));
    setTimeout(() => response.write(bytes.subarray(middle)), 50);
  });
  expect(await run('server-sent-events', server.origin)).toMatchObject({
    code: 0,
    stdout: 'delta é\nmessage two\n',
  });
  await until(() => server.active === 0);
});

test('40 calls of the openai SDK are all at the server at once', async () => {
  const waiting = [];
  server.route('/chat/completions', (_, response) => {
    if (waiting.push(response) < 40) return;
    for (const each of waiting) each.writeHead(200, { 'content-type': 'application/json' }).end('{"id":"a"}');
  });
  const script = `
    import { createFetch } from '@netweir/fetch';
    import OpenAI from 'openai';
    const client = new OpenAI({ apiKey: 'none', baseURL: process.argv[2], fetch: createFetch(), maxRetries: 0 });
    const ask = () => client.chat.completions.create({ model: 'm', messages: [] });
    console.log((await Promise.all(Array.from({ length: 40 }, ask))).map(({ id }) => id).join(''));`;
  const { stdout } = await runScript(script, { cwd: project, args: [server.origin] });
  expect(stdout).toBe(`${'a'.repeat(40)}\n`);
});
