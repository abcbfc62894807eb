import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { temporaryDirectory } from '../testing/helpers.ts';
import { connectToShell } from './shell-server.ts';

it('gives up on a sandbox that takes connections and never answers', async () => {
  const path = join(await temporaryDirectory(), 'socket');
  const lastLabel = Promise.withResolvers();
  const server = createServer(socket =>
    socket.on('data', label => label.toString().endsWith(' 3') && lastLabel.resolve()),
  );
  await once(server.listen(path), 'listening');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => (server.close(), void vi.useRealTimers()));

  const connecting = connectToShell(path);
  await lastLabel.promise;
  vi.runAllTimers();
  await expect(connecting).rejects.toThrow('did not answer');
});
