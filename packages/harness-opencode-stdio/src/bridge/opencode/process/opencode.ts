// One run of OpenCode, as the rest of the daemon sees it. Tests put a stand-in behind this.
import type { Event, OpencodeClient } from '@opencode-ai/sdk/v2/client';
import type { Launch } from '../../../protocol/turn-setup.ts';
import { BridgeError } from '../../bridge-error.ts';
import manifest from '../../package.json' with { type: 'json' };
import type { Layout } from '../../store/layout.ts';
import type { DaemonApi, PluginApi, Remote } from '../plugin-rpc.ts';

export const PINNED_VERSION: string = manifest.dependencies['opencode-ai'];

/** OpenCode ended while it was needed. */
export class OpenCodeExitError extends BridgeError {}

export interface OpenCode {
  readonly launch: Launch;
  readonly plugin: Remote<PluginApi>;
  readonly client: OpencodeClient;
  /** Resolves when its API answers. */
  readonly ready: Promise<void>;
  /** Resolves when it has ended, and what it started too unless it was retired. */
  readonly ended: Promise<void>;
  /** Set as soon as it is known to be dead. */
  readonly exitError: OpenCodeExitError | undefined;
  /** Ends OpenCode and everything it started. */
  kill(): Promise<void>;
  /** Ends an idle OpenCode for a relaunch. Servers that the agent left running stay up. */
  retire(): Promise<void>;
}

export interface OpenCodeOptions {
  layout: Layout;
  launch: Launch;
  functions: Omit<DaemonApi, 'ready'>;
  onEvent: (event: Event) => void;
  onLog: (line: string) => void;
}

export type LaunchOpenCode = (options: OpenCodeOptions) => OpenCode;
