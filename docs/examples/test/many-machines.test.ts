import { expect, test } from '@jest/globals';
import { hasProgram, startLinkedSites, startRedis } from '@netweir/test-server';
import { runWith } from './run-example.js';

(hasProgram('redis-server') ? test : test.skip)(
  'two copies of many-machines print each page once',
  async () => {
    const [redis, sites] = await Promise.all([startRedis(), startLinkedSites({ sites: 4, pagesEach: 10 })]);
    try {
      const options = { args: sites.starts, env: { REDIS_URL: redis.url } };
      const runs = await Promise.all([runWith('many-machines', options), runWith('many-machines', options)]);
      const lines = runs.flatMap(({ stdout }) => stdout.split('\n').slice(0, -1));
      expect(lines.sort()).toEqual(sites.urls.map((url) => `200 ${url}`).sort());
    } finally {
      await Promise.all([redis.close(), sites.close()]);
    }
  },
);
