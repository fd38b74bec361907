import { fork } from 'node:child_process';
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { findings } from './findings.js';
import { manyOrigins } from './many-origins.js';
import { mixedLoad } from './mixed-load.js';

const { values } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, short: { type: 'boolean', default: false } },
});
const { short } = values;

for (const event of ['uncaughtException', 'unhandledRejection', 'warning']) {
  process.on(event, (error: Error) => findings.push(`${event}: ${error.stack}`));
}
// A run that stops before its last line has failed.
process.exitCode = 1;

const servers = fork(new URL('origins-process.js', import.meta.url), [short ? '8' : '50']);
servers.on('exit', (code, signal) => {
  if (servers.killed) return;
  console.log(`The servers' process ended with ${signal ?? code}`);
  process.exit(1);
});
try {
  const [{ origins, farOrigins, ca }] = (await once(servers, 'message')) as [
    { origins: string[]; farOrigins: string[]; ca: string },
  ];
  await mixedLoad(origins, ca, short ? 4000 : 200_000, Number(values.seed));
  console.log('Over a slow link:');
  await mixedLoad(farOrigins, ca, short ? 1000 : 40_000, Number(values.seed));
  await manyOrigins(origins[0]!, short ? 1200 : 5000, !short);
} finally {
  servers.kill();
}
for (const finding of findings.slice(0, 30)) console.log(finding);
console.log(`${findings.length} findings`);
if (findings.length === 0) process.exitCode = 0;
