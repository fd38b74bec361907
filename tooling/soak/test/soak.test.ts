import { spawnSync } from 'node:child_process';

test('a short soak has no findings', () => {
  const { stdout, status } = spawnSync(process.execPath, ['--expose-gc', 'dist/main.js', '--short'], {
    encoding: 'utf8',
    timeout: 170_000,
  });
  expect(stdout).toMatch(/\n0 findings\n$/);
  expect(status).toBe(0);
}, 180_000);
