import type {
  HarnessV1ContinueTurnOptions,
  HarnessV1ContinueTurnState,
  HarnessV1PromptControl,
} from '@ai-sdk/harness';
import { fromFailure } from '../../opencode-stdio-errors.ts';
import type { PreparedTurn } from '../prompt/turn-setup.ts';
import type { ModelProxy } from '../proxy/model-proxy.ts';
import { createTurnControl } from '../stream/turn-control.ts';
import type { TurnPosition } from '../stream/turn-position.ts';
import { TurnReader } from '../stream/turn-reader.ts';
import type { DaemonClient } from '../transport/daemon-client.ts';
import type { Report } from '../transport/report.ts';
import type { LifecycleData } from './lifecycle-state.ts';
import type { SliceKeeper } from './slice-keeper.ts';

/** What all slices of a session share. */
interface SliceServices {
  client: DaemonClient;
  proxy: ModelProxy;
  keeper: SliceKeeper;
  report: Report;
  workDir: string;
  /** Its `knownTurn` and `lastTurn` are updated in place. */
  data: LifecycleData;
  continueFrom: HarnessV1ContinueTurnState | undefined;
  /** Called once an answer has been delivered and saved. */
  afterAnswer: () => Promise<void>;
}

interface Slice {
  options: HarnessV1ContinueTurnOptions;
  prepared: PreparedTurn;
  position: TurnPosition;
  /** The daemon's acknowledgement of the prompt, if the slice begins with one. */
  accepted: Promise<unknown> | undefined;
}

/** Starts following a turn from `position`, and serving its model requests. */
export function openSlice(
  { client, proxy, keeper, report, workDir, data, continueFrom, afterAnswer }: SliceServices,
  { options, prepared, position, accepted }: Slice,
): { reader: TurnReader; control: Promise<HarnessV1PromptControl> } {
  const { emit, tools, abortSignal } = options;
  const { setup, backend } = prepared;
  const turn = position.id;
  const fail = (error: unknown): void => reader.fail(error);
  // What a host tool writes is the agent's work, so the daemon must know the files as they were before.
  const beforeTools = async (): Promise<void> => {
    if (!setup.trackChanges || setup.tools.length === 0) return;
    await client.request({ type: 'tools-starting', turn }).catch(fail);
  };
  const reader: TurnReader = new TurnReader({
    workDir,
    report,
    completedCalls: (continueFrom?.pendingToolResults ?? []).flatMap(
      ({ toolCallId, completedResult }) => (completedResult ? [toolCallId] : []),
    ),
    position,
    setup,
    isFirst: accepted !== undefined,
    emit,
    tools,
    beforeTools,
    refuseCall: (callId, output) =>
      void client.request({ type: 'tool-result', turn, callId, output, isError: true }).catch(fail),
    toError: failure => fromFailure(failure, backend.causeOf?.(failure.message)),
    onFinish: () => (data.lastTurn = { id: turn }),
    onUnfollow: () => client.unfollow(follower),
  });
  const follower = keeper.keep(turn, reader, () => data.lastTurn?.id === turn);
  accepted?.catch(fail);
  data.knownTurn = turn;
  client.follow(follower);
  const control = createTurnControl({
    turn,
    emit,
    reader,
    client,
    abortSignal,
    async afterAnswer() {
      await keeper.saveAnswer().catch(fail);
      await afterAnswer();
    },
  });
  // Last, so that a prompt or an abort is on its way before any request that waits is looked at.
  proxy.open(backend);
  // The framework runs a tool that has just been approved before it reads anything.
  const ready = accepted ? Promise.resolve() : beforeTools();
  return { reader, control: ready.then(() => control) };
}
