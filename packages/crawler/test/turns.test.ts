import { expect, test } from '@jest/globals';
import { EmbeddedFrontier } from '../src/embedded/embedded-frontier.js';
import { collect, links, site } from './harness.js';

test('a turn that was lost unnoticed sends no further request', async () => {
  const log = [];
  let isLost = false;
  const page = (request) => (log.push(request.url), links('/1', '/2'));
  const server = await site({ '/': page, '/1': (request) => ((isLost = true), page(request)), '/2': page });
  // As in a process that wakes from a freeze, the first turn's signal is aborted only once it is asked.
  class LosesFirstTurn extends EmbeddedFrontier {
    async take(signal) {
      const turn = await super.take(signal);
      if (turn === undefined) return undefined;
      log.push('turn');
      if (isLost) return turn;
      const lost = new AbortController();
      return { ...turn, signal: lost.signal, isHeld: () => (isLost && lost.abort(), !isLost) };
    }
  }
  const { paths } = await collect(server.url(), { frontier: new LosesFirstTurn(), perOrigin: 1 });
  expect(paths).toContain('/2');
  expect(log.slice(0, 4)).toEqual(['turn', '/', '/1', 'turn']);
});
