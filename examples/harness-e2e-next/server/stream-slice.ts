import { messageOf } from '../shared/errors.ts';
import type { Chunk, Message } from '../shared/protocol.ts';
import type { TurnResult } from './agent.ts';

/** Writes a turn's chunks until it ends, pauses or is cut short, and then leaves the session. */
export async function streamSlice(options: {
  start: () => Promise<TurnResult>;
  write: (chunk: Chunk) => void | Promise<void>;
  /** Called once the turn has started. The slice is cut short when it resolves. */
  until: () => Promise<unknown>;
  leave: () => Promise<void>;
}): Promise<void> {
  let written: Promise<void>;
  try {
    written = writeChunks(await options.start(), options.write);
    await Promise.race([written, options.until()]);
  } finally {
    await options.leave();
  }
  // Leaving ends the stream exactly at the cursor in the state, so nothing is lost or repeated.
  await written;
}

async function writeChunks(
  result: TurnResult,
  write: (chunk: Chunk) => void | Promise<void>,
): Promise<void> {
  // One message spans many slices, so no slice starts or finishes it.
  const options = { sendStart: false, sendFinish: false, onError: messageOf };
  for await (const chunk of result.toUIMessageStream<Message>(options)) await write(chunk);
}
