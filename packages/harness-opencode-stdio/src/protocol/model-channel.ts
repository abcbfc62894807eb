import * as v from 'valibot';
import { frame, idSchema } from './frame.ts';

const id = idSchema;
const request = idSchema;
const headers = v.record(v.string(), v.string());

/** The frames of the model calls that the host makes for OpenCode. */
export const MODEL_CHANNEL = {
  toBridge: [
    frame('model-head', { id, request, status: v.number(), headers }),
    frame('model-chunk', { id, request, base64: v.string() }),
    frame('model-end', { id, request, error: v.optional(v.string()) }),
  ],
  toHost: [
    frame('model-request', {
      request,
      provider: v.string(),
      method: v.string(),
      url: v.string(),
      headers,
      body: v.string(),
    }),
    frame('model-cancel', { request }),
  ],
} as const;
