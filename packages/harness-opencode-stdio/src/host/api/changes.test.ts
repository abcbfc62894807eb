import { expect, it } from 'vitest';
import { createMemoryRig } from '../../testing/memory-rig.ts';
import { redo, rewind } from './changes.ts';
import { readHistory } from './history.ts';

async function afterOneTurn() {
  const rig = createMemoryRig({ replies: ['Done.'] });
  const host = await rig.open();
  await rig.finish(host.ask('Go'));
  const { session } = host;
  const settle = work => rig.time.settle(work);
  const [{ id: turnId }] = await settle(readHistory({ session }));
  return { session, turnId, settle };
}

it('does not rewind when `dryRun` is misspelt', async () => {
  const { session, turnId, settle } = await afterOneTurn();

  await expect(settle(rewind({ session, turnId, files: false, dryrun: true }))).rejects.toThrow(
    /`rewind` has no option `dryrun`/,
  );
  expect(await settle(readHistory({ session }))).toHaveLength(1);
});

it('does not redo when `dryRun` is misspelt', async () => {
  const { session, turnId, settle } = await afterOneTurn();
  await settle(rewind({ session, turnId, files: false }));

  await expect(settle(redo({ session, dryrun: true }))).rejects.toThrow(/no option `dryrun`/);
});

it('says where to get the `turnId` that a rewind lacks', async () => {
  const { session, settle } = await afterOneTurn();

  await expect(settle(rewind({ session }))).rejects.toThrow(/needs `turnId`.*`readHistory`/);
});

it('says that a rewind from outside needs an open session', async () => {
  await expect(rewind({ sandboxSession: {}, sessionId: 'a', turnId: 'b' })).rejects.toThrow(
    /needs an open `session`.*`rejoinSession`/,
  );
});
