// The root's `prepare` script. When npm installs this repository from a Git URL, it builds the `netweir` command
// into `bundle/`, with the dependencies that the lockfile names. In any other install it does nothing.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';

const { INIT_CWD = '.', npm_config_user_agent: agent = '' } = process.env;
// npm runs `prepare` twice in its clone: for an install of its own there, and then for the user's, which began elsewhere.
const beganElsewhere = !`${realpathSync(INIT_CWD)}${sep}`.startsWith(`${realpathSync('.')}${sep}`);

if (agent.startsWith('npm/') && beganElsewhere) {
  // Settings of the user's install, such as `--global` or `--omit=dev`, are not meant for this build.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|npm_config_(global|location|prefix|omit|production))$/i.test(name),
  );
  const env = { ...Object.fromEntries(inherited), CI: 'true' };
  const pnpm = (args) => execSync(`npx -y pnpm@10 ${args}`, { env, stdio: ['ignore', 2, 2] });
  pnpm('install --frozen-lockfile --ignore-scripts --filter netweir --filter @netweir/demo...');
  pnpm('--filter-prod @netweir/demo... run build');
  // npm packs neither symbolic nor hard links.
  const plainFiles = '--config.node-linker=hoisted --config.package-import-method=copy';
  pnpm(`--filter @netweir/demo deploy --legacy --prod --ignore-scripts ${plainFiles} bundle`);
}
