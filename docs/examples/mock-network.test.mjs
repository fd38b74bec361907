import { HttpClient } from '@netweir/utility-fetch';
import { expect, test, vi } from 'vitest';

const baseUrl = process.env.API_URL ?? 'http://127.0.0.1:8080/';

test('a 503 is retried', async () => {
  vi.useFakeTimers();
  const network = vi
    .fn()
    .mockReturnValueOnce(new Response(null, { status: 503 }))
    .mockReturnValueOnce(Response.json({ name: 'Ada' }));
  const api = new HttpClient({ baseUrl, network });

  expect((await api.get('users/1')).json()).toEqual({ name: 'Ada' });
  expect(network.mock.calls[1][0].url).toBe(`${baseUrl}users/1`);
});
