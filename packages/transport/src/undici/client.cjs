// undici's main entry takes three times as long to load, and replaces the dispatcher of the global fetch.
// This file is CommonJS, because for an `import` Node would first search all of client.js for its exports.

// eslint-disable-next-line @typescript-eslint/no-require-imports
exports.Client = require('undici/lib/dispatcher/client.js');
