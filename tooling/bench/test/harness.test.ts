import { expect, test } from '@jest/globals';
import { faster } from '../src/harness/benchmark.js';
import { hottestFunctions } from '../src/harness/profile.js';
import { report } from '../src/harness/report.js';
import { runRounds } from '../src/harness/rounds.js';
import { judge, medians, regressions } from '../src/harness/verdicts.js';

const TWICE = faster('ours', 'peer', 2);
const NEAR = { label: 'ms', of: ['ours', 'totalMs'], minus: ['peer', 'totalMs'], bound: 'at most', goal: 15 };

const atRatio = (ratio) => judge([TWICE], { ours: { rate: 10 * ratio }, peer: { rate: 10 } });
const atDifference = (ms) => judge([NEAR], { ours: { totalMs: 100 + ms }, peer: { totalMs: 100 } });

test('takes the median of each metric by itself, in numeric order', () => {
  const samples = [
    { rate: 100, cpuUs: 1 },
    { rate: 9, cpuUs: 2 },
    { rate: 20, cpuUs: 30 },
  ];
  expect(medians(samples)).toEqual({ rate: 20, cpuUs: 2 });
  expect(medians([...samples, { rate: 30, cpuUs: 4 }])).toEqual({ rate: 25, cpuUs: 3 });
});

test('marks a ratio or a difference as met or missed', () => {
  expect([...atRatio(2), ...atRatio(1.9), ...atDifference(15), ...atDifference(16)]).toMatchObject([
    { value: 2, met: true },
    { value: 1.9, met: false },
    { value: 15, met: true },
    { value: 16, met: false },
  ]);
});

test('skips a target whose peer was not run, and misses one whose figure is absent', () => {
  expect(judge([TWICE], { ours: { rate: 1 } })).toEqual([]);
  const verdicts = judge([TWICE], { ours: { rate: 1 }, peer: {} });
  expect(verdicts).toMatchObject([{ met: false }]);
  expect(regressions(verdicts, { 'ours / peer': 1 })).toHaveLength(1);
});

test('the check fails well under the record, even above the goal, and without a record', () => {
  const recorded = { 'ours / peer': 4 };
  expect(regressions(atRatio(3.1), recorded)).toEqual([]);
  expect(regressions(atRatio(2.9), recorded)).toEqual(['ours / peer is 2.90, and was recorded at 4']);
  expect(regressions(atRatio(9), undefined)).toEqual([expect.stringContaining('no recorded value')]);
});

test('the check fails on a cost that rises, with room for noise around zero', () => {
  expect(regressions(atDifference(3), { ms: -1 })).toEqual([]);
  expect(regressions(atDifference(6), { ms: -1 })).toHaveLength(1);
  expect(regressions(atDifference(75), { ms: 60 })).toEqual([]);
  expect(regressions(atDifference(85), { ms: 60 })).toHaveLength(1);
});

test('interleaves the rounds, and keeps no figure of a contender that fails in one', async () => {
  let order = '';
  const failure = { isWrongResult: true, message: 'wrong' };
  const jobs = [...'abc'].map((contender) => ({ contender }));
  const { samples, failures } = await runRounds(jobs, 3, async ({ contender }) => {
    order += contender;
    return order === 'abcb' ? { failure } : { rows: { [contender]: { rate: order.length } } };
  });
  expect(order).toBe('abcbcaca');
  expect(Object.fromEntries(samples)).toEqual({
    a: [{ rate: 1 }, { rate: 6 }, { rate: 8 }],
    c: [{ rate: 3 }, { rate: 5 }, { rate: 7 }],
  });
  expect([...failures]).toEqual([['b', failure]]);
});

test('reports medians, spread and verdicts as Markdown', () => {
  const samples = new Map([['ours', [{ rate: 900 }, { rate: 1100 }, { rate: 1000 }]]]);
  expect(report({ name: 'n', title: 'T', unit: 'Ops/s' }, samples, atRatio(1.5), true)).toBe(`### n

T.

| Contender | Ops/s | Spread |
| --------- | ----: | -----: |
| ours      | 1,000 |    20% |

| Target      | Measured |        Goal | Result |
| ----------- | -------: | ----------: | -----: |
| ours / peer |     1.5x | at least 2x | MISSED |
`);
});

test('adds up the self time of a function over all its callers', () => {
  const node = (id, functionName) => ({ id, callFrame: { functionName, url: 'x.js', lineNumber: 0 } });
  const nodes = [node(1, 'once'), node(2, 'twice'), node(3, 'twice')];
  const lines = hottestFunctions({ nodes, samples: [1, 2, 3, 1], timeDeltas: [0, 40, 30, 30] });
  expect(lines).toBe('   60.0%  twice  x.js:1\n   40.0%  once  x.js:1');
});
