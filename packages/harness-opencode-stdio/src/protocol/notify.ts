import * as v from 'valibot';

/** Where the daemon reports. It is kept apart from the launch options, which are written to disk. */
export const notifyTargetSchema = v.object({
  url: v.string(),
  headers: v.record(v.string(), v.string()),
  sessionId: v.string(),
});

export type NotifyTarget = v.InferOutput<typeof notifyTargetSchema>;

/** Sends one request and gives the status of its response. */
export type Post = (request: {
  url: string;
  headers: Record<string, string>;
  body: string;
  signal: AbortSignal;
}) => Promise<number>;
