export { type ByteSource, NetError, type NetErrorCode, type Progress } from '@netweir/core';
export { BodyGuard, type BodyLimits } from './body-guard.js';
export { ByteQueue } from './byte-queue.js';
export { ProgressReader, type ProgressReaderOptions } from './progress-reader.js';
