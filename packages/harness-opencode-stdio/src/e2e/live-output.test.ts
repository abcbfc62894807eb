import { liveToolOutput } from '@ai-sdk/harness-opencode-stdio';
import { readUIMessageStream, toUIMessageStream } from 'ai';
import { expect, it } from 'vitest';
import { bash, createRig, task, viaJson, watch } from './rig.ts';

const rawOf = (parts, type) =>
  parts.filter(part => part.rawValue?.type === type).map(part => part.rawValue);
const untilTold = 'until [ -e go ]; do sleep 0.02; done';

it(
  "shows a subagent's command while it runs, again to the next host, and journals none of it",
  { tags: 'smoke' },
  async () => {
    const rig = await createRig({ uplink: 'files' });
    const command = `echo $((6 * 7)); ${untilTold}; for n in $(seq 100); do echo "$n"; sleep 0.01; done`;
    const limited = {
      failure: { status: 429, message: 'Slow down', headers: { 'retry-after-ms': '1' } },
    };
    rig.model.script(
      limited,
      { toolCalls: [task('Run it')] },
      { toolCalls: [bash(command)] },
      'Ran.',
      'Done.',
    );
    const session = await rig.open({}, rig.createAgent({ debug: undefined }));
    const first = watch(await rig.agent.stream({ session, prompt: 'Go' }));
    await expect.poll(() => rawOf(first.parts, 'tool-progress')).toHaveLength(1);
    const continueFrom = viaJson(await session.suspendTurn());
    const { toolCallId } = (await first.done).calls[1];
    expect(rawOf(first.parts, 'retry')).toEqual([
      { type: 'retry', attempt: 1, message: 'Slow down' },
    ]);

    const second = watch(
      await rig.agent.continueStream({ session: await rig.open({ continueFrom }) }),
    );
    await expect
      .poll(() => rawOf(second.parts, 'tool-progress'))
      .toEqual([{ type: 'tool-progress', toolCallId, output: '42\n' }]);
    const start = performance.now();
    rig.write('go', '');
    await second.done;

    const updates = rawOf(second.parts, 'tool-progress').length;
    expect(updates).toBeGreaterThan(2);
    expect(updates).toBeLessThanOrEqual(2 + (performance.now() - start) / 200);
    expect(rig.journals().match(/"42\\n/g)).toHaveLength(1);
  },
);

it("becomes preliminary output for useChat's reducer", async () => {
  const rig = await createRig();
  rig.model.script({ toolCalls: [bash(`echo early; ${untilTold}; echo late`)] }, 'Done.');
  const result = await rig.agent.stream({ session: await rig.open(), prompt: 'Go' });
  const stream = toUIMessageStream({ stream: result.fullStream.pipeThrough(liveToolOutput()) });

  const seen = [];
  for await (const { parts } of readUIMessageStream({ stream, terminateOnError: true })) {
    const { output, preliminary } = parts.find(part => part.type === 'tool-bash') ?? {};
    if (output) seen.push([output.output, preliminary]);
    if (output) rig.write('go', '');
  }

  expect([seen[0], seen.at(-1)]).toEqual([
    ['early\n', true],
    ['early\nlate\n', undefined],
  ]);
});
