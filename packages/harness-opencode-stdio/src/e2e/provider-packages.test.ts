// The AI SDK's real provider packages as `languageModel`, against servers on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { createAmazonBedrock } from '@ai-sdk/amazon-bedrock';
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { Output } from 'ai';
import { AwsV4Signer } from 'aws4fetch';
import { pick } from 'remeda';
import { expect, it, onTestFinished } from 'vitest';
import { awsEvent, readsThenAnswers } from './provider-streams.ts';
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

it("forces no tool on a thinking Claude on OpenCode's own Bedrock provider", async () => {
  const rig = await createRig({
    agent: { model: `amazon-bedrock/us.${BEDROCK_MODEL}`, output: Output.json() },
  });
  const by = rig.createAgent({
    settings: {
      reasoningVariant: 'high',
      auth: { AWS_ACCESS_KEY_ID: 'id', AWS_SECRET_ACCESS_KEY: 'secret' },
      openCodeConfig: { provider: { 'amazon-bedrock': { options: { baseURL: rig.model.url } } } },
    },
  });
  rig.model.otherwise(readsThenAnswers);

  await rig.ask(await rig.open({}, by), 'Go', { by });

  const [{ path, text, headers }] = rig.model.requests;
  expect(JSON.parse(text).toolConfig.toolChoice).toEqual({ auto: {} });
  const signed = /SignedHeaders=([^,]+)/.exec(headers.authorization)[1].split(';');
  const signer = new AwsV4Signer({
    url: rig.model.url + path,
    body: text,
    headers: pick(
      headers,
      signed.filter(name => name !== 'host'),
    ),
    datetime: headers['x-amz-date'],
    accessKeyId: 'id',
    secretAccessKey: 'secret',
    service: 'bedrock',
    region: 'us-east-1',
  });
  expect(headers.authorization).toBe(await signer.authHeader());
});
