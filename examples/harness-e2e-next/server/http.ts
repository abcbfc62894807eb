import { z } from 'zod';

/** A failure that the caller can put right. */
export class RequestError extends Error {
  readonly status: number;

  constructor(status: number, message: string, options?: ErrorOptions) {
    super(message, options);
    this.status = status;
  }
}

type Context = { params: Promise<{ id?: string }> };

export type Handler = (request: Request, context: Context) => Promise<Response>;

/** A route handler that answers a `RequestError` with its status and text. */
export function route(
  handle: (request: Request, id: string | undefined) => Promise<Response>,
): Handler {
  return async (request, { params }) => {
    try {
      return await handle(request, (await params)?.id);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      return new Response(error.message, { status: error.status });
    }
  };
}

export function parse<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new RequestError(
    400,
    result.error.issues
      .map(({ code, message, path }) =>
        code === 'invalid_type' ? `${path.join('.')}: ${message}` : message,
      )
      .join('\n'),
  );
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
