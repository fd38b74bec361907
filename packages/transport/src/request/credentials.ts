/** The headers that say who a request is from. They never follow a redirect to another origin. */
export const CREDENTIAL_HEADERS: readonly string[] = ['authorization', 'cookie', 'x-api-key', 'api-key'];

/** The bytes that a URL's percent-encoded user or password stands for. */
export function credentialBytes(encoded: string): Buffer {
  const latin1 = encoded.replace(/%([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  return Buffer.from(latin1, 'latin1');
}

/** The `Basic` header value for the credentials in a URL, if it has any. */
export function basicCredentials({ username, password }: URL): string | undefined {
  if (username === '' && password === '') return undefined;
  return `Basic ${credentialBytes(`${username}:${password}`).toString('base64')}`;
}
