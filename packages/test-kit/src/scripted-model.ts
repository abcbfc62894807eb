import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { LLMock, type FixtureResponse } from '@copilotkit/aimock';

export interface ModelRequest {
  path: string;
  headers: IncomingHttpHeaders;
  /** The body exactly as it was sent. */
  text: string;
  /** The names and schemas of the tools on offer, whatever the wire format. */
  tools: Map<string, unknown>;
  /** Whether the client hung up before the response was complete. */
  cancelled: boolean;
}

export interface ReplyOptions {
  content?: string;
  reasoning?: string;
  toolCalls?: { name: string; arguments: string; id?: string }[];
  finishReason?: string;
  usage?: { input_tokens: number; output_tokens: number };
  /** Characters per delta. */
  chunkSize?: number;
  /** The time between stream events, for a reply that a person or a fault should see in progress. */
  delayMs?: number;
  /** Stops after the event that holds `after`, until `until` resolves; with `cut`, for good. */
  pause?: { after: string; until: Promise<unknown>; cut?: boolean };
  /** Changes the stream's text, as a faulty server would. */
  garble?: (events: string) => string;
  /** A body with status 200 in place of a stream. */
  page?: { contentType: string; body: string | Uint8Array };
  /** An HTTP error or redirect in place of a reply. */
  failure?: { status: number; message: string; headers?: Record<string, string> };
}

export type Reply = string | ReplyOptions;
type Responder = (request: ModelRequest) => Reply | Promise<Reply>;

export interface ScriptedModel {
  url: string;
  /** An `auth` record that points Anthropic and OpenAI at this model. */
  env: Record<string, string>;
  requests: ModelRequest[];
  /** Queues replies, one for each request. */
  script(...replies: (Reply | Responder)[]): void;
  /** Answers the requests that find the queue empty. */
  otherwise(responder: Responder): void;
  stop(): Promise<void>;
}

export function call(
  name: string,
  input: unknown,
  id?: string,
): NonNullable<ReplyOptions['toolCalls']>[number] {
  return { name, arguments: JSON.stringify(input), id };
}

/**
 * A model on loopback that speaks the Anthropic, OpenAI Responses and Chat Completions formats.
 * aimock writes the streams; the server in front of it records requests and controls their timing.
 */
export async function startScriptedModel({ port = 0 } = {}): Promise<ScriptedModel> {
  const mock = new LLMock({ port: 0, host: '127.0.0.1', journalMaxEntries: 1 });
  await mock.start();
  const requests: ModelRequest[] = [];
  const queue: (Reply | Responder)[] = [];
  let fallback: Responder = () => ({
    failure: { status: 400, message: 'The script has no reply left.' },
  });

  async function answer(request: ModelRequest, response: ServerResponse): Promise<void> {
    const next = queue.shift() ?? fallback;
    const given = typeof next === 'function' ? await next(request) : next;
    const reply = typeof given === 'string' ? { content: given } : given;
    if (reply.page) {
      response.writeHead(200, { 'content-type': reply.page.contentType });
      return void response.end(reply.page.body);
    }
    if (!reply.failure) return stream(await render(mock, request.path, reply), reply, response);
    const { status, message, headers } = reply.failure;
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(JSON.stringify({ type: 'error', error: { type: 'api_error', message } }));
  }

  const server = createServer((incoming, response) => {
    text(incoming)
      .then(body => {
        const { url: path = '', headers } = incoming;
        const request = { path, headers, text: body, tools: toolsOf(body), cancelled: false };
        requests.push(request);
        response.on('close', () => (request.cancelled = !response.writableEnded));
        return answer(request, response);
      })
      .catch((error: Error) => response.destroy(error));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(async (error: unknown) => {
    await mock.stop();
    throw error;
  });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url,
    env: {
      ANTHROPIC_API_KEY: createKey('anthropic'),
      ANTHROPIC_BASE_URL: url,
      OPENAI_API_KEY: createKey('openai'),
      OPENAI_BASE_URL: url,
    },
    requests,
    script: (...replies) => void queue.push(...replies),
    otherwise: responder => void (fallback = responder),
    async stop() {
      server.close().closeAllConnections();
      await mock.stop();
    },
  };
}

/** With no digits: OpenCode retries any error that happens to hold "500", and some quote the key. */
function createKey(provider: string): string {
  const letters = randomUUID().replaceAll(/\d/g, digit => 'ghijklmnop'.charAt(Number(digit)));
  return `scripted-${provider}-key-${letters}`;
}

function toolsOf(body: string): Map<string, unknown> {
  type Tool = { name: string; input_schema?: unknown; parameters?: unknown; function?: Tool };
  const { tools = [] } = JSON.parse(body || '{}') as { tools?: Tool[] };
  return new Map(
    tools
      .map(tool => tool.function ?? tool)
      .map(tool => [tool.name, tool.input_schema ?? tool.parameters]),
  );
}

/** The server-sent events of `reply`, in the format of the API at `path`. */
async function render(mock: LLMock, path: string, reply: ReplyOptions): Promise<string[]> {
  const { content, reasoning, toolCalls, finishReason, chunkSize = 20 } = reply;
  const { input_tokens, output_tokens } = reply.usage ?? { input_tokens: 10, output_tokens: 5 };
  const usage = {
    input_tokens,
    output_tokens,
    prompt_tokens: input_tokens,
    completion_tokens: output_tokens,
  };
  const fields = Object.entries({ content, reasoning, toolCalls, finishReason, usage });
  const response = Object.fromEntries(fields.filter(([, value]) => value !== undefined));

  const id = randomUUID();
  const fixture = {
    match: { userMessage: id },
    response: response as unknown as FixtureResponse,
    chunkSize,
  };
  mock.addFixture(fixture);
  const messages = [{ role: 'user', content: id }];
  const endpoint = /\/(messages|responses|chat\/completions)(\?|$)/.exec(path)?.[1] ?? 'unknown';
  const rendered = await fetch(`${mock.url}/v1/${endpoint}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      model: 'scripted',
      stream: true,
      max_tokens: 1,
      stream_options: { include_usage: true },
      [endpoint === 'responses' ? 'input' : 'messages']: messages,
    }),
  });
  const events = await rendered.text();
  const others = mock.getFixtures().filter(({ match }) => match.userMessage !== id);
  mock.clearFixtures().addFixtures(others);
  if (!rendered.ok) throw new Error(`aimock could not render the reply: ${events}`);
  return (reply.garble?.(events) ?? events).split(/(?<=\n\n)/);
}

async function stream(
  events: string[],
  reply: ReplyOptions,
  response: ServerResponse,
): Promise<void> {
  const { delayMs, pause } = reply;
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  const pauseAt = pause ? events.findIndex(event => event.includes(pause.after)) : -1;
  for (const [at, event] of events.entries()) {
    response.write(event);
    if (delayMs) await sleep(delayMs);
    if (at !== pauseAt) continue;
    await pause?.until;
    if (pause?.cut) return void response.destroy();
  }
  response.end();
}
