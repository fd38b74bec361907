import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { host, useBin } from './run-bin.js';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => [join(folder, 'chromium'), join(folder, 'chromium-browser')])
  .find((path) => existsSync(path));
const OFFLINE = [
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

(executablePath ? describe : describe.skip)('the report in Chromium', () => {
  const { run, serve, path } = useBin();
  let browser;
  beforeAll(async () => {
    const { chromium } = createRequire(import.meta.url)('playwright-core');
    browser = await chromium.launch({
      executablePath,
      args: ['--disable-gpu', '--no-first-run', ...OFFLINE],
    });
  }, 90_000);
  afterAll(() => browser?.close());

  async function open(...args) {
    expect((await run('load', ...args, '--report', 'report.html')).status).toBe(0);
    const page = await browser.newPage();
    const noise = [];
    page.on('console', (message) => noise.push(message.text()));
    page.on('pageerror', (error) => noise.push(error.message));
    page.on('request', (request) => request.isNavigationRequest() || noise.push(request.url()));
    await page.goto(pathToFileURL(path('report.html')).href);
    return { page, noise };
  }

  test('shows the embedded site: rows, phases, a filter, light and dark', async () => {
    const { page, noise } = await open();
    const rows = page.locator('tbody tr:visible');
    const count = await rows.count();
    expect(await page.locator('.summary').innerText()).toContain(`${count} requests`);
    for (const phase of ['queued', 'connect', 'wait', 'download'])
      expect((await page.locator(`tbody i.${phase}`).first().boundingBox()).width).toBeGreaterThan(0);

    await page.getByLabel('Filter').fill('IMAGE failed');
    expect(await rows.allInnerTexts()).toEqual([expect.stringMatching(/kingfisher.*low.*404/s)]);
    await page.getByLabel('Filter').fill('');
    expect(await rows.count()).toBe(count);

    const brightness = async (colorScheme) => {
      await page.emulateMedia({ colorScheme });
      return Number(/\d+/.exec(await page.evaluate('getComputedStyle(document.body).backgroundColor')));
    };
    expect(await brightness('light')).toBeGreaterThan(200);
    expect(await brightness('dark')).toBeLessThan(50);
    expect(noise).toEqual([]);
  });

  test('shows titles, URLs and errors as text', async () => {
    const server = await serve();
    const title = '</title><img src=x>"&amp;';
    const escaped = title.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    host(server, { '/': `<title>${escaped}</title><img src="/a'&amp;lt;b"><img src="/c?redirect=x:<img>">` });
    const { page, noise } = await open(server.url('/'));
    expect(await page.locator('h1').innerText()).toBe(title);
    expect(await page.locator('#r2 .name').innerText()).toBe("/a'&lt;b");
    expect(await page.locator('#r3 .fault').innerText()).toContain('INVALID_URL');
    expect([await page.locator('img').count(), noise]).toEqual([0, []]);
  });
});
