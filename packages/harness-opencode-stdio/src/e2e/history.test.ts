import { readHistory, rejoinSession } from '@ai-sdk/harness-opencode-stdio';
import { call } from '@ai-sdk/test-kit';
import { modelMessageSchema, Output } from 'ai';
import { expect, it } from 'vitest';
import { createOtherHost } from './other-host.ts';
import {
  approve,
  askAndDecide,
  bash,
  createRig,
  metadataOf,
  UPLINKS,
  viaJson,
  watch,
} from './rig.ts';

const never = new Promise(() => undefined);
const outline = ({ messages }) =>
  messages.map(
    ({ role, content }) =>
      `${role}: ${content.map(part => part.text ?? part.output?.type ?? part.toolName).join(' ')}`,
  );

it(
  'gives every turn in its true order, with its status and its cost, to a later host',
  { tags: 'smoke' },
  async () => {
    const rig = await createRig({ uplink: 'files', agent: { permissionMode: 'allow-reads' } });
    let session = await rig.open();
    expect(await readHistory({ session })).toEqual([]);
    const steered = Promise.withResolvers();
    rig.model.script(
      { content: 'Two.', toolCalls: [bash('echo yes'), bash('echo no')] },
      'Done.',
      { content: 'Red.', pause: { after: 'Red', until: steered.promise } },
      'Blue.',
      'A summary.',
      { toolCalls: [call('StructuredOutput', { value: 7 })] },
      { failure: { status: 401, message: 'Bad key' } },
      { content: 'Half', pause: { after: 'Half', until: never } },
    );

    const first = await askAndDecide(rig, session, 'Run', ({ input }) => [
      input.command === 'echo yes',
    ]);
    const second = watch(await rig.agent.stream({ session, prompt: 'Pick' }));
    await expect.poll(second.text).toBe('Red.');
    await rig.agent.experimental_steer({ session, text: 'Not red' });
    steered.resolve();
    await second.done;
    await session.compact();
    await rig.ask(session, 'JSON', { by: rig.createAgent({ output: Output.json() }) });
    await rig.ask(session, 'Fail');
    const controller = new AbortController();
    const last = watch(
      await rig.agent.stream({ session, prompt: 'Talk', abortSignal: controller.signal }),
    );
    await expect.poll(last.text).toBe('Half');
    expect((await readHistory({ session })).at(-1).status).toBe('running');
    controller.abort();
    await last.done;
    rig.model.otherwise(() => 'Yes.');
    for (let turn = 0; turn < 16; turn++) await rig.ask(session, 'Again');
    session = await rig.open({ resumeFrom: viaJson(await session.stop()) });

    const turns = await readHistory({ session });

    expect(
      turns.slice(0, 5).map(turn => [turn.status, turn.usage.inputTokens, ...outline(turn)]),
    ).toEqual([
      [
        'finished',
        20,
        'user: Run',
        'assistant: Two. bash bash',
        expect.stringMatching(/json exec|denied json/),
        'assistant: Done.',
      ],
      ['finished', 20, 'user: Pick', 'assistant: Red.', 'user: Not red', 'assistant: Blue.'],
      ['finished', 20, 'user: JSON', 'assistant: 7'],
      ['failed', 0, 'user: Fail'],
      ['aborted', 10, 'user: Talk', 'assistant: Half'],
    ]);
    expect([turns.length, turns[3].error]).toEqual([21, expect.stringContaining('Bad key')]);
    expect(metadataOf(first.finish)).toMatchObject({
      turnId: turns[0].id,
      costUsd: turns[0].costUsd,
    });
    expect(
      turns
        .flatMap(turn => turn.messages)
        .filter(message => !modelMessageSchema.safeParse(message).success),
    ).toEqual([]);
  },
);

it.each(UPLINKS)(
  'rejoins over %s a turn whose host was killed before it saved, the first turn too',
  async uplink => {
    const rig = await createRig({ ownSandbox: true, uplink });
    const host = createOtherHost(rig, { uplink });
    const work = name => [
      { content: `${name} `, toolCalls: [bash(`echo ${name} >> log`)] },
      'done',
    ];
    rig.model.script(...work('first'), ...work('second'), 'Third.');

    await host.invoke({ prompt: 'One', dieAt: 'tool-call' });
    let session = await rig.rejoin();
    expect((await rig.proceed(session)).text).toBe('first done');
    let resumeFrom = viaJson(await session.detach());

    await host.invoke({ state: resumeFrom, prompt: 'Two', dieAt: 'finish' });
    expect((await rig.rejoin({ resumeFrom, replayFinished: false })).hasUnfinishedTurn()).toBe(
      false,
    );
    session = await rig.rejoin({ resumeFrom });
    expect((await rig.proceed(session)).text).toBe('second done');
    resumeFrom = viaJson(await session.detach());

    session = await rig.rejoin({ resumeFrom });
    expect([(await rig.ask(session, 'Three')).text, rig.read('log')]).toEqual([
      'Third.',
      'first\nsecond\n',
    ]);
    expect(rig.lastRequest().text).toMatch(/One.*Two.*Three/);
  },
);

it("rejoins on a provider's sandbox that does not exist yet, and then at an open approval", async () => {
  const rig = await createRig({ ownSandbox: true, agent: { permissionMode: 'allow-reads' } });
  const agent = rig.createAgent({ sandbox: rig.observed.provider });
  const rejoin = () => rejoinSession({ agent, sessionId: 'chat' });
  rig.model.script({ toolCalls: [bash('true')] }, 'Done.');
  const paused = await rig.ask(await rejoin(), 'Go');

  const session = await rejoin();
  const again = await rig.proceed(session);

  expect(again.approvals[0].approvalId).toBe(paused.approvals[0].approvalId);
  expect((await rig.proceed(session, approve(again.approvals[0]))).text).toBe('Done.');
  await session.destroy();
  await expect(readHistory({ session })).rejects.toThrow(/Resume it first/);
});
