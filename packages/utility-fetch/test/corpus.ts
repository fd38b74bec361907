import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from '@jest/globals';

const corpus = process.env.NETWEIR_CORPUS;

/** A test that needs the public test data, and is skipped without it. */
export const corpusTest = corpus ? test : test.skip;

export function corpusFiles(folder) {
  return readdirSync(join(corpus, folder)).map((name) => ({
    name,
    bytes: readFileSync(join(corpus, folder, name)),
  }));
}

/** Everything about a tree but its parent and sibling links, which are checked on the way. */
export function outline(node, lines = [], depth = 0) {
  const { type, name, data, namespace, attributes } = node;
  lines.push(JSON.stringify([depth, type, name, data, namespace, attributes, node['x-mode']]));
  node.children?.forEach((child, at, all) => {
    const isLinked =
      child.parent === node && child.prev === (all[at - 1] ?? null) && child.next === (all[at + 1] ?? null);
    if (!isLinked) throw new Error(`Broken links below ${name}`);
    outline(child, lines, depth + 1);
  });
  return lines;
}
