import { checkOptions, excerpt, is, type OptionRules } from '@netweir/core/internal';
import { lineWriter, type LogDestination, type WriteLine } from './destination.js';
import { FieldFormatter, isError, toProperties } from './fields.js';
import { LEVELS, type LogLevel, parseLevel } from './levels.js';
import { formatText } from './logfmt.js';

export interface LoggerOptions {
  /** The least level that is written, in any letter case. Default: `NETWEIR_LOG_LEVEL`, or else `info`. */
  readonly level?: LogLevel | Uppercase<LogLevel> | undefined;
  /** Fields for every record. Default: none. */
  readonly fields?: object | undefined;
  /** Default `process.stderr`. A record that it fails to take is dropped. */
  readonly destination?: LogDestination | undefined;
}

/** Writes one record, and never throws. An error in place of the fields becomes the field `err`. */
export interface LogMethod {
  (message: string): void;
  (fields: object, message?: string): void;
}

export interface Logger {
  readonly debug: LogMethod;
  readonly info: LogMethod;
  readonly warn: LogMethod;
  readonly error: LogMethod;
  /** A logger that adds `fields`, as they are now, to each record. The latest field of a name wins. */
  child(this: void, fields: object): Logger;
  isLevelEnabled(this: void, level: string): boolean;
}

/** The text of each bound field, by name. */
type Bindings = ReadonlyMap<string, string>;

const LEVEL_CHOICES = `one of ${LEVELS.join(', ')}`;

const RULES: OptionRules<LoggerOptions> = {
  level: {
    expected: LEVEL_CHOICES,
    test: (value) => typeof value === 'string' && parseLevel(value) !== undefined,
  },
  fields: is.object,
  destination: {
    expected: 'an object with a write method',
    test: (value) => is.object.test(value) && typeof (value as LogDestination).write === 'function',
  },
};

/** A program may make many loggers, and should hear of a bad setting once. */
let reportedSetting: string | undefined;

/** Makes a logger that writes one `key=value` line for each record. */
export function createLogger(options: LoggerOptions = {}): Logger {
  checkOptions(options, RULES);
  const setting = options.level ?? (process.env.NETWEIR_LOG_LEVEL?.trim() || 'info');
  const level = parseLevel(setting);
  const enabled = LEVELS.slice(LEVELS.indexOf(level ?? 'info'), LEVELS.indexOf('silent'));
  const write = lineWriter(options.destination ?? process.stderr);
  const logger = makeLogger(enabled, write, bind(new Map(), options.fields ?? {}));
  if (level === undefined && setting !== reportedSetting) {
    reportedSetting = setting;
    logger.warn(`NETWEIR_LOG_LEVEL must be ${LEVEL_CHOICES}, not '${excerpt(setting)}'; using info`);
  }
  return logger;
}

function disabled(): void {}

function makeLogger(enabled: readonly string[], write: WriteLine, bindings: Bindings): Logger {
  const boundText = [...bindings.values()].join('');

  function formatFields(fields: object): string {
    const properties = toProperties(fields);
    const formatter = new FieldFormatter();
    let text = '';
    for (const name of Object.keys(properties)) {
      if (bindings.has(name)) return [...bind(bindings, fields).values()].join('');
      text += formatter.field(properties, name);
    }
    return boundText + text;
  }

  function method(level: LogLevel): LogMethod {
    if (!enabled.includes(level)) return disabled;
    const label = ` level=${level.toUpperCase()} msg=`;
    return (first: unknown, second?: unknown) => {
      // Plain JavaScript callers also write `(message, fields)`, which loses nothing here.
      const fieldsFirst = is.object.test(first) || first == null;
      const fields = fieldsFirst ? first : second;
      const message = fieldsFirst ? second : first;
      let fieldText = boundText;
      try {
        if (is.object.test(fields)) fieldText = formatFields(fields);
      } catch {
        fieldText += ' fields=[unreadable]';
      }
      try {
        write(`time=${timestamp()}${label}${formatMessage(message ?? fields)}${fieldText}\n`);
      } catch {
        // There is nowhere left to report it.
      }
    };
  }

  return {
    debug: method('debug'),
    info: method('info'),
    warn: method('warn'),
    error: method('error'),
    child(fields) {
      checkOptions<LoggerOptions>({ fields }, RULES);
      return makeLogger(enabled, write, bind(bindings, fields ?? {}));
    },
    isLevelEnabled: (level) => enabled.includes(level.toLowerCase()),
  };
}

function bind(bindings: Bindings, fields: object): Bindings {
  const properties = toProperties(fields);
  const formatter = new FieldFormatter();
  const merged = new Map(bindings);
  for (const name of Object.keys(properties)) merged.set(name, formatter.field(properties, name));
  return merged;
}

/** An error stands for its message; any other object is no message. */
function formatMessage(message: unknown): string {
  try {
    if (typeof message === 'string') return formatText(message);
    if (isError(message)) return formatText(String((message as Error).message));
    return formatText(['number', 'bigint', 'boolean'].includes(typeof message) ? String(message) : '');
  } catch {
    return '[unreadable]';
  }
}

let stampedAt = NaN;
let stamp = '';

/** Formatting a date costs more than the rest of a record, so records of one millisecond share the text. */
function timestamp(): string {
  const now = Date.now();
  if (now !== stampedAt) stamp = new Date((stampedAt = now)).toISOString();
  return stamp;
}
