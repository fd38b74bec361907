// The servers of a soak. They run in a process of their own, so that the heap and the descriptors that are
// measured are the client's alone.
import { startServer } from '@netweir/test-server';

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
setInterval(() => servers.forEach(({ requests }) => requests.splice(0)), 1000);
process.on('disconnect', () => process.exit());
process.send!({ origins: servers.map(({ origin }) => origin), ca: servers[1]?.tls.ca });
