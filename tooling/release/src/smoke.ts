// Releases a copy of the checkout to a registry on loopback, then uses each package as a new user would.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startRedis, startServer } from '@netweir/test-server';
import { JEST_TOOLS, runInCommonJs } from './commonjs-project.js';
import { startRegistry } from './local-registry.js';
import { runReadmeExample } from './readme-example.js';
import { publicPackages, ROOT, run } from './shell.js';

const PAGE = '<!doctype html><title>Smoke</title><h1>Smoke</h1><a href="/next">next</a>';

const redis = await startRedis();
// Read by the example of @netweir/crawler-bullmq.
process.env.REDIS_URL = redis.url;

const scratch = mkdtempSync(join(tmpdir(), 'netweir-smoke-'));
const copy = join(scratch, 'checkout');
const registry = await startRegistry(join(scratch, 'registry'));
const site = await startServer();
site.route('/', (_request, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE));
const scopeLine = `@netweir:registry=${registry.url}\n`;

/** A repository of the checkout's files as they are now, so that versioning and tagging leave the real one alone. */
async function copyCheckout(): Promise<void> {
  const files = (
    await run(ROOT, 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'])
  ).split('\0');
  for (const file of files)
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(copy, file));
  for (const args of [
    'init -qb main',
    'config user.name smoke',
    'config user.email smoke@localhost',
    'add -A',
    'commit -qm copy',
  ]) {
    await run(copy, 'git', args.split(' '));
  }
}

async function release(): Promise<void> {
  await run(copy, 'pnpm', ['install', '--frozen-lockfile', '--prefer-offline']);
  await run(copy, 'pnpm', ['version-packages']);
  // Every registry setting points at loopback, and the user's own settings, with their tokens, are not read.
  const npmrc = join(copy, '.npmrc');
  writeFileSync(
    npmrc,
    `registry=${registry.url}\n${scopeLine}${registry.url.replace('http:', '')}:_authToken=none\n`,
  );
  await run(copy, 'pnpm', ['release'], {
    npm_config_userconfig: npmrc,
    npm_config_registry: registry.url,
    'npm_config_@netweir:registry': registry.url,
  });
}

async function install(...specs: string[]): Promise<string> {
  const dir = mkdtempSync(join(scratch, 'user-'));
  writeFileSync(join(dir, 'package.json'), '{}');
  writeFileSync(join(dir, '.npmrc'), scopeLine);
  await run(dir, 'npm', ['install', '--no-audit', '--no-fund', ...specs]);
  return dir;
}

/** Each command loads its own dependencies, so each is run. */
async function runCommand(dir: string): Promise<void> {
  const netweir = (...args: string[]): Promise<string> =>
    run(dir, join(dir, 'node_modules/.bin/netweir'), args);
  assert.equal(await netweir('get', site.url('/')), PAGE);
  assert.match(
    await netweir('crawl', site.url('/'), '--depth', '0', '--select', 'heading=h1'),
    /"heading":"Smoke"/,
  );
  await netweir('load', '--report', 'report.html');
  assert(existsSync(join(dir, 'report.html')), 'load wrote no report');
}

/** Runs the tests of the guides that build on several packages, with their examples in a project of their own. */
async function runGuides(): Promise<void> {
  const examples = join(ROOT, 'docs/examples');
  const published = new Set(publicPackages(copy).map(({ name }) => name));
  const { devDependencies } = JSON.parse(readFileSync(join(examples, 'package.json'), 'utf8')) as {
    devDependencies: Record<string, string>;
  };
  const specs = Object.entries(devDependencies).flatMap(([name, range]) => {
    if (!range.startsWith('workspace:')) return `${name}@${range}`;
    return published.has(name) ? name : [];
  });
  const env = { NETWEIR_EXAMPLES_PROJECT: await install(...specs) };
  await run(examples, 'pnpm', ['test', 'api-client', 'testing', 'tracing'], env);
}

try {
  mkdirSync(copy);
  await copyCheckout();
  await runCommand(await install(`git+${pathToFileURL(copy).href}`));
  console.log('ok: the command, from a Git URL');
  await release();
  for (const { name, version, bin, dir: source } of publicPackages(copy)) {
    assert.notEqual(version, '0.0.0', `${name} has no changeset`);
    const dir = await install(`${name}@${version}`);
    for (const file of ['LICENSE', 'README.md'])
      assert(existsSync(join(dir, 'node_modules', name, file)), `${name} has no ${file}`);
    if (bin) {
      await runCommand(dir);
      await run(source, 'pnpm', ['pack', '--out', join(scratch, 'packed.tgz')]);
      await runCommand(await install(join(scratch, 'packed.tgz')));
    } else {
      await runReadmeExample(dir, name, site.url('/'));
    }
    console.log(`ok: ${name}@${version}`);
  }
  const libraries = publicPackages(copy).flatMap(({ name, bin }) => (bin ? [] : name));
  await runInCommonJs(await install(...libraries, ...JEST_TOOLS), libraries, site.url('/'));
  console.log('ok: every package, in a CommonJS project');
  await runGuides();
  console.log('ok: the guides, from installed packages');
} finally {
  registry.close();
  await Promise.all([site.close(), redis.close()]);
  rmSync(scratch, { recursive: true, force: true });
}
