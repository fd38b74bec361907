import { readdirSync, readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { isAbsolute, join } from 'node:path';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

/** Whether `id` names a dependency or a built-in module, and not a file of the package that is being built. */
export function isPackageImport(id) {
  return !id.startsWith('.') && !id.startsWith('src/') && !isAbsolute(id);
}

/**
 * A rolldown plugin for a CommonJS build. A dependency that comes only as an ES module is copied in, with all that it
 * imports, and their licences are written beside the build. Every other dependency stays outside.
 */
export function embedEsmOnly() {
  return {
    name: 'embed-esm-only',
    resolveId(id, importer) {
      if (isBuiltin(id)) return { id, external: true };
      if (!isPackageImport(id) || PACKAGE_FOLDER.test(importer)) return null;
      return id.startsWith('@netweir/') || hasCommonJs(id, importer) ? { id, external: true } : null;
    },
    generateBundle(_options, bundle) {
      const files = Object.values(bundle).flatMap((chunk) => chunk.moduleIds ?? []);
      const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []));
      if (folders.size === 0) return;
      const source = [...folders].map(licenceOf).sort().join('\n\n');
      // pnpm leaves our own licence out of a package that has a file with "license" in its name.
      this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-NOTICES.txt', source });
    },
  };
}

function hasCommonJs(id, importer) {
  const file = createRequire(importer).resolve(id);
  if (!file.endsWith('.js')) return !file.endsWith('.mjs');
  for (let folder = join(file, '..'); ; folder = join(folder, '..')) {
    if (readdirSync(folder).includes('package.json')) return manifestIn(folder).type !== 'module';
  }
}

function licenceOf(folder) {
  const { name, version } = manifestIn(folder);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file, so it cannot be copied into the CommonJS build`);
  return `${name} ${version}\n\n${readFileSync(join(folder, file), 'utf8')}`;
}

function manifestIn(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}
