import type { AssistantMessage, Model } from '@opencode-ai/sdk/v2/client';
import { BridgeError } from '../bridge-error.ts';

export type OpenCodeError = NonNullable<AssistantMessage['error']>;

const MAX_BODY_LENGTH = 8000;

/** The data of an SDK call, or its error: the SDK returns errors where it could throw them. */
export async function unwrap<Data>(
  call: Promise<{ data?: Data; error?: unknown }>,
  action: string,
): Promise<Data> {
  const { data, error } = await call;
  if (data !== undefined && error === undefined) return data;
  if (error instanceof Error) throw error;
  const detail = JSON.stringify(error ?? 'no response').slice(0, MAX_BODY_LENGTH);
  if (/"(name|_tag)":"Config\w*Error"/.test(detail)) {
    throw new BridgeError(
      'settings',
      `OpenCode rejected its config. Fix \`openCodeConfig\` or the project's config: ${detail}`,
    );
  }
  throw new BridgeError('runtime', `OpenCode failed to ${action}: ${detail}`);
}

export function describeModelError(error: OpenCodeError, model: Model): BridgeError {
  const { data } = error;
  const message = 'message' in data ? String(data.message) : error.name;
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
