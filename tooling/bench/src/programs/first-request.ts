// Imports one package and makes one request. It imports nothing before, so that nothing is loaded for free.
import type { FirstRequest } from '../benchmarks/startup.js';

const [name, url] = process.argv.slice(2) as [string, string];
const REQUESTS: Record<string, (loaded: never) => Promise<Uint8Array>> = {
  '@netweir/simple': ({ get }: typeof import('@netweir/simple')) => get(url),
  '@netweir/scheduler': async ({ Fetcher }: typeof import('@netweir/scheduler')) =>
    (await new Fetcher().fetch(url)).bytes(),
  '@netweir/transport': async ({ fetchResponseComplete }: typeof import('@netweir/transport')) =>
    (await fetchResponseComplete(url)).bytes(),
  '@netweir/fetch': async ({ createFetch }: typeof import('@netweir/fetch')) =>
    new Uint8Array(await (await createFetch()(url)).arrayBuffer()),
  '@netweir/utility-fetch': async ({ HttpClient }: typeof import('@netweir/utility-fetch')) =>
    (await new HttpClient().request({ url })).bytes(),
  undici: async ({ request }: typeof import('undici')) => (await request(url)).body.bytes(),
  got: ({ got }: typeof import('got')) => got(url).buffer(),
};

const startMs = performance.now();
const loaded = (await import(name)) as never;
const importMs = performance.now() - startMs;
const body = await REQUESTS[name]!(loaded);
const totalMs = performance.now() - startMs;
const { user, system } = process.cpuUsage();

// A debugger is told of every script there is, whether it came by `import` or by `require`.
const session = new (await import('node:inspector')).Session();
const scripts: string[] = [];
session.connect();
session.on('Debugger.scriptParsed', ({ params }) => scripts.push(params.url));
session.post('Debugger.enable');
session.disconnect();

const base64 = Buffer.from(body).toString('base64');
console.log(
  JSON.stringify({ importMs, totalMs, cpuUs: user + system, base64, scripts } satisfies FirstRequest),
);
