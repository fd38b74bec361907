import { HttpClient } from '@netweir/utility-fetch';
import { http, HttpResponse } from 'msw';
import { setupServer } from 'msw/node';
import { afterAll, beforeAll, expect, test } from 'vitest';

const baseUrl = process.env.API_URL ?? 'http://127.0.0.1:8080/';
const api = new HttpClient({ baseUrl, network: (request) => fetch(request) });

const server = setupServer(http.get(`${baseUrl}users/:id`, ({ params }) => HttpResponse.json(params)));
beforeAll(() => server.listen({ onUnhandledRequest: 'error' }));
afterAll(() => server.close());

test('msw answers', async () => {
  expect((await api.get('users/1')).json()).toEqual({ id: '1' });
});
