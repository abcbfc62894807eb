// Runs in the network namespace of `fake-internet.ts`. It hands the test a listener for each port,
// and then creates the sandbox, so that the sandbox's proxy lives in this namespace too.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { promisify } from 'node:util';
import { createLocalSandbox, type LocalSandboxSettings } from '../../index.ts';

export type NamespaceRequest = {
  ports: number[];
  settings: LocalSandboxSettings;
  sessionId: string;
};

const { ports, settings, sessionId } = JSON.parse(process.argv[2] ?? '') as NamespaceRequest;
for (const port of ports) {
  const server = createServer();
  await once(server.listen({ port, host: '0.0.0.0' }), 'listening');
  await promisify(done => process.send?.(port, server, undefined, error => done(error, port)))();
  server.close();
}
await createLocalSandbox(settings).createSession({ sessionId });
process.disconnect();
