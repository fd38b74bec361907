import { spawnSync } from 'node:child_process';
import { hasProgram } from '@netweir/test-server';

(hasProgram('redis-server') ? test : test.skip)(
  'a short crawl on four processes, with kills, a freeze and a Redis restart, has no findings',
  () => {
    const { stdout, status } = spawnSync(process.execPath, ['dist/many-machines/main.js', '--short'], {
      encoding: 'utf8',
      timeout: 170_000,
    });
    expect(stdout).toMatch(/\n0 findings\n$/);
    expect(status).toBe(0);
  },
  180_000,
);
