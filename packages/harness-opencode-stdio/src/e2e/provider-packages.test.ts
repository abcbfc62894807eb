// The AI SDK's real provider packages as `languageModel`, against servers on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { createAmazonBedrock } from '@ai-sdk/amazon-bedrock';
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { expect, it, onTestFinished } from 'vitest';
import { approve, bash, CLAUDE, createRig, GPT } from './rig.ts';

it.each([
  [CLAUDE, createAnthropic],
  [GPT, createOpenAI],
])("sends for %s what OpenCode's own provider sends, at the same price", async (name, create) => {
  const rig = await createRig({ settings: { reasoningVariant: 'high' } });
  const languageModel = create({ apiKey: 'key', baseURL: `${rig.model.url}/v1` })(
    name.split('/')[1],
  );
  const hosted = rig.createAgent({
    model: undefined,
    settings: { auth: undefined, languageModel },
  });
  const play = async by => {
    rig.model.script(
      {
        toolCalls: [{ ...bash('true'), id: 'call_1' }],
        usage: { input_tokens: 50_000, output_tokens: 9 },
      },
      'Done.',
    );
    const session = await rig.open({}, by);
    const { cost } = await rig.ask(session, 'Go', { by });
    await session.destroy();
    return { cost, request: JSON.parse(rig.lastRequest().text.replaceAll(/ses_\w+/g, 'ses')) };
  };

  const native = await play(rig.createAgent({ model: name }));

  expect(await play(hosted)).toEqual(native);
  expect(native.cost).toBeGreaterThan(0);
  expect(JSON.stringify(native.request)).toMatch(/"cache_control".*|"prompt_cache_key"/);
  expect(native.request.thinking ?? native.request.reasoning).toBeDefined();
});

/** One message of AWS's binary event stream. */
function awsEvent(type, payload) {
  const number = (value, size = 4) =>
    Buffer.from(value.toString(16).padStart(2 * size, '0'), 'hex');
  const header = (name, value) => [
    number(name.length, 1),
    Buffer.from(name),
    number(7, 1),
    number(value.length, 2),
    Buffer.from(value),
  ];
  const headers = Buffer.concat([
    ...header(':event-type', type),
    ...header(':message-type', 'event'),
  ]);
  const body = Buffer.from(JSON.stringify(payload));
  const withSum = bytes => Buffer.concat([bytes, number(crc32(bytes))]);
  const prelude = withSum(
    Buffer.concat([number(16 + headers.length + body.length), number(headers.length)]),
  );
  return withSum(Buffer.concat([prelude, headers, body]));
}

/** A Bedrock that runs one command, and then answers. */
async function startBedrock() {
  const requests = [];
  const server = createServer((request, response) => {
    void json(request).then(body => {
      const isFirst = requests.push({ headers: request.headers, body }) === 1;
      const block = fields => ({ contentBlockIndex: 0, ...fields });
      const events = [
        ...(isFirst
          ? [
              [
                'contentBlockStart',
                block({ start: { toolUse: { toolUseId: 't1', name: 'bash' } } }),
              ],
            ]
          : []),
        [
          'contentBlockDelta',
          block({
            delta: isFirst ? { toolUse: { input: '{"command":"env"}' } } : { text: 'Done.' },
          }),
        ],
        ['contentBlockStop', block()],
        ['messageStop', { stopReason: isFirst ? 'tool_use' : 'end_turn' }],
        ['metadata', { usage: { inputTokens: 1000, outputTokens: 0, totalTokens: 1000 } }],
      ];
      response.end(Buffer.concat(events.map(event => awsEvent(...event))));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { requests, baseURL: `http://127.0.0.1:${server.address().port}` };
}

const BEDROCK_MODEL = 'anthropic.claude-sonnet-4-5-20250929-v1:0';

it('runs on Bedrock, with credentials that stay on the host', async () => {
  const { requests, baseURL } = await startBedrock();
  const credentials = { accessKeyId: 'AKIDOFTHETEST', secretAccessKey: 'secret-of-the-test' };
  const languageModel = createAmazonBedrock({ baseURL, region: 'us-east-1', ...credentials })(
    BEDROCK_MODEL,
  );
  const rig = await createRig({
    record: true,
    agent: { model: undefined },
    settings: { auth: undefined, languageModel },
  });

  const turn = await rig.ask(await rig.open(), 'Go');

  expect(turn).toMatchObject({ error: undefined, text: 'Done.', cost: expect.closeTo(0.006, 3) });
  expect(requests[1].headers.authorization).toContain('Credential=AKIDOFTHETEST/');
  expect(JSON.stringify(requests[1].body)).toMatch(/cachePoint.*PATH=/s);
  expect(rig.observed.traffic.join('')).not.toMatch(/AKIDOFTHETEST|secret-of-the-test/);
});

it("renews a session token and a header in mid-turn, on OpenCode's own Bedrock provider", async () => {
  const { requests, baseURL } = await startBedrock();
  const rig = await createRig({
    agent: { model: `amazon-bedrock/us.${BEDROCK_MODEL}`, permissionMode: 'allow-reads' },
  });
  const withToken = token =>
    rig.createAgent({
      settings: {
        auth: {
          AWS_ACCESS_KEY_ID: 'id',
          AWS_SECRET_ACCESS_KEY: 'secret',
          AWS_SESSION_TOKEN: token,
        },
        openCodeConfig: {
          provider: { 'amazon-bedrock': { options: { baseURL, headers: { 'x-auth': token } } } },
        },
      },
    });
  const session = await rig.open({}, withToken('first'));
  const [{ approvalId }] = (await rig.ask(session, 'Go')).approvals;

  await rig.proceed(
    await rig.open({ resumeFrom: await session.detach() }, withToken('second')),
    approve({ approvalId }),
  );

  expect(
    requests.map(({ headers }) => [headers['x-amz-security-token'], headers['x-auth']]),
  ).toEqual([
    ['first', 'first'],
    ['second', 'second'],
  ]);
});
