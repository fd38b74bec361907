export { type ByteSource, type Flow, NetError, type NetErrorCode } from '@netweir/core';
export type { BodyReader } from './body-reader.js';
export { BodyStore, type BodyStoreOptions } from './body-store.js';
export type { SharedBodyOptions, SubscribeOptions } from './options.js';
export { SharedBody } from './shared-body.js';
