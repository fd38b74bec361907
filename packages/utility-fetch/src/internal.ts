// The public names, and those that only netweir's own packages use. The latter may change in any release.
export * from './index.js';
export { decodeText } from './decode-text.js';
