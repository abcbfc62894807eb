import { expect, it, vi } from 'vitest';
import { startCommand } from './start-command.ts';

it('ends at an abort while the sandbox has not answered, and closes a channel that opens later', async () => {
  const opened = Promise.withResolvers();
  const aborting = new AbortController();
  let failure;
  startCommand(() => opened.promise, { command: ':', abortSignal: aborting.signal }).catch(
    error => (failure = error),
  );
  aborting.abort(new Error('Too slow.'));
  await expect.poll(() => failure).toBe(aborting.signal.reason);

  const close = vi.fn();
  opened.resolve({ close });
  await expect.poll(() => close).toHaveBeenCalledOnce();
});
