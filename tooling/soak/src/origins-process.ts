// The servers of a soak. They run in a process of their own, so that the heap and the descriptors that are
// measured are the client's alone.
import { Link, startServer } from '@netweir/test-server';

const PROTOCOLS = ['http', 'h2', 'https', 'h2'] as const;

const servers = await Promise.all(
  Array.from({ length: Number(process.argv[2]) }, (_, i) =>
    startServer({ protocol: PROTOCOLS[i % PROTOCOLS.length]!, host: `127.0.0.${i + 1}` }),
  ),
);
for (const server of servers) {
  // Sends GOAWAY with other streams in flight, then redirects to the real body.
  server.route('/goaway', (request, response) => {
    server.goaway();
    response.writeHead(307, { location: request.url!.replace('/goaway', '/after') }).end();
  });
}
const link = new Link({ rttMs: 20, bytesPerSecond: 20e6 });
const far = await Promise.all(servers.map(({ origin }) => link.to(origin)));
setInterval(() => servers.forEach(({ requests }) => requests.splice(0)), 1000);
process.on('disconnect', () => process.exit());
process.send!({
  origins: servers.map(({ origin }) => origin),
  farOrigins: far.map(({ origin }) => origin),
  ca: servers[1]?.tls.ca,
});
