import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import ts from 'typescript';

/** Two files may know each other, as a connection and its request do. */
const MAX_FILES = 2;

/** The TypeScript files that a source imports by a relative path, types and lazy imports included. */
function importsOf(file, text) {
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => resolve(dirname(file), fileName).replace(/\.js$/, '.ts'))
    .filter((imported) => existsSync(imported));
}

const importsOnDisk = new Map();

function readImports(file) {
  const text = readFileSync(file, 'utf8');
  if (importsOnDisk.get(file)?.text !== text) importsOnDisk.set(file, { text, files: importsOf(file, text) });
  return importsOnDisk.get(file).files;
}

/** All that can be reached from `start`, itself included. */
function reach(start, next) {
  const found = new Set([start]);
  for (const file of found) for (const other of next(file)) found.add(other);
  return found;
}

/** The files that `file` imports and that import it, directly or not, and `file` itself. */
function circleOf(file, text) {
  const graph = new Map([[file, importsOf(file, text)]]);
  const below = reach(file, (one) => graph.get(one) ?? graph.set(one, readImports(one)).get(one));
  return reach(file, (one) => [...below].filter((other) => graph.get(other).includes(one)));
}

export const importCircles = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    Program(node) {
      const circle = circleOf(context.filename, context.sourceCode.text);
      if (circle.size <= MAX_FILES) return;
      const names = [...circle].map((file) => basename(file)).join(', ');
      context.report({ node, message: `These files import each other in a circle: ${names}.` });
    },
  }),
};
