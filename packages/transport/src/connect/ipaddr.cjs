// CommonJS, because for an `import` Node would first search all of ipaddr.js for its exports.

// eslint-disable-next-line @typescript-eslint/no-require-imports
exports.ipaddr = require('ipaddr.js');
