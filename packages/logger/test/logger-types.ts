// Type-checked by log-observer.test.ts, and never run.
import { pino } from 'pino';
import { createLogger, type LoggerLike } from '../src/index.js';

export const loggers: LoggerLike[] = [pino(), pino().child({ a: 1 }), createLogger()];

// @ts-expect-error The console cannot say whether a level is enabled.
export const refused: LoggerLike = console;
