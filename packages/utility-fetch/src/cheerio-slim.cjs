// CommonJS, because a getter cannot wait for `import()`, and a bundler follows `require` but not `createRequire`.
// It is imported as `#cheerio-slim`, which keeps it out of this package's own build.
let slim;

// eslint-disable-next-line @typescript-eslint/no-require-imports
exports.cheerioSlim = () => (slim ??= require('cheerio/slim'));
