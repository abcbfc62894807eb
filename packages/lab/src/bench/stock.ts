import assert from 'node:assert/strict';
import { INSTALLED_OPENCODE } from '@ai-sdk/test-kit';
import { createOpencodeClient, type Config } from '@opencode-ai/sdk/v2/client';
import { createRunId, createSandboxes, MODEL, WORK_DIR } from '../sandbox.ts';
import { PROMPT, type Conversation, type Lab } from './contestant.ts';
import { API_KEY } from './instant-model.ts';

const NO_DOWNLOADS = {
  OPENCODE_DISABLE_AUTOUPDATE: '1',
  OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
  OPENCODE_DISABLE_MODELS_FETCH: '1',
};

/** `opencode serve` in a new sandbox, driven over loopback by OpenCode's own client. */
export async function openStock({ root, model }: Lab): Promise<Conversation> {
  const run = createRunId(root);
  const config: Config = {
    enabled_providers: [MODEL.providerID],
    provider: { [MODEL.providerID]: { options: { apiKey: API_KEY, baseURL: `${model.url}/v1` } } },
  };
  const sandbox = await createSandboxes({ root, run, uplink: 'stdin' }).createSession();
  const hangUp = new AbortController();
  const close = async (): Promise<void> => {
    hangUp.abort();
    await sandbox.destroy();
  };

  try {
    const server = await sandbox.spawn({
      command: `mkdir ${WORK_DIR}; cd ${WORK_DIR}; exec "$OPENCODE_BINARY" serve --hostname=127.0.0.1 --port=0`,
      env: {
        ...NO_DOWNLOADS,
        OPENCODE_BINARY: INSTALLED_OPENCODE.path,
        OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
      },
    });
    const baseUrl = await readAddress(server.stdout);
    return { run, close, ask: await openSession(baseUrl, hangUp.signal) };
  } catch (error) {
    await close();
    throw error;
  }
}

async function readAddress(stdout: ReadableStream<Uint8Array>): Promise<string> {
  let output = '';
  for await (const chunk of stdout.values({ preventCancel: true })) {
    output += Buffer.from(chunk).toString();
    const address = /listening on (http:\S+)\n/.exec(output)?.[1];
    if (address) return address;
  }
  throw new Error(`opencode serve ended before it listened: ${output}`);
}

async function openSession(baseUrl: string, signal: AbortSignal): Promise<Conversation['ask']> {
  const client = createOpencodeClient({ baseUrl });
  const { stream: events } = await client.event.subscribe({}, { signal });
  // The stream connects when its first event is asked for. A title saves a model call.
  const [{ data: session }] = await Promise.all([
    client.session.create({ title: 'Benchmark' }, { throwOnError: true }),
    events.next(),
  ]);

  async function readText(expected: string): Promise<number> {
    let text = '';
    let firstDeltaAt = 0;
    while (text.length < expected.length) {
      const { done, value: event } = await events.next();
      assert(!done, 'The event stream ended.');
      if (event.type === 'session.error') throw new Error(JSON.stringify(event.properties));
      if (event.type !== 'message.part.delta') continue;
      firstDeltaAt ||= performance.now();
      text += event.properties.delta;
    }
    assert.equal(text, expected);
    return firstDeltaAt;
  }

  return async text => {
    const [firstDeltaAt] = await Promise.all([
      readText(text),
      client.session.prompt(
        { sessionID: session.id, model: MODEL, parts: [{ type: 'text', text: PROMPT }] },
        { throwOnError: true },
      ),
    ]);
    return firstDeltaAt;
  };
}
