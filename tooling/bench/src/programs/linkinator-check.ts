// The job of `netweir check --offline --format jsonl URL`, done by linkinator.
import { check, LinkState } from 'linkinator';

const path = process.argv[2]!;
const { origin } = new URL(path);
const { links } = await check({
  path,
  recurse: true,
  checkCss: true,
  checkFragments: true,
  linksToSkip: (link) => Promise.resolve(!link.startsWith(`${origin}/`)),
});
const broken = new Set(links.filter(({ state }) => state === LinkState.BROKEN).map(({ url }) => url));
for (const url of broken) console.log(JSON.stringify({ url }));
