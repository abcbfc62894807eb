import type { AssistantMessage, Model } from '@opencode-ai/sdk/v2/client';
import * as v from 'valibot';
import { BridgeError } from '../bridge-error.ts';

export type OpenCodeError = NonNullable<AssistantMessage['error']>;

const MAX_BODY_LENGTH = 8000;

const configErrorSchema = v.object({
  name: v.pipe(v.string(), v.regex(/^Config\w*Error$/)),
  data: v.object({
    path: v.string(),
    message: v.optional(v.string()),
    issues: v.optional(v.array(v.object({ path: v.array(v.string()), message: v.string() }))),
  }),
});

/** The data of an SDK call, or its error: the SDK returns errors where it could throw them. */
export async function unwrap<Data>(
  call: Promise<{ data?: Data; error?: unknown }>,
  action: string,
): Promise<Data> {
  const { data, error } = await call;
  if (data !== undefined && error === undefined) return data;
  if (error instanceof Error) throw error;
  if (v.is(configErrorSchema, error)) throw describeConfigError(error);
  const detail = JSON.stringify(error ?? 'no response').slice(0, MAX_BODY_LENGTH);
  throw new BridgeError('runtime', `OpenCode failed to ${action}: ${detail}`);
}

function describeConfigError({ name, data }: v.InferOutput<typeof configErrorSchema>): BridgeError {
  const { path, message, issues = [] } = data;
  const problems = issues.map(issue => `\`${issue.path.join('.')}\`: ${issue.message}`);
  // For a syntax error OpenCode quotes the whole file, which may hold keys, ahead of the positions.
  if (name === 'ConfigJsonError') {
    const [position = 'a syntax error'] =
      /\w+ at line \d+, column \d+/.exec(message?.split('--- Errors ---').at(-1) ?? '') ?? [];
    problems.push(`it is not valid JSON in UTF-8 (${position})`);
  } else if (message) problems.push(message);
  // That is the file in the state directory to which we write `openCodeConfig`.
  const source = path.endsWith('/opencode/config.json') ? '`openCodeConfig`' : path;
  const detail = [...new Set(problems)]
    .join('; ')
    .replaceAll('PermissionActionConfig', '"ask" | "allow" | "deny"')
    .slice(0, MAX_BODY_LENGTH);
  return new BridgeError(
    'settings',
    `OpenCode rejected its config. Fix ${source}: ${detail || name}`,
  );
}

export function messageOfError({ name, data }: OpenCodeError): string {
  return 'message' in data ? String(data.message) : name;
}

export function describeModelError(error: OpenCodeError, model: Model): BridgeError {
  const message = messageOfError(error);
  if (error.name === 'StructuredOutputError') return missingOutputError();
  if (error.name === 'APIError') {
    const { statusCode, responseBody } = error.data;
    return new BridgeError(
      'model',
      `The request to ${model.providerID} failed${statusCode ? ` with status ${statusCode}` : ''}: ${message}`,
      { statusCode, responseBody: responseBody?.slice(0, MAX_BODY_LENGTH) },
    );
  }
  if (error.name === 'ContextOverflowError') {
    return new BridgeError(
      'model',
      `The conversation is too long for ${model.providerID}/${model.id}, and compacting it does not help: ${message}`,
      { responseBody: error.data.responseBody?.slice(0, MAX_BODY_LENGTH) },
    );
  }
  if (/Failed to initialize provider|ProviderInitError/.test(message)) {
    return new BridgeError(
      'model',
      `OpenCode could not load ${model.api.npm}, the package for the provider ${model.providerID}. ` +
        'It installs such packages on first use, so the sandbox must reach an npm registry.',
    );
  }
  return new BridgeError('model', `The model call to ${model.providerID} failed: ${message}`);
}

export function missingOutputError(): BridgeError {
  return new BridgeError(
    'output',
    'The model ended the turn without giving the structured output.',
  );
}
