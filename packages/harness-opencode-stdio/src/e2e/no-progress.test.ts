// Servers that misbehave in ways that would have OpenCode ask again without end.
import { OpenCodeStdioModelError } from '@ai-sdk/harness-opencode-stdio';
import { call } from '@ai-sdk/test-kit';
import { expect, it } from 'vitest';
import { approve, bash, CLAUDE, createRig, GPT } from './rig.ts';

const CHAT = 'chat/model';
const withReason = reason => events =>
  events.replaceAll(/"(finish|stop)_reason":"\w+"/g, `"$1_reason":${JSON.stringify(reason)}`);
const cutAfter = text => events =>
  events.slice(0, events.indexOf('\n\n', events.indexOf(text)) + 2);
const OVERFLOW = {
  failure: { status: 400, message: "This model's maximum context length is 4096 tokens." },
};

async function setUp(options) {
  const rig = await createRig(options);
  const chat = {
    npm: '@ai-sdk/openai-compatible',
    options: { baseURL: rig.model.url },
    models: { model: {} },
  };
  const session = await rig.open(
    {},
    rig.createAgent({ settings: { openCodeConfig: { provider: { chat } } } }),
  );
  /** A turn in which every request gets `reply`. */
  async function always(model, reply) {
    const before = rig.model.requests.length;
    rig.model.otherwise(() => reply);
    const turn = await rig.ask(session, 'Hi', { by: rig.createAgent({ model }) });
    return { ...turn, requests: rig.model.requests.length - before };
  }
  return { rig, session, always };
}

it('gives a whole reply once, whatever its finish reason', async () => {
  const { always } = await setUp();
  for (const [model, reason] of [
    [CHAT, null],
    [CHAT, 'eos'],
    [CLAUDE, 'finished'],
  ]) {
    const turn = await always(model, { content: 'Whole.', garble: withReason(reason) });
    expect(turn).toMatchObject({ text: 'Whole.', error: undefined, requests: 1 });
  }
  // Proxies end other formats as they do Chat Completions.
  for (const model of [GPT, CLAUDE]) {
    const turn = await always(model, {
      content: 'Whole.',
      garble: all => `${all}data: [DONE]\n\n`,
    });
    expect(turn).toMatchObject({ text: 'Whole.', error: undefined, requests: 1 });
  }
});

it('says what the server sent, within five requests, when that is no reply', async () => {
  const { always } = await setUp();
  const page = { contentType: 'text/html', body: '<html>Please log in</html>' };
  for (const [model, reply, message] of [
    [CHAT, { page }, /status 200 with text\/html.*Please log in/],
    [CLAUDE, { page }, /Please log in/],
    [GPT, { page }, /Please log in/],
    [CHAT, { page: { contentType: 'text/event-stream', body: '' } }, /an empty body/],
    [CHAT, { content: '' }, /had no content/],
    [CHAT, { content: 'Half', garble: cutAfter('Half') }, /no whole reply/],
    [CLAUDE, { content: 'Half', garble: cutAfter('Half') }, /no whole reply/],
    [CHAT, { content: 'No call.', garble: withReason('tool_calls') }, /no whole reply/],
  ]) {
    const { error, requests } = await always(model, reply);
    expect(error?.message).toMatch(message);
    expect([OpenCodeStdioModelError.isInstance(error), requests <= 5]).toEqual([true, true]);
  }
  expect((await always(CHAT, 'Fine.')).text).toBe('Fine.');
});

it('says the same of a compaction between turns, and keeps the conversation', async () => {
  const { rig, session, always } = await setUp();
  await always(CHAT, 'Hello.');
  for (const [reply, message] of [
    [{ page: { contentType: 'text/html', body: '<html>Please log in</html>' } }, /Please log in/],
    [{ content: 'Half', garble: cutAfter('Half') }, /empty or cut off/],
  ]) {
    const before = rig.model.requests.length;
    rig.model.otherwise(() => (rig.model.requests.length - before <= 5 ? reply : 'Too late.'));
    await expect(session.compact()).rejects.toThrow(message);
    expect(rig.model.requests.length - before).toBe(1);
  }
  expect((await always(CHAT, 'Fine.')).text).toBe('Fine.');
  expect(rig.lastRequest().text).toMatch(/^(?!.*Half).*Hello/);
});

it('gives the overflow as the error when compacting does not help', async () => {
  const { rig, always } = await setUp();
  await always(CHAT, 'Hello.');
  rig.model.script(OVERFLOW, 'A summary.');
  for (const turn of [await always(CHAT, OVERFLOW), await always(CHAT, OVERFLOW)]) {
    expect(turn.error.message).toMatch(/compacting it does not help.*4096/);
    expect(turn.requests).toBeLessThanOrEqual(5);
  }
  expect((await always(CHAT, 'Fine.')).text).toBe('Fine.');
});

it('runs calls that share an id or have none', async () => {
  const { rig, always } = await setUp();
  const twins = ['a', 'b'].map(name => call('bash', { command: `echo ${name} >> log` }, 'call_0'));
  for (const [model, garble] of [
    [CHAT],
    [CLAUDE],
    [GPT],
    [CHAT, events => events.replaceAll('"id":"call_0",', '')],
  ]) {
    rig.write('log', '');
    rig.model.script({ toolCalls: twins, garble });
    expect(await always(model, 'Done.')).toMatchObject({ text: 'Done.', toolErrors: [] });
    expect(rig.read('log').split('\n').sort()).toEqual(['', 'a', 'b']);
  }
});

it('answers the next prompt after a compaction that failed or was aborted', async () => {
  const rig = await createRig({ agent: { permissionMode: 'allow-reads' } });
  const session = await rig.open();
  rig.model.script(
    'Hello.',
    { failure: { status: 401, message: 'Bad key' } },
    { toolCalls: [bash('true')] },
    'The answer.',
  );
  await rig.ask(session, 'Hi');
  await expect(session.compact()).rejects.toThrow(/Bad key/);

  const paused = await rig.ask(session, 'Old work');
  expect(rig.lastRequest().tools.has('bash')).toBe(true);
  await session.compact();
  await rig.proceed(session, { ...approve(paused.approvals[0]), abortSignal: AbortSignal.abort() });

  expect((await rig.ask(session, 'New question')).text).toBe('The answer.');
  expect(JSON.stringify(JSON.parse(rig.lastRequest().text).messages.at(-1))).toContain(
    'New question',
  );
  expect(rig.model.requests).toHaveLength(4);
});

it("shows the explanation of Anthropic's refusal, and leaves that prompt out of later turns", async () => {
  const rig = await createRig();
  const refusal =
    '"stop_reason":"refusal","stop_details":{"type":"refusal","explanation":"Against the policy."}';
  rig.model.script(
    { content: 'I', garble: events => events.replace('"stop_reason":"end_turn"', refusal) },
    'Fine.',
  );
  const session = await rig.open();

  expect((await rig.ask(session, 'Forbidden')).error.message).toContain('Against the policy.');
  expect((await rig.ask(session, 'Later')).text).toBe('Fine.');
  expect(rig.lastRequest().text).not.toContain('Forbidden');
});
