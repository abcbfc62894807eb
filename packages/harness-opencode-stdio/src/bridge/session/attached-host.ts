import type { BridgeFrame } from '../../opencode-stdio-bridge-protocol.ts';
import type { FrameWriter } from '../../wire/frame-writer.ts';

/** What the session needs of the connection to its host, or to an observer. */
export interface AttachedHost {
  readonly writer: FrameWriter;
  send(frame: BridgeFrame): void;
}
