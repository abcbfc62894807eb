import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { call } from '@ai-sdk/test-kit';
import {
  AbstractChat,
  DefaultChatTransport,
  lastAssistantMessageIsCompleteWithApprovalResponses,
} from 'ai';
import { expect, it, vi } from 'vitest';
import { importSample } from './import-sample.ts';
import { createRecipeRig } from './recipe-rig.ts';

const bash = command => call('bash', { command });
const until = read => expect.poll(read, { timeout: 90_000, interval: 50 });

/** What `useChat` wraps, with its state in a plain object in place of React's. */
function openTab(route, messages = []) {
  const state = {
    messages,
    status: 'ready',
    error: undefined,
    pushMessage: message => (state.messages = [...state.messages, structuredClone(message)]),
    popMessage: () => (state.messages = state.messages.slice(0, -1)),
    replaceMessage: (at, message) =>
      (state.messages = state.messages.with(at, structuredClone(message))),
    snapshot: structuredClone,
  };
  const fetch = (url, init) =>
    init.method === 'POST' ? route.send(new Request(url, init)) : route.resume('main');
  const chat = new AbstractChat({
    id: 'main',
    state,
    transport: new DefaultChatTransport({ api: 'http://app.invalid/api/chat', fetch }),
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  });
  const parts = () => chat.lastMessage.parts.filter(({ type }) => type !== 'step-start');
  async function answer(decide) {
    const asked = () => parts().filter(part => part.state === 'approval-requested');
    await until(() => chat.error ?? (chat.status === 'ready' && asked().length > 0)).toBe(true);
    for (const { approval, input } of asked())
      await chat.addToolApprovalResponse({ id: approval.id, ...decide(input) });
  }
  return { chat, parts, answer };
}

it('takes parallel and subagent approvals, shows live output, and resumes after a reload', async () => {
  const { root, model, sandbox, settings } = await createRecipeRig();
  const agent = new HarnessAgent({
    harness: createOpenCodeStdio({ ...settings, modelTransport: 'sandbox' }),
    model: 'anthropic/claude-sonnet-4-5',
    permissionMode: 'allow-reads',
    sandbox,
  });
  vi.stubGlobal('agent', agent);
  vi.stubGlobal('sandbox', sandbox);
  const route = await importSample('19-use-chat');
  const [log, go] = [join(root, 'log'), join(root, 'go')];
  model.script(
    { content: 'Two.', toolCalls: [bash(`echo yes >> ${log}`), bash(`echo no >> ${log}`)] },
    {
      toolCalls: [call('task', { description: 'Wait', prompt: 'Wait', subagent_type: 'general' })],
    },
    { toolCalls: [bash(`echo $((6 * 7)); until [ -e ${go} ]; do sleep 0.05; done`)] },
    'Waited.',
    'Done.',
    { toolCalls: [bash('echo ignored')] },
    'Something else.',
  );

  const first = openTab(route);
  void first.chat.sendMessage({ text: 'Go' });
  // The second of two parallel calls may reach the gate only after the first pause.
  for (let answered = 0; answered < 3;)
    await first.answer(({ command }) => (answered++, { approved: !command.includes('echo no') }));
  await until(() => first.parts().at(-1)).toMatchObject({
    preliminary: true,
    output: { output: '42\n' },
  });
  await first.chat.stop();

  const reloaded = openTab(route, await route.load('main'));
  const resumed = reloaded.chat.resumeStream();
  await until(() => reloaded.parts().at(-1).preliminary).toBe(true);
  writeFileSync(go, '');
  await resumed;

  const outline = tab =>
    tab
      .parts()
      .map(part => part.text ?? `${part.type} ${part.state}`)
      .sort();
  expect(outline(reloaded)).toEqual([
    'Done.',
    'Two.',
    'tool-bash output-available',
    'tool-bash output-available',
    'tool-bash output-denied',
    'tool-task output-available',
  ]);
  expect(outline(openTab(route, await route.load('main')))).toEqual(outline(reloaded));
  expect(readFileSync(log, 'utf8')).toBe('yes\n');

  await reloaded.chat.sendMessage({ text: 'More' });
  await reloaded.chat.sendMessage({ text: 'Never mind that approval' });
  expect(outline(reloaded)).toEqual(['Something else.']);
});
