export { type ByteSource, NetError, type NetErrorCode, type Progress } from '@netweir/core';
export { BodyGuard, type BodyLimits } from './body-guard.js';
export { ByteQueue } from './byte-queue.js';
export { sizeCap, tooLarge, totalTimeout } from './limit-errors.js';
export { ProgressReader, type ProgressReaderOptions } from './progress-reader.js';
