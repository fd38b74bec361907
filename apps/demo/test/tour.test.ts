import { stripVTControlCharacters } from 'node:util';
import { expect, test } from '@jest/globals';
import { closedPort } from '@netweir/test-server';
import { hasTerminal, useBin } from './run-bin.js';

const { run, start, onTerminal } = useBin();

test('with no arguments, tabs load, one closes and one repeats, whatever proxy the environment names', async () => {
  const { status, stdout, stderr } = await start([], { http_proxy: `http://127.0.0.1:${await closedPort()}` })
    .done;
  expect([status, stderr]).toEqual([0, '']);
  const [, requests, hits] = /(\d+) requests made, (\d+) hits/.exec(stdout).map(Number);
  expect(stdout.match(/^ ?\d+ [A-D] /gm)).toHaveLength(requests);
  expect(hits).toBeLessThan(requests);
  expect(new Set(stdout.match(/[ABC](?= +\/\S+ +\w+ +stop )/g))).toEqual(new Set('C'));
  expect(stdout).toMatch(/ =\d+ /);
  expect(stdout).toMatch(/ D +\/weirs +high +200 +304 /);
  expect(stdout).toMatch(/ D +\/css\/site.css +high +200 +hit /);
  expect(stdout).toMatch(/netweir load.*\n.*netweir crawl/);
  expect(stdout).toBe(stripVTControlCharacters(stdout));
});

test('the slots that are drawn follow --per-origin', async () => {
  const [, slots] = /slots in use (\d+)/.exec((await run('tour', '--per-origin', '2')).stdout);
  expect(Math.max(...[...slots].map(Number))).toBe(2);
});

test('only the tour of a clone says where the command is', async () => {
  const hint = 'node apps/demo/bin/netweir.js';
  expect((await start([], { npm_package_name: 'netweir' }).done).stdout).toContain(hint);
  expect((await start([], { npm_package_name: 'other' }).done).stdout).not.toContain(hint);
});

test('a misspelt command starts no tour', async () => {
  expect(await run('lod')).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('load') });
});

(hasTerminal ? test : test.skip)('it is in colour on a terminal, and fits 80 columns', async () => {
  const { stdout } = await onTerminal().done;
  const text = stripVTControlCharacters(stdout);
  expect(text).not.toBe(stdout);
  expect(Math.max(...text.split('\r\n').map((line) => line.length))).toBe(80);
});
