import {
  checkOptions,
  type NetError,
  type NetEvent,
  type NetObserver,
  type OptionRule,
} from '@netweir/core/internal';
import { redactText } from './redact.js';

/** What netweir needs of a logger. Those of `createLogger` and of pino both fit. */
export interface LoggerLike {
  debug(fields: object, message: string): void;
  isLevelEnabled(level: string): boolean;
}

/** Flat values only: headers and error objects would carry credentials past `redactText`. */
type Fields = Record<string, string | number | undefined>;

const LOGGER: OptionRule = {
  expected: 'an object with the methods debug and isLevelEnabled',
  test(value) {
    const { debug, isLevelEnabled } = Object(value) as Record<string, unknown>;
    return typeof debug === 'function' && typeof isLevelEnabled === 'function';
  },
};

/**
 * Logs each event but `progress` at DEBUG, as `request <type>`. The fields are redacted before `logger` sees
 * them. The level is asked for at each event, so a pino logger can change it.
 */
export function logObserver(logger: LoggerLike): NetObserver {
  // What an observer throws is ignored, so a wrong logger would otherwise just stay silent.
  checkOptions({ logger: logger ?? null }, { logger: LOGGER });
  return (event) => {
    if (event.type === 'progress' || !logger.isLevelEnabled('debug')) return;
    const fields: Fields = { id: event.id, url: event.url, ...details(event) };
    for (const name in fields) {
      const value = fields[name];
      if (typeof value === 'string') fields[name] = redactText(value);
    }
    logger.debug(fields, `request ${event.type}`);
  };
}

function details(event: Exclude<NetEvent, { type: 'progress' }>): Fields {
  switch (event.type) {
    case 'queued':
      return { method: event.method, priority: event.priority };
    case 'coalesced':
      return { withId: event.withId };
    case 'started':
      return { priority: event.priority };
    case 'redirected': {
      const { status, url, cacheStatus } = event.response;
      return { status, from: url, location: event.location, cache: cacheStatus };
    }
    case 'retrying':
      return { attempt: event.attempt, delayMs: tenths(event.delayMs), ...errorDetails(event.error, event) };
    case 'headers': {
      const { status, httpVersion, headers, url, cacheStatus } = event.response;
      const contentType = headers.get('content-type') ?? undefined;
      return {
        status,
        httpVersion,
        contentType,
        cache: cacheStatus,
        finalUrl: url === event.url ? undefined : url,
      };
    }
    case 'finished': {
      const { status, receivedBytes, decodedBytes, timings } = event;
      return { status, receivedBytes, decodedBytes, totalMs: tenths(timings.totalMs) };
    }
    case 'failed':
    case 'cancelled':
      return errorDetails(event.error, event);
  }
}

function errorDetails({ code, reason, status, url }: NetError, event: NetEvent): Fields {
  return { code, reason, status, finalUrl: url === event.url ? undefined : url };
}

function tenths(ms: number): number {
  return Math.round(ms * 10) / 10;
}
