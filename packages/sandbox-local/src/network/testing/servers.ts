import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo, Server } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { temporaryDirectory } from '../../testing/helpers.ts';
import { openAuthority } from '../proxy/authority.ts';

/** A TLS server for any name, with an authority of its own, as a company's servers have. */
export async function createTlsServer(
  listener: RequestListener,
): Promise<{ server: Server; caFile: string }> {
  const directory = await temporaryDirectory();
  const authority = await openAuthority(join(directory, 'authority.json'));
  const caFile = join(directory, 'ca.pem');
  await writeFile(caFile, authority.certificate);
  const server = createServer(
    {
      SNICallback: (name, done) =>
        void authority.contextFor(name).then(context => done(null, context), done),
    },
    listener,
  );
  return { server, caFile };
}

/** Gives the port. The server closes with the test. */
export async function listenOnLoopback(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}
