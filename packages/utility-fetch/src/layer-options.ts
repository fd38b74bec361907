import { layerHeaders } from '@netweir/core/internal';
import { type BeforeSend, both, type FetchOptions } from '@netweir/scheduler/internal';

export type Values = { -readonly [Name in keyof FetchOptions]: FetchOptions[Name] } & Record<string, unknown>;

/** The options that a client acts on itself. The `Fetcher` gets the rest. */
const OWN_OPTIONS = new Set([
  'url',
  'baseUrl',
  'params',
  'throwHttpErrors',
  'logger',
  'concurrency',
  'fetcher',
]);

/** Copies the options that are meant for the `Fetcher`. `undefined` is "not set", and leaves a default alone. */
export function assignGiven(target: Values, options: object): Values {
  for (const name in options) {
    const value = (options as Values)[name];
    if (value !== undefined && !OWN_OPTIONS.has(name)) target[name] = value;
  }
  return target;
}

/** A request's options over its client's, by the rules of a `Fetcher`: headers and hooks add up, and the rest replace. */
export function layerOptions(client: FetchOptions, request: FetchOptions): Values {
  const options = assignGiven({ ...client }, request);
  if (client.headers && (request.headers ?? request.userAgent) !== undefined)
    options.headers = layerHeaders(client.headers, { 'user-agent': request.userAgent }, request.headers);
  if (client.sensitiveHeaders && request.sensitiveHeaders)
    options.sensitiveHeaders = [...client.sensitiveHeaders, ...request.sensitiveHeaders];
  if (client.middleware && request.middleware)
    options.middleware = [...client.middleware, ...request.middleware];
  if (client.beforeSend && request.beforeSend && client.beforeSend !== request.beforeSend)
    options.beforeSend = inTurn(client.beforeSend, request.beforeSend);
  if (client.onUploadProgress)
    options.onUploadProgress = both(client.onUploadProgress, request.onUploadProgress);
  return options;
}

/** An object that either hook returns is passed on, as the transport refuses a hook that returns new headers. */
function inTurn(first: BeforeSend, second: BeforeSend): BeforeSend {
  return async (hop) => {
    const results = [await first(hop), await second(hop)];
    return results.find((result) => typeof result === 'object' && result !== null && result !== hop);
  };
}
