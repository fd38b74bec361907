import { describe, expect, test } from '@jest/globals';
import { until } from '@netweir/test-server';
import ky from 'ky';
import createClient from 'openapi-fetch';
import { createFetch, Fetcher } from '../src/index.js';
import { rejectionOf, useServer } from './fixtures.js';

const t = useServer();

describe('ky', () => {
  const api = () => ky.create({ prefixUrl: t.server.origin, fetch: createFetch(new Fetcher()) });

  test('posts JSON through a 307, and runs hooks on a clone', async () => {
    const seen = [];
    const hooks = {
      afterResponse: [async (_, __, response) => void seen.push(response.url, await response.json())],
    };
    const searchParams = { status: 307, redirect: '/?echo' };
    const sent = await api()
      .post('a', { json: { a: 1 }, searchParams, hooks })
      .json();
    expect(sent).toMatchObject({ body: '{"a":1}', headers: { 'content-type': 'application/json' } });
    expect(seen).toEqual([t.server.url('/?echo'), sent]);
  });

  test('retries as often as it alone would', async () => {
    const error = await rejectionOf(
      api().put('a?status=503', { body: 'b', retry: { limit: 2, delay: () => 1 } }),
    );
    expect([error.name, error.response.status, t.server.hits()]).toEqual(['HTTPError', 503, 3]);
  });

  test('ends the request at its timeout', async () => {
    const error = await rejectionOf(api().get('a?stall=head', { timeout: 200, retry: 0 }));
    expect(error.name).toBe('TimeoutError');
    await until(() => t.server.connections === 1 && t.server.openConnections === 0);
  });

  test('reports progress', async () => {
    let last;
    const response = await api().get('a?size=200000', {
      onDownloadProgress: (progress) => (last = progress),
    });
    expect((await response.arrayBuffer()).byteLength).toBe(200000);
    expect(last).toMatchObject({ percent: 1, transferredBytes: 200000 });
  });

  test('gains coalescing', async () => {
    const client = api();
    const texts = Promise.all([1, 2, 3].map(() => client.get('same?delay=100').text()));
    expect([await texts, t.server.hits()]).toEqual([['/same', '/same', '/same'], 1]);
  });
});

describe('openapi-fetch', () => {
  const client = () => createClient({ baseUrl: t.server.origin, fetch: createFetch() });

  test('sends parameters and a body', async () => {
    const params = { path: { id: 7 }, query: { echo: 1 } };
    const { data } = await client().PUT('/pets/{id}', { params, body: { name: 'Rex' } });
    expect(data).toMatchObject({ method: 'PUT', url: '/pets/7?echo=1', body: '{"name":"Rex"}' });
  });

  test('gives errors and empty answers', async () => {
    const missing = await client().GET('/pets', {
      params: { query: { status: 404, text: '{"why":"none"}' } },
    });
    expect([missing.error, missing.response.status]).toEqual([{ why: 'none' }, 404]);
    const deleted = await client().DELETE('/pets', { params: { query: { status: 204 } } });
    expect([deleted.data, deleted.response.ok]).toEqual([undefined, true]);
  });

  test('lets middleware hand the response back', async () => {
    const api = client();
    api.use({ onResponse: ({ response }) => response.clone() });
    expect((await api.GET('/pets', { parseAs: 'text' })).data).toBe('/pets');
  });
});
