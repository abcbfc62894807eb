// Every frame that the host and the bridge exchange. Both ends parse against these schemas.
import * as v from 'valibot';
import { conflictPolicySchema } from './protocol/changes.ts';
import { failureSchema } from './protocol/failure.ts';
import { frame, idSchema, countSchema } from './protocol/frame.ts';
import { archiveSchema, replySchema } from './protocol/history.ts';
import { MODEL_CHANNEL } from './protocol/model-channel.ts';
import { notifyTargetSchema } from './protocol/notify.ts';
import { SAVE_COMMANDS } from './protocol/save.ts';
import { callSchema, diagnosticSchema, turnEventSchema } from './protocol/turn-event.ts';
import { launchSchema, promptPartSchema, turnSetupSchema } from './protocol/turn-setup.ts';

export const HEARTBEAT_INTERVAL_MS = 1000;

const cursor = countSchema;

/** A command has an `id`. It is acknowledged, resent after a reconnect, and applied once. */
const id = idSchema;
const turn = idSchema;
const moveOptions = { onConflict: conflictPolicySchema, dryRun: v.boolean() };

export const CHANNELS = {
  lifecycle: {
    toBridge: [
      frame('attach', {
        host: idSchema,
        /** The first attach of a host displaces any other; its reconnects do not. */
        takeOver: v.boolean(),
        conversation: idSchema,
        isNew: v.boolean(),
        /** Take up the newest conversation that the sandbox has, if any, in place of `conversation`. */
        adopts: v.optional(v.boolean()),
        workDir: v.string(),
        launch: launchSchema,
        notify: v.optional(notifyTargetSchema),
        /** The last turn that the host has seen finish, which the sandbox must still know. */
        lastTurn: v.optional(turn),
      }),
      frame('alive', {}),
      frame('start', { id, catalogue: v.picklist(['bundled', 'full']) }),
      frame('stop', { id }),
      frame('destroy', { id }),
    ],
    toHost: [
      frame('hello', { protocol: v.number(), inbox: idSchema }),
      frame('welcome', {
        /** The model requests that OpenCode still waits for. */
        modelRequests: v.array(idSchema),
        /** Differs from the host's own if it has adopted one. */
        conversation: idSchema,
        /** The turn that was prompted last, if it is in this conversation's history. */
        latestTurn: v.optional(
          v.object({ id: turn, isRunning: v.boolean(), unanswered: v.array(callSchema) }),
        ),
        /** Whether the session has no turn in any conversation. */
        isUnused: v.boolean(),
      }),
      frame('refused', { failure: failureSchema }),
      // The counts of lines and bytes received show the host that its last write was lost.
      frame('heartbeat', { received: countSchema, bytes: countSchema }),
      frame('probe', {}),
      frame('diagnostic', diagnosticSchema.entries),
    ],
  },
  prompt: {
    toBridge: [
      frame('read-project', { id }),
      frame('prompt', { id, turn, parts: v.array(promptPartSchema), setup: turnSetupSchema }),
      frame('follow', {
        subscription: idSchema,
        turn,
        after: cursor,
        /** Renews the credentials, and lets a new daemon redrive an interrupted turn. */
        setup: v.optional(turnSetupSchema),
        /** The host was following when the turn was interrupted, so it can be told instead. */
        wasFollowing: v.boolean(),
      }),
    ],
    toHost: [
      frame('following', {
        subscription: idSchema,
        modelId: v.optional(v.string()),
        /** Calls at or before the cursor that still wait for the host. */
        unanswered: v.array(callSchema),
        answered: v.array(v.string()),
        /** Set when the turn cannot be followed. */
        failure: v.optional(failureSchema),
      }),
      frame('event', { turn, seq: cursor, event: turnEventSchema }),
      // In place of a long `result` event, to the host that has just sent that result.
      frame('own-result', {
        turn,
        seq: cursor,
        callId: v.string(),
        name: v.string(),
        parentCallId: v.optional(v.string()),
      }),
      frame('progress', { turn, callId: v.string(), output: v.string() }),
    ],
  },
  control: {
    toBridge: [
      frame('tool-result', {
        id,
        turn,
        callId: v.string(),
        output: v.unknown(),
        /** What the model reads, when that is not just `output`. */
        content: v.optional(v.array(promptPartSchema)),
        isError: v.boolean(),
      }),
      frame('approval', {
        id,
        turn,
        approvalId: v.string(),
        approved: v.boolean(),
        reason: v.optional(v.string()),
      }),
      // The host is about to run its own tools, and waits until the work directory has been recorded.
      frame('tools-starting', { id, turn }),
      frame('steer', { id, turn, text: v.string() }),
      frame('abort', { id, turn }),
      // The caller has been given this turn's end, and needs no notification. With no turn it has not.
      frame('end-seen', { id, turn: v.optional(turn) }),
      frame('compact', { id, instructions: v.optional(v.string()), setup: turnSetupSchema }),
    ],
    toHost: [
      frame('ack', { id, failure: v.optional(failureSchema), reply: v.optional(replySchema) }),
    ],
  },
  history: {
    toBridge: [
      frame('read-history', { id, from: countSchema }),
      frame('read-changes', { id, turn: v.optional(v.string()) }),
      frame('rewind', { id, turn: v.string(), files: v.boolean(), ...moveOptions }),
      frame('redo', { id, ...moveOptions }),
      // A daemon that has run no turn does not know which secrets to leave out.
      frame('export', {
        id,
        turn: v.optional(v.string()),
        secrets: v.array(v.string()),
        files: v.boolean(),
      }),
      frame('import', { id, archive: archiveSchema, files: v.boolean() }),
    ],
    toHost: [],
  },
  observer: {
    toBridge: [
      // In place of `attach`. One frame follows: a `watch`, an `abort`, or a command that only reads.
      frame('observe', { conversation: v.optional(idSchema) }),
      frame('watch', { turn: v.optional(v.string()), after: cursor, endsAtPause: v.boolean() }),
      frame('read-status', { id }),
    ],
    toHost: [
      frame('watching', { turn: v.optional(turn) }),
      // The turn has not ended, but it has paused, or no daemon is at work on it.
      frame('caught-up', { isPaused: v.boolean(), journalBytes: countSchema }),
    ],
  },
  store: { toBridge: SAVE_COMMANDS, toHost: [] },
  model: MODEL_CHANNEL,
} as const;

const channels = Object.values(CHANNELS);

export const hostFrameSchema = v.variant(
  'type',
  channels.flatMap(channel => [...channel.toBridge]),
);
export const bridgeFrameSchema = v.variant(
  'type',
  channels.flatMap(channel => [...channel.toHost]),
);

/** A frame that the host sends. */
export type HostFrame = v.InferOutput<typeof hostFrameSchema>;
/** A frame that the bridge sends. */
export type BridgeFrame = v.InferOutput<typeof bridgeFrameSchema>;
export type FrameOf<Type extends (HostFrame | BridgeFrame)['type']> = Extract<
  HostFrame | BridgeFrame,
  { type: Type }
>;
export type HistoryCommand = v.InferOutput<(typeof CHANNELS.history.toBridge)[number]>;
export type Command = Extract<HostFrame, { id: string }>;
