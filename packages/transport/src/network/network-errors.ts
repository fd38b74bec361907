import { callbackThrew, describeCause, NetError, type NetErrorCode } from '@netweir/core/internal';

/** What the codes of Node and undici mean, where they come before any reply. */
const CODES: readonly [RegExp, NetErrorCode][] = [
  [/^(ENOTFOUND|EAI_)/, 'DNS'],
  [/^(UND_ERR_CONNECT_TIMEOUT|ETIMEDOUT)$/, 'CONNECT_TIMEOUT'],
  [/^UND_ERR_HEADERS_TIMEOUT$/, 'HEADERS_TIMEOUT'],
  [/^(ECONNREFUSED|EHOSTUNREACH|ENETUNREACH)$/, 'CONNECT'],
  [/^(ECONNRESET|EPIPE|UND_ERR_SOCKET)$/, 'RESET'],
  [/CERT|^ERR_(SSL|TLS)_|^UNABLE_TO_/, 'TLS'],
  [/^HPE_/, 'PROTOCOL'],
];

/** What a `network` function, or the body that it gave, threw, as the error that a socket would have given. */
export function networkError(thrown: unknown, replied: boolean): NetError {
  const { name, message, cause = thrown } = Object(thrown) as Error;
  if (thrown instanceof NetError) return thrown;
  if (cause instanceof NetError) return cause;
  const failed = (code: NetErrorCode): NetError =>
    new NetError(code, `\`network\` failed: ${describeCause(cause)}`, { cause });
  const code = String((Object(cause) as NodeJS.ErrnoException).code);
  if (replied) return failed(/^(Z_|ERR__ERROR_)/.test(code) ? 'DECODE' : 'TRUNCATED');
  const known = CODES.find(([pattern]) => pattern.test(code));
  if (known) return failed(known[1]);
  // This is how `fetch` and its mocks report a network error. Any other throw is a fault in the function.
  const isFetchError = name === 'TypeError' && /^(fetch failed|failed to fetch|network error)/i.test(message);
  return isFetchError ? failed('RESET') : callbackThrew('network', thrown);
}
