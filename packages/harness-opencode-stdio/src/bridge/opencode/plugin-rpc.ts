// The calls between the daemon and the plugin inside OpenCode, over an inherited descriptor.
// Both ends ship in one build, so unlike the wire it needs no schema and no version.
import type { Duplex } from 'node:stream';
import type { Model } from '@opencode-ai/sdk/v2/client';
import { createBirpc, type BirpcReturn } from 'birpc';
import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import type { SessionRows } from '../../protocol/history.ts';
import type { Tokens } from '../../protocol/turn-event.ts';
import type { PromptPart, TurnSetup } from '../../protocol/turn-setup.ts';
import { jsonLineSlices } from '../../wire/json-slices.ts';
import { createLineSplitter } from '../os/line-splitter.ts';
import type { Pricing } from './prices.ts';

export const PLUGIN_RPC_FD = 3;

const DRAINED_LENGTH = 64 * 1024;

/** Passed to the plugin through OpenCode's config. */
export interface PluginOptions {
  anchorDir: string;
  rehearsalDir: string;
  historyFile: string;
  /** The sandbox's own values of the variables that were changed for OpenCode; `null` if unset. */
  shellEnv: Record<string, string | null>;
}

/** What the plugin's hooks apply until the next turn replaces it. */
export interface PluginProfile extends Pick<
  TurnSetup,
  'providers' | 'modelTransport' | 'instructions' | 'tools' | 'mcpServers'
> {
  hiddenTools: string[];
  instructionFiles: string[];
  /** Set when an instruction file may not link out of this directory. */
  confinedProjectRoot: string | undefined;
  skillsDir: string;
}

/**
 * The daemon keeps the environment of the relay that started it, but a sandbox's variables may have changed
 * since, as when a token was renewed. These are the ones that differ. `null` stands for one that is gone.
 */
export type ChangedVariables = Record<string, string | null>;

export interface HttpHead {
  status: number;
  headers: Record<string, string>;
}

export interface GateRequest {
  openCodeSessionId: string;
  callId: string;
  tool: string;
  args: unknown;
}

export interface ModelCall {
  openCodeSessionId: string;
  model: Pick<Model, 'providerID' | 'id'> & Pricing;
}

/** A model response with a status of success, once it has ended or broken off. */
export interface ResponseReport {
  openCodeSessionId: string;
  status: number;
  contentType: string;
  /** The start of its body. */
  excerpt: string;
  tokens?: Tokens;
  /** The provider's explanation of why the model has refused. OpenCode drops it. */
  refusal?: string;
}

export interface ToolInputDelta {
  openCodeSessionId: string;
  callId: string;
  text: string;
}

export interface ToolProgress {
  partId: string;
  /** The end of what the command has printed so far. */
  output: string;
}

export type GateVerdict =
  | { type: 'run' }
  | { type: 'refuse'; reason: string }
  | { type: 'answer'; content: PromptPart[] };

export const TURN_ENDED = { type: 'refuse', reason: 'The turn has ended.' } as const;

export type ModelRequest = Omit<FrameOf<'model-request'>, 'type'>;

export interface PluginApi {
  configure(profile: PluginProfile): void;
  ping(): void;
  /** The session `id` in OpenCode's history, and then its subagents'. */
  readSessions(id: string): SessionRows[];
  listMessages(sessionId: string): string[];
  /** Moves the session's messages into the past, if any lies in the future. */
  backdateMessages(sessionId: string): void;
  writeMessages(sessions: SessionRows[]): void;
  /** Gives back the space of the history's write-ahead log. */
  shrinkHistory(): void;
  /** One request to OpenCode's in-process HTTP API. */
  request(request: {
    url: string;
    method: string;
    headers: Record<string, string>;
    body?: string;
  }): Promise<HttpHead & { body: string }>;
}

export interface DaemonApi {
  ready(status: { hasApi: boolean }): void;
  gate(request: GateRequest): Promise<GateVerdict>;
  /** Whether the call may be made. It is asked before every attempt, a subagent's too. */
  beforeModelCall(call: ModelCall): boolean | Promise<boolean>;
  onResponse(report: ResponseReport): void;
  onToolInput(delta: ToolInputDelta): void;
  onToolProgress(progress: ToolProgress): void;
  findModel(providerId: string, modelId: string): Model | undefined;
  /** What a command's environment must have in place of OpenCode's. */
  changedVariables(): ChangedVariables;
  /** Extra instructions for the summary that is about to be written. */
  compactionInstructions(): string | undefined;
  continuesAfterCompaction(openCodeSessionId: string): boolean;
  openModelRequest(request: ModelRequest): Promise<HttpHead>;
  /** The next chunk as base64, or `undefined` at the end. */
  readModelResponse(request: string): Promise<string | undefined>;
  cancelModelRequest(request: string): void;
}

export type Remote<Api extends object> = BirpcReturn<Api, object>;

const backlogs = new WeakMap<Duplex, Iterator<string>[]>();

/** A long message is written as the stream drains, so that no copy of it waits in memory. */
export function sendRpcMessage(stream: Duplex, message: object): void {
  const backlog = backlogs.get(stream) ?? [];
  backlogs.set(stream, backlog);
  if (backlog.push(jsonLineSlices(message)) === 1) writeBacklog(stream, backlog);
}

function writeBacklog(stream: Duplex, backlog: Iterator<string>[]): void {
  for (let slices; (slices = backlog[0]);) {
    const next = slices.next();
    if (next.done) {
      backlog.shift();
    } else if (next.value.length < DRAINED_LENGTH) {
      stream.write(next.value);
    } else {
      stream.write(next.value, () => writeBacklog(stream, backlog));
      return;
    }
  }
}

export function openPluginRpc<RemoteApi extends object>(options: {
  stream: Duplex;
  functions: object;
  /** OpenCode's events bypass the RPC layer, whose microtasks could let a response overtake them. */
  onEvent?: (event: unknown) => void;
  beforeSend?: () => void;
}): Remote<RemoteApi> {
  return createBirpc<RemoteApi, object>(options.functions, {
    timeout: -1,
    post(message: { e?: unknown }) {
      options.beforeSend?.();
      const { e } = message;
      sendRpcMessage(options.stream, e instanceof Error ? { ...message, e: e.message } : message);
    },
    on(receive) {
      const onLine = (line: Buffer): void => {
        const message = JSON.parse(line.toString()) as { event?: unknown; e?: string };
        if (message.event !== undefined) options.onEvent?.(message.event);
        else receive(message.e === undefined ? message : { ...message, e: new Error(message.e) });
      };
      options.stream.on('data', createLineSplitter(onLine));
    },
  });
}
