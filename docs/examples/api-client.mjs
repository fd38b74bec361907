import { createHmac, randomUUID } from 'node:crypto';
import { bearerAuth, HttpClient } from '@netweir/utility-fetch';
import LinkHeader from 'http-link-header';

const baseUrl = process.argv[2];
const { CLIENT_SECRET, SIGNING_KEY } = process.env;

let session; // A promise, so that requests which start together log in once.
async function token({ refresh }) {
  if (refresh || !session) session = api.post('token', { json: { secret: CLIENT_SECRET } });
  try {
    return (await session).json().access_token;
  } catch (error) {
    session = undefined;
    throw error;
  }
}

function sign({ method, url, headers, body }) {
  const stamp = `${Date.now()}.${randomUUID()}`;
  const hmac = createHmac('sha256', SIGNING_KEY).update(`${stamp} ${method} ${url} `);
  headers.set('x-stamp', stamp);
  headers.set('x-signature', hmac.update(body ?? '').digest('hex'));
}

const api = new HttpClient({
  baseUrl,
  middleware: [bearerAuth({ origin: new URL(baseUrl).origin, token })],
  beforeSend: sign,
  rateLimit: { requests: 10, perMs: 1000 },
});

async function* listAll(url) {
  while (url) {
    const response = await api.get(url);
    yield* response.json();
    const [next] = LinkHeader.parse(response.headers.get('link') ?? '').rel('next');
    url = next && new URL(next.uri, response.url);
  }
}

const users = [];
for await (const user of listAll('users')) users.push(user);

// All at once: the client spaces them out. The idempotency key lets it retry a POST.
const invite = ({ id }) =>
  api.post('invites', { json: { id }, headers: { 'idempotency-key': randomUUID() } });
await Promise.all(users.map(invite));
console.log(`invited ${users.length} users`);
