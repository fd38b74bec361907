import { download, Fetcher, NetError } from '@netweir/scheduler';

const [url, path, integrity] = process.argv.slice(2);
const interrupt = new AbortController();
process.once('SIGINT', () => interrupt.abort());

try {
  const { bytes } = await download(new Fetcher(), url, path, {
    integrity, // optional: "sha256-<base64>"
    signal: interrupt.signal,
    onProgress: ({ receivedBytes, totalBytes }) =>
      process.stderr.write(`\r${receivedBytes} of ${totalBytes ?? '?'} bytes`),
  });
  console.log(`\nsaved ${bytes} bytes`);
} catch (error) {
  if (!(error instanceof NetError)) throw error;
  console.error(`\n${error.code}: ${error.message}`);
  process.exitCode = 1;
}
