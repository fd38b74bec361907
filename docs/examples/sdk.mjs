import { createFetch, Fetcher } from '@netweir/fetch';
import ky from 'ky';

const fetcher = new Fetcher({ h1PerOrigin: 4 });
const api = ky.create({ prefixUrl: process.argv[2], fetch: createFetch(fetcher) });
const background = api.extend({ fetch: createFetch(fetcher, { priority: 'idle' }) });

// Three calls, one request on the wire, at the highest of their priorities.
const users = await Promise.all([
  api.get('users/1').json(),
  api.get('users/1').json(),
  background.get('users/1').json(),
]);
console.log(users);
