// The public names, and those that only netweir's own packages use. The latter may change in any release.
export * from './index.js';
export { BODY_STORE_RULES } from './body-store.js';
export type { ReaderOwner, ReaderSeat } from './cursors.js';
