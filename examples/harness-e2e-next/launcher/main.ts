// Runs the app until Ctrl-C, and then stops the sandboxes that its chats have left running.
import { once } from 'node:events';
import { messageOf } from '../shared/errors.ts';
import { startBackend } from './backend.ts';
import { isPortFree, spawnServer, urlOf } from './next-server.ts';
import { readOptions } from './options.ts';

async function main(): Promise<number> {
  const options = readOptions(process.env);
  if (!(await isPortFree(options.port)))
    throw new Error(`Port ${options.port} is in use. End the program that has it, or set PORT.`);
  const backend = await startBackend(options);
  const model = backend.settings.scriptedAuth
    ? 'No API key is set, so the model is scripted. '
    : '';
  console.log(`${model}Open ${urlOf(options.port)} and press Ctrl-C here when you are done.`);

  const server = spawnServer(backend.settings, options.port);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    // Next would wait for open streams, and the server holds nothing that needs saving.
    process.on(signal, () => server.kill('SIGKILL'));
  }
  await once(server, 'exit');
  // After a crash the turns run on, for the next server to pick up.
  await backend.stop({ sandboxes: server.killed });
  return server.killed ? 0 : (server.exitCode ?? 1);
}

process.exitCode = await main().catch((error: unknown) => {
  console.error(messageOf(error));
  return 1;
});
