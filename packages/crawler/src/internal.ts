// The public names, and those that only netweir's own packages use. The latter may change in any release.
export * from './index.js';
export { originOf } from '@netweir/scheduler/internal';
export { bareUrl } from './bare-url.js';
export { checkSamePlan, describeChanges } from './plan.js';
export { isChallenge } from './answer.js';
export { type AddressConfig, PublicOrigins } from './public-origins.js';
export { removeState } from './embedded/state-file.js';
export { type Lock, lockFile } from './embedded/lock.js';
