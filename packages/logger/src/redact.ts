/** What stands in place of a secret. */
export const REDACTED = '[redacted]';

const SECRET_PART =
  /authori[sz]ation|auth$|cookie|passw|passphrase|secret|token|credential|signature|[cx]srf|session$|(?:api|access|private|subscription)[\W_]?key|sess(?:ion)?[\W_]?id/i;
/** These count only as whole words: `author` and `passed` are no secrets. */
const SECRET_WORD = /(?<![a-z])(?:auth|bearer|jwt|pass|pwd|sig)(?![a-z])/i;
const CAMEL_HUMP = /(?<=[a-z])(?=[A-Z])/g;
/** Ordinary as fields, but an API key or an OAuth code in a URL. */
const SECRET_IN_QUERY = /^[?&#](?:key|code)$/i;

/** Whether a field, header or parameter of this name holds a credential. */
export function isSecretName(name: string): boolean {
  return SECRET_PART.test(name) || SECRET_WORD.test(name.replace(CAMEL_HUMP, ' '));
}

// Servers choose some of this text, so each pattern below must run in linear time.

/** The second branch takes a password with an unescaped `/`, `?`, `#` or space, where the colon starts no port. */
const USERINFO = /\/\/(?:[^\s/?#]*@|[^\s/?#@:[]*:(?!\d+[\s/?#"',)])[^@\n]{0,256}@(?:[^\s/?#]*@)?)/g;
const HEADER_LINE = /((?:authorization|cookie|api-key): ?)[^\r\n]+/gi;
/** `name=` or JSON's `name":`. */
const NAME = /(?<![\w.%[\]-])([\w.%[\]-]+)(?:=|": ?)/g;
const VALUE = /"[^]*?(?:(?<!\\)"|$)|[^\s&#"]*/y;
const ESCAPED_URL_MARK = /%(?:40|3d)/i;
const MAX_URL_NESTING = 3;

/** Hides URL userinfo, credential header lines, and the values of secret parameters, anywhere in `text`. */
export function redactText(text: string): string {
  return redactNested(text, 0);
}

function redactNested(text: string, nesting: number): string {
  if (text.includes('@')) text = text.replace(USERINFO, `//${REDACTED}@`);
  if (text.includes(':')) text = text.replace(HEADER_LINE, `$1${REDACTED}`);
  return text.includes('=') || text.includes('":') ? redactParameters(text, nesting) : text;
}

function redactParameters(text: string, nesting: number): string {
  let result = '';
  let copied = 0;
  let searched = 0;
  let start = 0;
  for (;;) {
    NAME.lastIndex = Math.max(start, copied);
    const match = NAME.exec(text);
    if (!match) return result + text.slice(copied);
    const { 1: name = '', index } = match;
    start = NAME.lastIndex;
    const secret = isSecretName(unescapeAscii(name)) || SECRET_IN_QUERY.test(text.charAt(index - 1) + name);
    // A value such as `a=b=c` has been searched once already, as a whole.
    if (!secret && start < searched) continue;
    VALUE.lastIndex = start;
    const value = VALUE.exec(text)?.[0] ?? '';
    searched = start + value.length;
    if (value === '' || !(secret || hidesSecret(value, nesting))) continue;
    result += text.slice(copied, start) + REDACTED;
    // Error messages end with a URL in brackets.
    copied = value.endsWith(')') ? searched - 1 : searched;
  }
}

/** Whether `value` is an escaped URL with credentials of its own, as in `?next=https%3A%2F%2Fu%3Ap%40host`. */
function hidesSecret(value: string, nesting: number): boolean {
  if (nesting >= MAX_URL_NESTING || !ESCAPED_URL_MARK.test(value)) return false;
  const inner = unescapeAscii(value);
  return redactNested(inner, nesting + 1) !== inner;
}

/** `decodeURIComponent` would throw on a malformed escape, and only ASCII matters here. */
function unescapeAscii(text: string): string {
  if (!text.includes('%')) return text;
  return text.replace(/%([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}
