import { expect, it } from 'vitest';
import { readHistory } from '../../index.ts';
import { bash, createMemoryRig } from '../../testing/memory-rig.ts';

const countNotes = rig => rig.requests.at(-1).split('running in the background').length - 1;

async function afterCommand(command) {
  const replies = [{ calls: [bash(command)] }];
  const rig = createMemoryRig({ model: () => replies.shift() ?? 'Done.' });
  const host = await rig.open();
  await rig.finish(host.ask('Go'));
  const restart = async () => rig.open(await rig.time.settle(host.session.stop()));
  return { rig, host, restart };
}

it('tells the model once that its background processes ended between two turns', async () => {
  const { rig, host, restart } = await afterCommand('serve &');
  await rig.finish(host.ask('With the server'));
  const next = await restart();
  await rig.finish(next.ask('Without it'));
  expect(countNotes(rig)).toBe(1);
  await rig.finish(next.ask('Still without it'));
  expect(countNotes(rig)).toBe(1);
  expect(JSON.stringify(await rig.time.settle(readHistory(next)))).not.toContain('background');
});

it('says nothing while they run', async () => {
  const { rig, host } = await afterCommand('serve &');
  await rig.finish(host.ask('Again'));
  expect(countNotes(rig)).toBe(0);
});

it('says nothing after a restart that ended none', async () => {
  const { rig, restart } = await afterCommand('ls');
  await rig.finish((await restart()).ask('Again'));
  expect(countNotes(rig)).toBe(0);
});
