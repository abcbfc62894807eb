import { OpenCodeStdioConflictError } from '@ai-sdk/harness-opencode-stdio';
import type { z } from 'zod';
import { messageOf } from '../shared/errors.ts';
import { chatIdSchema, runIdSchema } from '../shared/protocol.ts';

/** A failure with a status of its own. */
export class RequestError extends Error {
  readonly status: number;

  constructor(status: number, message: string, options?: ErrorOptions) {
    super(message, options);
    this.status = status;
  }
}

type Context = { params: Promise<{ kind?: string; id?: string }> };
type Handler = (request: Request, context: Context) => Promise<Response>;

/** Answers a failure with its text. The app's one user may read every error; your users may not. */
export function route(handle: Handler): Handler {
  return (request, context) =>
    handle(request, context).catch((error: unknown) => {
      if (error instanceof RequestError)
        return new Response(error.message, { status: error.status });
      if (OpenCodeStdioConflictError.isInstance(error)) {
        const advice = 'Set `conflicts` to "keep" or "overwrite".';
        return new Response(`In conflict: ${error.files.join(', ')}. ${advice}`, { status: 409 });
      }
      console.error(error);
      return new Response(messageOf(error), { status: 500 });
    });
}

/** For the routes under `/api/chats/:id` and `/api/runs/:id`. */
export function chatRoute(handle: (id: string, request: Request) => Promise<Response>): Handler {
  return route(async (request, { params }) => {
    const { kind, id } = await params;
    if (kind !== 'chats' && kind !== 'runs') throw new RequestError(404, 'There is no such route.');
    return handle(parse(kind === 'runs' ? runIdSchema : chatIdSchema, id), request);
  });
}

function parse<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ message, path }) =>
    message.endsWith('.') ? message : `${path.join('.')}: ${message}`,
  );
  throw new RequestError(400, problems.join('\n'));
}

export async function parseBody<Value>(schema: z.ZodType<Value>, request: Request): Promise<Value> {
  // Browsers let any site post other types without asking this server first.
  if (!request.headers.get('content-type')?.startsWith('application/json')) {
    throw new RequestError(415, 'Send the body as application/json.');
  }
  const body: unknown = await request.json().catch((cause: unknown) => {
    throw new RequestError(400, 'The body is not valid JSON.', { cause });
  });
  return parse(schema, body);
}
