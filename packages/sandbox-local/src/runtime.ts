import type { HarnessV1NetworkSandboxSession } from '@ai-sdk/harness';
import type { OpenChannel } from './shell/channel.ts';

/** A bootstrap installs software, so it reaches the network even where the agent may not. */
export type SandboxPurpose = 'bootstrap' | 'session';

/** What a session has in addition when all that leaves its sandbox passes a proxy. */
export type NetworkControls = Required<
  Pick<
    HarnessV1NetworkSandboxSession,
    'setNetworkPolicy' | 'addRequestTransformations' | 'setRequestTransformations'
  >
> & {
  /** Tells a harness that `match.host` may be an origin, such as `http://localhost:11434`. */
  readonly acceptsOriginTransformations: true;
};

/** The way into a running sandbox. */
type Entrance = {
  readonly openChannel: OpenChannel;
  /** The sandbox's directory, as its commands see it. */
  readonly directory: string;
  readonly env: Readonly<Record<string, string>>;
  readonly network?: NetworkControls;
};

/** All that differs between a plain directory, bubblewrap and an exec channel. */
export type Runtime = {
  /** Also the name of this runtime's directory under the root. */
  readonly providerId: string;
  readonly description: string;
  /** Whether `workspace/project` belongs to the user. */
  readonly hasProject: boolean;
  /** The project, if it is on the host. */
  readonly localProject?: string;
  /** Whether all of a sandbox's processes end with its first one, so that none has to be looked for. */
  readonly hasOwnProcessTree?: boolean;
  /** Shells on the machine that stores the sandboxes, outside all of them. */
  readonly host: OpenChannel;
  /** Checks that sandboxes can run, and gives the absolute path of the root. */
  prepareRoot(abortSignal?: AbortSignal): Promise<string>;
  enter(options: {
    directory: string;
    purpose: SandboxPurpose;
    abortSignal?: AbortSignal;
  }): Promise<Entrance>;
  /** Removes what the sandbox stored in `directory` needed on the host while it ran. */
  afterStop?(directory: string): Promise<void>;
};
