import { readdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import {
  abortTurn,
  exportSession,
  readChanges,
  readHistory,
  readStatus,
  watchTurn,
} from '@ai-sdk/harness-opencode-stdio';
import { expect, it } from 'vitest';
import { bash, createRig, watch } from './rig.ts';

it(
  'watches, reads and aborts a turn from outside, and reads it again once it is stopped',
  { tags: 'smoke' },
  async () => {
    const rig = await createRig({
      ownSandbox: true,
      uplink: 'files',
      settings: { trackChanges: true },
    });
    const target = { sandboxSession: rig.sandbox, sessionId: 'main' };
    rig.model.script({
      content: '작업 중.',
      toolCalls: [bash('echo new > file; echo $((6 * 7)); exec sleep 600')],
    });
    const session = await rig.open();
    const own = watch(await rig.agent.stream({ session, prompt: 'Go' }));
    await expect.poll(own.text).not.toBe('');

    const chunks = [];
    const watched = watchTurn(target).pipeTo(
      new WritableStream({ write: it => void chunks.push(it) }),
    );
    await expect
      .poll(() => chunks.at(-1))
      .toMatchObject({ preliminary: true, output: { output: '42\n' } });
    expect((await readStatus(target)).state).toBe('running');
    await abortTurn(target);

    expect(rig.isRunning('sleep 600')).toBe(false);
    expect((await own.done).error.message).toBe('The turn was aborted.');
    await watched;
    expect(chunks.map(chunk => chunk.delta ?? '').join('')).toBe('작업 중.');
    expect(chunks.find(({ type }) => type === 'tool-output-error').errorText).toMatch(/^42\n/);

    await session.stop();
    expect(await readHistory(target)).toMatchObject([{ status: 'aborted' }]);
    expect((await readChanges(target)).files).toMatchObject([{ path: 'file', change: 'create' }]);
    expect(rig.processes('opencode')).toEqual([]);
    expect((await exportSession(target)).length).toBeGreaterThan(0);
    await expect.poll(() => rig.processes()).toEqual([]);

    const sessions = join(rig.stateDir(), '..');
    await expect(readStatus({ ...target, sessionId: "it's another" })).rejects.toThrow(
      /no session with this id/,
    );
    expect(readdirSync(sessions)).toHaveLength(1);
    unlinkSync(join(rig.stateDir(), 'runtime'));
    await expect(readStatus(target)).rejects.toThrow(/Open it once with this version/);
  },
);

it('follows a stopped turn into its redrive, with no process of ours in between', async () => {
  const rig = await createRig({ ownSandbox: true });
  rig.model.script(
    { content: 'Half', pause: { after: 'Half', until: new Promise(() => undefined) } },
    ' whole.',
  );
  const session = await rig.open();
  const own = watch(await rig.agent.stream({ session, prompt: 'Go' }));
  await expect.poll(own.text).toBe('Half');
  const resumeFrom = await session.detach();
  rig.kill();

  let text = '';
  const watched = watchTurn({ sandboxSession: rig.sandbox, sessionId: 'main' }).pipeTo(
    new WritableStream({ write: ({ delta = '' }) => void (text += delta) }),
  );
  await expect.poll(() => text).toBe('Half');
  await expect.poll(() => [...rig.processes('daemon'), ...rig.processes('relay')]).toEqual([]);
  await rig.proceed(await rig.open({ resumeFrom }));

  await watched;
  expect(text).toBe('Half whole.');
});
