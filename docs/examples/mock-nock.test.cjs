const { HttpClient } = require('@netweir/utility-fetch');
const nock = require('nock');

const baseUrl = process.env.API_URL ?? 'http://127.0.0.1:8080/';
const api = new HttpClient({ baseUrl, network: (request) => fetch(request) });

test('nock answers', async () => {
  nock.disableNetConnect();
  nock(baseUrl).post('/users', { name: 'Ada' }).reply(201, { id: 1 });

  expect((await api.post('users', { json: { name: 'Ada' } })).json()).toEqual({ id: 1 });
});
