export type { LogDestination } from './destination.js';
export type { LogLevel } from './levels.js';
export { logObserver, type LoggerLike } from './log-observer.js';
export { createLogger, type Logger, type LoggerOptions, type LogMethod } from './logger.js';
export { isSecretName, REDACTED, redactText } from './redact.js';
