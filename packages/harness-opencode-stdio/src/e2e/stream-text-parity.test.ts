// A `languageModel` must get what `streamText` sends for the same conversation. The models come from
// the providers' published packages, and call a server on loopback.
import { createAmazonBedrock } from '@ai-sdk/amazon-bedrock';
import { createBedrockAnthropic } from '@ai-sdk/amazon-bedrock/anthropic';
import { createAnthropic } from '@ai-sdk/anthropic';
import { createDeepSeek } from '@ai-sdk/deepseek';
import { createGoogle } from '@ai-sdk/google';
import { createGoogleVertex } from '@ai-sdk/google-vertex';
import { createGoogleVertexAnthropic } from '@ai-sdk/google-vertex/anthropic';
import { createMoonshotAI } from '@ai-sdk/moonshotai';
import { createOpenAI } from '@ai-sdk/openai';
import { createXai } from '@ai-sdk/xai';
import { isStepCount, streamText, tool } from 'ai';
import { pick } from 'remeda';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { readsThenAnswers } from './provider-streams.ts';
import { createRig, PIXEL } from './rig.ts';

const RESULT = 'Image read successfully';
const IMAGE = { type: 'file', mediaType: 'image/png', data: { type: 'data', data: PIXEL } };
const adaptive = { type: 'adaptive', display: 'summarized' };
const blockBinding = { prefixMismatchBehavior: 'drop_block' };
const claude = { anthropic: { thinking: { ...adaptive, blockBinding }, effort: 'high' } };
const gemini = { thinkingConfig: { includeThoughts: true, thinkingLevel: 'high' } };
const stateless = { store: false, reasoningEffort: 'high' };

/** `options` are what a user of `streamText` would pass for the variant 'high'. */
const CASES = [
  { name: 'Anthropic', create: at => createAnthropic(at)('claude-sonnet-5-5'), options: claude },
  {
    name: "OpenAI's Responses",
    create: at => createOpenAI(at).responses('gpt-5'),
    options: { openai: { ...stateless, reasoningSummary: 'auto' } },
  },
  {
    name: "OpenAI's Chat Completions",
    create: at => createOpenAI(at).chat('gpt-5'),
    options: { openai: stateless },
    imageFollows: true,
    keepsReasoning: false,
  },
  {
    name: 'Google',
    create: at => createGoogle(at)('gemini-3.5-flash'),
    options: { google: gemini },
  },
  {
    name: 'Gemini on Vertex',
    create: at => createGoogleVertex(at)('gemini-3.5-flash'),
    options: { vertex: gemini },
    imageFollows: true,
  },
  {
    name: 'Claude on Vertex',
    create: ({ baseURL }) =>
      createGoogleVertexAnthropic({
        baseURL,
        project: 'p',
        location: 'l',
        generateAuthToken: async () => 'token',
      })('claude-sonnet-5-5'),
    options: claude,
  },
  {
    name: "Bedrock's Converse",
    create: at =>
      createAmazonBedrock({ ...at, region: 'us-east-1' })('us.anthropic.claude-sonnet-5-5'),
    options: {
      bedrock: {
        reasoningConfig: { maxReasoningEffort: 'high' },
        anthropicBeta: ['thinking-binding-controls-2026-08-01'],
        additionalModelRequestFields: {
          thinking: { ...adaptive, block_binding: { prefix_mismatch_behavior: 'drop_block' } },
        },
      },
    },
  },
  {
    name: "Bedrock's Messages",
    create: at =>
      createBedrockAnthropic({ ...at, region: 'us-east-1' })('us.anthropic.claude-sonnet-5-5'),
    options: claude,
  },
  {
    name: 'DeepSeek',
    create: at => createDeepSeek(at)('deepseek-flash'),
    options: { deepseek: { reasoningEffort: 'high' } },
    imageFollows: true,
  },
  {
    name: 'Moonshot',
    create: at => createMoonshotAI(at)('kimi-k3'),
    options: { moonshotai: { reasoningEffort: 'high' } },
    imageFollows: true,
  },
  { name: 'xAI', create: at => createXai(at)('grok-4.7'), options: { xai: stateless } },
];

/** `imageFollows` marks the models that get a tool's image in a user message after the result. */
async function sendWithStreamText(model, { options, imageFollows }) {
  const read = tool({
    inputSchema: z.object({ filePath: z.string() }),
    execute: () => RESULT,
    toModelOutput: () =>
      imageFollows
        ? { type: 'text', value: RESULT }
        : { type: 'content', value: [{ type: 'text', text: RESULT }, IMAGE] },
  });
  const follower = { role: 'user', content: [{ type: 'text', text: 'LABEL' }, IMAGE] };
  const result = streamText({
    model,
    prompt: 'Go',
    tools: { read },
    providerOptions: options,
    stopWhen: isStepCount(2),
    prepareStep: ({ stepNumber, messages }) =>
      imageFollows && stepNumber > 0 ? { messages: [...messages, follower] } : {},
  });
  expect(await result.text).toBe('Done.');
}

/** A request's conversation and reasoning settings, without OpenCode's system prompt and cache marks. */
function essenceOf({ text }) {
  const labelled = text.replace(
    /Attached media from tool result:|The files of the tool results above:/,
    'LABEL',
  );
  const body = JSON.parse(labelled, (key, value) => {
    if (Array.isArray(value))
      return value.filter(item => !item.cachePoint && !/^(system|developer)$/.test(item.role));
    // OpenCode leaves out the ids of OpenAI's items, which name nothing when the response is not stored.
    return key === 'cache_control' || value === 'rs_1' ? undefined : value;
  });
  return {
    conversation: body.messages ?? body.input ?? body.contents,
    thinkingConfig: body.generationConfig?.thinkingConfig,
    ...pick(body, [
      'thinking',
      'output_config',
      'reasoning',
      'reasoning_effort',
      'store',
      'additionalModelRequestFields',
    ]),
  };
}

it('sends each provider the reasoning, call and image that streamText sends', async () => {
  const rig = await createRig({ ownSandbox: true, agent: { model: undefined } });
  rig.model.otherwise(readsThenAnswers);
  rig.write('dot.png', Buffer.from(PIXEL, 'base64'));

  for (const { name, create, keepsReasoning = true, ...reference } of CASES) {
    const languageModel = create({ apiKey: 'key', baseURL: `${rig.model.url}/v1` });
    await sendWithStreamText(languageModel, reference);
    const expected = essenceOf(rig.lastRequest());
    const by = rig.createAgent({
      settings: { auth: undefined, languageModel, reasoningVariant: 'high' },
    });
    // A session without stored state starts a new conversation, on the OpenCode that is running.
    const session = await rig.open({}, by);

    const turn = await rig.ask(session, 'Go', { by });
    await session.detach();

    expect.soft(turn, name).toMatchObject({ error: undefined, text: 'Done.' });
    expect.soft(turn.cost, `the cost of ${name}`).toBeGreaterThan(0);
    expect.soft(essenceOf(rig.lastRequest()), name).toEqual(expected);
    expect.soft(JSON.stringify(expected), `the image for ${name}`).toContain(PIXEL);
    const hasReasoning = /THOUGHT|SIGNED/.test(JSON.stringify(expected));
    expect.soft(hasReasoning, `whether ${name} gets its reasoning back`).toBe(keepsReasoning);
  }
  expect(rig.logs, 'warnings, such as of a model that the catalogue lacks').toEqual([]);
  // The rig ends the daemon through an attached session.
  await rig.open();
});
