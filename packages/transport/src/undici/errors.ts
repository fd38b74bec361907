/** Whether undici refused to send the request. */
export function isInvalidRequest(error: Error): boolean {
  return error.name === 'InvalidArgumentError';
}

/** Whether undici's parser refused the reply. It does so too when the socket ends in the middle of one. */
export function isParseError(error: Error): boolean {
  return error.name === 'HTTPParserError';
}
