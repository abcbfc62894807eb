import { setTimeout as sleep } from 'node:timers/promises';
import type { HarnessAgentContinueTurnState } from '@ai-sdk/harness/agent';
import { FatalError, getWritable } from 'workflow';
import { openSession } from '../server/agent.ts';
import { stopSandbox } from '../server/sandboxes.ts';
import { readSettings } from '../server/settings.ts';
import { streamSlice } from '../server/stream-slice.ts';
import type { Chunk } from '../shared/protocol.ts';

/** Follows the turn for one slice of time. Gives the state to go on from, unless the turn is over. */
export async function runSlice(options: {
  runId: string;
  number: number;
  /** The prompt for the first slice, and after that the state that the last one gave. */
  from: string | HarnessAgentContinueTurnState;
}): Promise<HarnessAgentContinueTurnState | undefined> {
  'use step';

  const { runId, number, from } = options;
  const isFirst = typeof from === 'string';
  const writer = getWritable<Chunk>().getWriter();
  let next: HarnessAgentContinueTurnState | undefined;
  let failure: string | undefined;
  try {
    if (isFirst) {
      await writer.write({ type: 'start', messageId: runId, messageMetadata: { prompt: from } });
    }
    await writer.write({ type: 'data-slice', data: { number, pid: process.pid } });
    const { agent, session } = await openSession(
      // Nobody is there to approve or answer.
      { permissionMode: 'allow-all', inactiveTools: ['askUserQuestions'] },
      { sessionId: runId, continueFrom: isFirst ? undefined : from },
    );
    await streamSlice({
      start: () =>
        isFirst ? agent.stream({ session, prompt: from }) : agent.continueStream({ session }),
      write: chunk =>
        chunk.type === 'error' ? void (failure = chunk.errorText) : writer.write(chunk),
      until: () => sleep(readSettings().sliceMs, undefined, { ref: false }),
      async leave() {
        if (session.hasUnfinishedTurn()) next = await session.suspendTurn();
        else await session.detach();
      },
    });
  } finally {
    writer.releaseLock();
  }
  // The turn itself has failed, and following it again would only replay that.
  if (failure !== undefined) throw new FatalError(failure);
  return next;
}

export async function endRun(runId: string, lastChunk: Chunk): Promise<void> {
  'use step';

  await stopSandbox(readSettings(), runId);
  const writer = getWritable<Chunk>().getWriter();
  await writer.write(lastChunk);
  await writer.close();
}
