/** Takes one whole line, with its newline, per record. Any writable stream fits. */
export interface LogDestination {
  write(line: string): unknown;
}

export type WriteLine = (line: string) => void;

function ignore(): void {}

/**
 * A stream reports a failed write, such as to a closed pipe, as an `error` event that would end the process.
 * The write's callback comes first, so only a stream that has failed gets a listener from here.
 */
export function lineWriter(destination: LogDestination): WriteLine {
  if (!isStream(destination)) return (line) => void destination.write(line);
  const afterWrite = (error?: Error | null): void => {
    if (error) destination.off('error', ignore).on('error', ignore);
  };
  return (line) => void destination.write(line, afterWrite);
}

function isStream(destination: LogDestination): destination is NodeJS.WritableStream {
  return 'on' in destination && 'off' in destination;
}
