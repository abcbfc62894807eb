import { addAbortListener } from 'node:events';
import { INTERRUPTED } from '../../protocol/turn-event.ts';
import type { PromptPart, TurnSetup } from '../../protocol/turn-setup.ts';
import { afterAwake } from '../../wire/clock.ts';
import type { Prepared } from '../opencode/open-session.ts';
import { slowLoadError } from '../opencode/process/deadlines.ts';
import { promptSubagent } from '../opencode/requests.ts';
import type { Supervisor } from '../opencode/supervisor.ts';
import { Translator } from '../opencode/translator.ts';
import type { SessionLog } from '../store/session-log.ts';
import type { Turn } from '../store/session-state.ts';
import type { TurnJournal } from '../store/turn-state.ts';
import type { Answers } from '../tools/answers.ts';
import { ToolGate } from '../tools/gate.ts';
import { InputStreams } from '../tools/input-streams.ts';
import { describeBackground, recordBackground } from './background.ts';
import type { Budget } from './budget.ts';
import { Dialogue } from './dialogue.ts';
import { untilHalted } from './halt.ts';
import { MessageRecorder } from './message-recorder.ts';
import type { ModelCalls } from './model-calls.ts';
import { ProgressWatch } from './progress-watch.ts';
import { explainRestart, type ResumeSubagent, type DecidedStep } from './redrive.ts';
import type { Outcome } from './turn-end.ts';
import type { TurnChanges } from './turn-changes.ts';
import { TurnListener } from './turn-listener.ts';
import { TurnRecorder } from './turn-recorder.ts';

export interface RunDialogueOptions {
  supervisor: Supervisor;
  sessionLog: SessionLog;
  prepared: Prepared;
  turn: Turn;
  setup: TurnSetup;
  prompt: PromptPart[];
  /** The interrupted step, if an earlier run gave OpenCode the prompt. */
  step: DecidedStep | undefined;
  journal: TurnJournal;
  answers: Answers;
  budget: Budget;
  calls: ModelCalls;
  changes: TurnChanges;
  /** Aborts when the turn is cut short. */
  signal: AbortSignal;
  withdrawModelRequests: () => void;
  isDaemonExiting: () => boolean;
  /** The prompt is about to be sent, with the steering messages that the journal has queued. */
  onPrompt: () => void;
  /** OpenCode has taken the prompt. */
  onStart: (dialogue: Dialogue) => void;
  onError: (error: unknown) => void;
}

/** Prompts OpenCode and hears it out. Gives `undefined` when the turn was cut short. */
export async function runDialogue(options: RunDialogueOptions): Promise<Outcome | undefined> {
  const { supervisor, sessionLog, prepared, turn, setup, prompt, step, journal, signal } = options;
  const {
    layout,
    system: { clock },
  } = supervisor;
  const { openCode } = prepared;
  // OpenCode loads a project's own tools and remote instructions only at the first prompt.
  const cancelDeadline = afterAwake(clock, openCode.launch.startupTimeoutMs, () =>
    options.onError(slowLoadError(openCode)),
  );
  const translator = new Translator({
    openCodeSessionId: prepared.openCodeSessionId,
    proseAsReasoning: setup.outputSchema !== undefined,
  });
  const hasFile = prompt.some(({ type }) => type === 'file');
  const messages = new MessageRecorder(sessionLog, turn, { hasFile });
  const inputs = new InputStreams(journal);
  const tools = new ToolGate({ ...options, layout, clock, inputs, granted: step?.granted ?? [] });
  const shared = { ...options, translator, messages, tools, progress: new ProgressWatch() };
  const recorder = new TurnRecorder({
    ...shared,
    onStart() {
      const { requestedCompaction } = journal.state;
      if (requestedCompaction) dialogue.compact(requestedCompaction.instructions);
      options.onStart(dialogue);
    },
  });
  const listener = new TurnListener({ ...shared, recorder, inputs, onModelCall: cancelDeadline });
  const dialogue: Dialogue = new Dialogue({ ...shared, recorder });

  const resumeSubagent: ResumeSubagent = async (openCodeSessionId, parts) => {
    const subagent = { ...prepared, openCodeSessionId };
    translator.addSubagent(openCodeSessionId);
    const result = signal.aborted
      ? undefined
      : await untilHalted(promptSubagent(subagent, parts), subagent, signal, supervisor);
    return result ?? { output: INTERRUPTED, isError: true };
  };

  // OpenCode takes a moment to stop, and meanwhile a host could still make its model requests.
  const withdrawal = addAbortListener(signal, options.withdrawModelRequests);
  try {
    await supervisor.withListener(openCode, listener, async () => {
      const parts = step
        ? await explainRestart({ journal, step, resumeSubagent })
        : [...describeBackground(supervisor, turn.conversation), ...prompt];
      if (signal.aborted) return;
      options.onPrompt();
      const steers = journal.state.queuedSteers.map(text => ({ type: 'text', text }) as const);
      await untilHalted(dialogue.run([...parts, ...steers]), prepared, signal, supervisor);
    });
    if (!options.isDaemonExiting())
      recordBackground(options, turn.conversation, {
        hasCalledTools: journal.state.callIds.size > 0,
      });
    return signal.aborted ? undefined : dialogue.outcome();
  } finally {
    withdrawal[Symbol.dispose]();
    cancelDeadline();
    tools.release();
  }
}
