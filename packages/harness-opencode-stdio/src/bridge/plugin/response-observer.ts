// Every model response passes through here on its way to OpenCode.
import { createParser } from 'eventsource-parser';
import type { DaemonApi, ResponseReport } from '../opencode/plugin-rpc.ts';
import { createAwsEventReader } from './aws.ts';
import type { Fetch } from './model-fetch.ts';
import { ResponseRepair, type PackageQuirks } from './response-repair.ts';
import { readRefusal, readTokens } from './response-facts.ts';

const EXCERPT_BYTES = 600;

/** Nearly all events are plain text deltas, which are passed on without being parsed. */
const WORTH_PARSING =
  /"(usage\w*"\s*:\s*\{|(finish_r|stop_r|stopR)eason"\s*:\s*"|tool_calls"\s*:\s*\[|tool_use"|function_call"|tool-|finish")/;

/**
 * Wraps a provider's `fetch` so that each successful response is repaired and then reported.
 * The report has the usage, which OpenCode gives only once a step's tools have ended, and so never for
 * a step that is interrupted.
 */
export function observeResponses(
  fetch: Fetch,
  {
    onResponse,
    onToolInput,
    ...quirks
  }: Pick<DaemonApi, 'onResponse' | 'onToolInput'> & PackageQuirks,
): Fetch {
  return async (input, init) => {
    const response = await fetch(input, init);
    const headers = new Headers(init?.headers);
    const openCodeSessionId =
      headers.get('x-session-affinity') ?? headers.get('x-opencode-session');
    if (!response.ok || !response.body || openCodeSessionId === null) return response;

    const contentType = response.headers.get('content-type') ?? 'no content type';
    const report: ResponseReport = {
      openCodeSessionId,
      status: response.status,
      contentType,
      excerpt: '',
    };
    const isChat = (input instanceof Request ? input.url : String(input)).includes(
      '/chat/completions',
    );
    const rewrite = /^text\/event-stream/i.test(contentType)
      ? rewriteEvents(report, new ResponseRepair(quirks), { isChat, onToolInput })
      : /amazon\.eventstream/i.test(contentType)
        ? readAwsEvents(report)
        : undefined;
    const body = watchBody(response.body, report, rewrite, () => onResponse(report));
    return new Response(body, response);
  };
}

function watchBody(
  body: ReadableStream<Uint8Array>,
  report: ResponseReport,
  rewrite: ((chunk: Uint8Array) => Uint8Array) | undefined,
  onEnd: () => void,
): ReadableStream<Uint8Array> {
  const reader = body.getReader();
  let start = Buffer.alloc(0);
  let isOver = false;
  const end = (): void => {
    if (isOver) return;
    isOver = true;
    report.excerpt = start.toString();
    onEnd();
  };

  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await reader.read().catch((error: unknown) => {
        end();
        throw error;
      });
      if (isOver) return;
      if (done) return (end(), controller.close());
      if (start.length < EXCERPT_BYTES) {
        start = Buffer.concat([start, value.subarray(0, EXCERPT_BYTES - start.length)]);
      }
      // An empty chunk is passed on too: to OpenCode's `chunkTimeout` it is a sign of life.
      controller.enqueue(rewrite ? rewrite(value) : value);
    },
    cancel: reason => (end(), reader.cancel(reason)),
  });
}

function rewriteEvents(
  report: ResponseReport,
  repair: ResponseRepair,
  { isChat, onToolInput }: { isChat: boolean; onToolInput: DaemonApi['onToolInput'] },
): (chunk: Uint8Array) => Uint8Array {
  const decoder = new TextDecoder();
  let output = '';
  const write = (data: string, name?: string): void => {
    output += `${name ? `event: ${name}\n` : ''}data: ${data.replaceAll('\n', '\ndata: ')}\n\n`;
  };

  const parser = createParser({
    onEvent({ event: name, data }) {
      if (isChat && data === '[DONE]') {
        const finish = repair.missingFinish();
        if (finish) write(JSON.stringify(finish));
      }
      const event = readEvent(data, report);
      if (!event) return write(data, name);
      write(repair.mend(event) ? JSON.stringify(event) : data, name);
      // OpenCode drops the streamed input of a tool call, so it goes to the daemon from here.
      const { type, id: callId, delta: text } = event as Record<string, string>;
      if (type === 'tool-input-delta' && callId && text) {
        onToolInput({ openCodeSessionId: report.openCodeSessionId, callId, text });
      }
    },
  });
  return chunk => {
    output = '';
    parser.feed(decoder.decode(chunk, { stream: true }));
    return Buffer.from(output);
  };
}

function readAwsEvents(report: ResponseReport): (chunk: Uint8Array) => Uint8Array {
  const read = createAwsEventReader(data => void readEvent(data, report));
  return chunk => (read(chunk), chunk);
}

/** Notes in `report` what the event says of the response, and gives the event if it was worth parsing. */
function readEvent(data: string, report: ResponseReport): object | undefined {
  const event = WORTH_PARSING.test(data) ? parseObject(data) : undefined;
  if (!event) return undefined;
  report.tokens = readTokens(event, report.tokens);
  report.refusal ??= readRefusal(event);
  return event;
}

/** An event that is not JSON is passed on untouched, and the provider's SDK then reports it. */
function parseObject(data: string): object | undefined {
  try {
    const value: unknown = JSON.parse(data);
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
