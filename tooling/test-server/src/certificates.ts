/** PEM texts. `ca` signed both the server's and the client's certificate. */
export interface Certificates {
  readonly ca: string;
  readonly cert: string;
  readonly key: string;
  readonly client: { readonly cert: string; readonly key: string };
}

const DAY_MS = 86_400_000;
const DNS_NAME = 2;
const IP_ADDRESS = 7;

let made: Promise<Certificates> | undefined;

/** Certificates for localhost, `*.netweir.test`, ::1 and 127.0.0.1 to 127.0.0.64, made on first use. */
export function certificates(): Promise<Certificates> {
  return (made ??= make());
}

async function make(): Promise<Certificates> {
  const { generate } = await import('selfsigned');
  const named = (value: string): { name: string; value: string }[] => [{ name: 'commonName', value }];
  const common = {
    keyType: 'ec',
    algorithm: 'sha256',
    notBeforeDate: new Date(Date.now() - DAY_MS),
  } as const;
  const root = await generate(named('netweir test CA'), {
    ...common,
    extensions: [
      { name: 'basicConstraints', cA: true, critical: true },
      { name: 'keyUsage', keyCertSign: true, critical: true },
    ],
  });
  const ca = { key: root.private, cert: root.cert };
  const addresses = ['::1', ...Array.from({ length: 64 }, (_, i) => `127.0.0.${i + 1}`)];
  const server = await generate(named('netweir test server'), {
    ...common,
    ca,
    extensions: [
      { name: 'extKeyUsage', serverAuth: true },
      {
        name: 'subjectAltName',
        altNames: [
          { type: DNS_NAME, value: 'localhost' },
          { type: DNS_NAME, value: '*.netweir.test' },
          ...addresses.map((ip) => ({ type: IP_ADDRESS, ip }) as const),
        ],
      },
    ],
  });
  const client = await generate(named('netweir test client'), {
    ...common,
    ca,
    extensions: [{ name: 'extKeyUsage', clientAuth: true }],
  });
  return {
    ca: root.cert,
    cert: server.cert,
    key: server.private,
    client: { cert: client.cert, key: client.private },
  };
}
