import { randomUUID } from 'node:crypto';
import { addAbortListener } from 'node:events';
import { Mutex } from 'async-mutex';
import { NATIVE_TOOLS } from '../../protocol/tool-catalogue.ts';
import {
  resultFor,
  INTERRUPTED,
  type CallEvent,
  type TurnEvent,
} from '../../protocol/turn-event.ts';
import { settlesWithin, type Clock } from '../../wire/clock.ts';
import { defer, type Deferred } from '../../wire/deferred.ts';
import type { PromptAnswerer, PromptSource } from '../opencode/native-prompts.ts';
import { TURN_ENDED, type GateRequest, type GateVerdict } from '../opencode/plugin-rpc.ts';
import { toHostQuestions, toNativeAnswers } from '../opencode/questions.ts';
import { describeOutcome, describeCall, type ToolCall } from '../opencode/tool-calls.ts';
import type { Layout } from '../store/layout.ts';
import type { TurnJournal } from '../store/turn-state.ts';
import { contentOf, denialText, textOf, type Answers } from './answers.ts';
import type { InputStreams } from './input-streams.ts';
import { refuse, ruleOn, type ApprovalHints, type PolicySettings, type ToolUse } from './policy.ts';

/** A call that OpenCode has started and not ended. */
interface OpenCall extends ToolCall, ToolUse {
  event: CallEvent;
  /** The plugin's hook has asked about it. Until then OpenCode may still refuse it itself. */
  hasReachedGate: boolean;
  /** What to reply when OpenCode puts this call's questions. */
  answers?: string[][];
  /** One approval covers all that OpenCode goes on to ask about the call. */
  isApproved?: boolean;
  endedOrDenied: Deferred<void>;
}

/** A call's event and its hook are moments apart, unless OpenCode has lost the event. */
const EVENT_TIMEOUT_MS = 30_000;

export interface ToolGateOptions {
  journal: TurnJournal;
  setup: PolicySettings;
  layout: Layout;
  clock: Clock;
  answers: Answers;
  inputs: InputStreams;
  /** Calls that need no approval, once each. */
  granted: CallEvent[];
  /** Aborts when the turn is cut short. */
  signal: AbortSignal;
}

/**
 * Rules on each tool call of a turn and reports it. A call shows up twice, in either order: as an
 * event, and as the plugin's hook asking whether it may run. The event also comes for a call that
 * OpenCode then refuses itself, so the host is asked nothing before the hook has come.
 */
export class ToolGate implements PromptAnswerer {
  readonly #options: ToolGateOptions;
  readonly #journal: TurnJournal;
  readonly #answers: Answers;
  readonly #openByPartId = new Map<string, OpenCall>();
  readonly #firstPartIdByCallId = new Map<string, string>();
  /** The hooks that came before their call's event, oldest first. */
  readonly #earlyHooks = new Map<GateRequest, Deferred<GateVerdict>>();
  readonly #lastUseBySession = new Map<string, { signature: string; repeats: number }>();
  /** Some rulings take longer than others, and the calls must be reported in the order that they came. */
  readonly #rulings = new Mutex();
  #isReleased = false;

  constructor(options: ToolGateOptions) {
    this.#options = options;
    this.#journal = options.journal;
    this.#answers = options.answers;
    addAbortListener(options.signal, () => this.release());
  }

  /** The id under which the host knows a call that is still open. */
  callIdOf(partId: string): string | undefined {
    return this.#openByPartId.get(partId)?.event.callId;
  }

  onCall(call: ToolCall): void {
    const open = this.#openByPartId.get(call.partId);
    if (call.isBeingWritten) {
      const { name, dynamic } = describeCall(call, this.#isHostTool(call));
      const isForHost = this.#isHostTool(call) || call.tool === 'question';
      this.#options.inputs.announce(
        call,
        {
          ...this.#identify(call),
          name,
          dynamic,
          runBy: isForHost ? 'host' : 'runtime',
        },
        isForHost ? {} : NATIVE_TOOLS.get(call.tool)?.rename,
      );
    } else if (!call.outcome) {
      if (!open) this.#start(call);
    } else if (open) {
      this.#end(open, describeOutcome(open.event, call));
    }
  }

  onProgress(partId: string, output: string): void {
    const call = this.#openByPartId.get(partId);
    if (call?.hasReachedGate) this.#journal.showProgress(call.event.callId, output);
  }

  async check(request: GateRequest): Promise<GateVerdict> {
    if (this.#isReleased) return TURN_ENDED;
    const call = this.#find(request);
    const verdict = await (call && !call.hasReachedGate
      ? this.#decide(call, request)
      : this.#awaitEvent(request));
    // If the turn has ended meanwhile, its journal could not show the call, so it must not run.
    return this.#isReleased ? TURN_ENDED : verdict;
  }

  answerQuestions(source: PromptSource): string[][] | undefined {
    return this.#find(source)?.answers;
  }

  /** An `ask` rule in OpenCode's config becomes an approval request, in every permission mode. */
  async answerPermission(source: PromptSource, permission: string): Promise<string | undefined> {
    const call = this.#find(source);
    if (!call) return `Nobody can approve "${permission}" here.`;
    const denial = call.isApproved
      ? undefined
      : await this.#askApproval(call, { askedByRule: true });
    if (denial === undefined) return undefined;

    // OpenCode applies one rejection to all the open prompts of a session. So a denial waits until
    // each other call has ended or is denied too, including the calls that start in the meantime.
    call.endedOrDenied.resolve();
    for (const other of this.#openByPartId.values()) {
      if (other.openCodeSessionId === call.openCodeSessionId) await other.endedOrDenied.promise;
    }
    return denial;
  }

  /** Ends the calls that a step leaves open, as it does when its response breaks off. */
  closeStep(): void {
    for (const call of this.#openByPartId.values()) {
      this.#end(call, [resultFor(call.event, INTERRUPTED, true)]);
    }
    this.#answers.abandon();
  }

  /** Refuses the plugin's hooks that still wait, and every later one. */
  release(): void {
    this.#isReleased = true;
    this.#answers.abandon();
    for (const verdict of this.#earlyHooks.values()) verdict.resolve(TURN_ENDED);
  }

  #find(source: PromptSource): OpenCall | undefined {
    return [...this.#openByPartId.values()].findLast(call => isSameCall(call, source));
  }

  async #awaitEvent(request: GateRequest): Promise<GateVerdict> {
    const verdict = defer<GateVerdict>();
    this.#earlyHooks.set(request, verdict);
    await settlesWithin(verdict.promise, EVENT_TIMEOUT_MS, this.#options.clock);
    if (!this.#earlyHooks.delete(request) || this.#isReleased) return verdict.promise;
    return refuse('The call has the id of another call. Make it again.');
  }

  #start(started: ToolCall): void {
    const last = this.#lastUseBySession.get(started.openCodeSessionId);
    const signature = started.tool + JSON.stringify(started.input);
    const repeats = last?.signature === signature ? last.repeats + 1 : 1;
    this.#lastUseBySession.set(started.openCodeSessionId, { signature, repeats });

    const call: OpenCall = {
      ...started,
      repeats,
      // No hook will ask about a call that the provider has run itself.
      hasReachedGate: started.isRunByProvider,
      endedOrDenied: defer(),
      event: {
        type: 'call',
        ...this.#identify(started),
        ...describeCall(started, this.#isHostTool(started)),
        runBy: 'runtime',
      },
    };
    this.#openByPartId.set(call.partId, call);
    if (call.isRunByProvider) return this.#journal.append(call.event);
    const hook = [...this.#earlyHooks].find(([request]) => isSameCall(call, request));
    if (!hook || this.#isReleased) return;
    const [request, verdict] = hook;
    this.#earlyHooks.delete(request);
    this.#decide(call, request).then(verdict.resolve, verdict.reject);
  }

  #end(call: OpenCall, outcome: TurnEvent[]): void {
    this.#openByPartId.delete(call.partId);
    call.endedOrDenied.resolve();
    if (!this.#journal.state.callIds.has(call.event.callId)) this.#journal.append(call.event);
    // The result of a host tool was journalled when the host sent it.
    if (this.#journal.state.stepCalls.get(call.event.callId)?.result) return;
    for (const event of outcome) this.#journal.append(event);
  }

  #identify({
    partId,
    callId,
    openCodeSessionId,
  }: ToolCall): Pick<CallEvent, 'callId' | 'parentCallId'> {
    // Some providers number their calls from zero in every response, and the host needs unique ids.
    const isTaken =
      this.#firstPartIdByCallId.has(callId) || this.#journal.state.callIds.has(callId);
    if (!isTaken) this.#firstPartIdByCallId.set(callId, partId);
    return {
      callId: this.#firstPartIdByCallId.get(callId) === partId ? callId : `${callId}-${partId}`,
      parentCallId: this.#journal.state.taskOf(openCodeSessionId)?.callId,
    };
  }

  #isHostTool({ tool }: ToolCall): boolean {
    return this.#options.setup.tools.some(({ name }) => name === tool);
  }

  #takeGrant({ name, input }: CallEvent): boolean {
    const { granted } = this.#options;
    const at = granted.findIndex(grant => grant.name === name && grant.input === input);
    return at !== -1 && granted.splice(at, 1).length > 0;
  }

  async #decide(call: OpenCall, { args }: GateRequest): Promise<GateVerdict> {
    const { setup, layout } = this.#options;
    call.hasReachedGate = true;
    // Another plugin can change the arguments, and then they are not the ones that the host sees.
    const ruling =
      JSON.stringify(args) === JSON.stringify(call.input)
        ? await this.#rulings.runExclusive(() => ruleOn(call, setup, layout))
        : refuse('The call was changed after it was announced.');
    // The step may have broken off during the ruling, and then the call has its result already.
    if (!this.#openByPartId.has(call.partId) || this.#isReleased) return TURN_ENDED;
    if (ruling.type === 'host') return this.#askHost(call);
    call.isApproved = this.#takeGrant(call.event);
    if (ruling.type !== 'ask' || call.isApproved) {
      this.#journal.append(call.event);
      return ruling.type === 'refuse' ? ruling : { type: 'run' };
    }
    const denial = await this.#askApproval(call, ruling);
    if (denial !== undefined) return refuse(ruling.reason ? `${denial}\n${ruling.reason}` : denial);
    // A link may have been pointed elsewhere while the approval was pending.
    const again = await ruleOn(call, setup, layout);
    return again.type === 'refuse' ? again : { type: 'run' };
  }

  /** Reports `call` as waiting for approval, and gives the reason if it may not run. */
  async #askApproval(
    call: OpenCall,
    { askedByRule, allowPatterns }: ApprovalHints,
  ): Promise<string | undefined> {
    if (this.#isReleased) return TURN_ENDED.reason;
    // The id is random, so that no answer can ever fit a call other than the one it was given for.
    const approvalId = randomUUID();
    call.event = { ...call.event, approvalId, askedByRule, allowPatterns };
    const waiting = this.#answers.waitFor(approvalId);
    this.#journal.append(call.event);
    const answer = await waiting;
    if (answer?.type !== 'approval') return TURN_ENDED.reason;
    if (!answer.approved) return denialText(answer.reason);
    call.isApproved = true;
    this.#journal.append({ type: 'run', callId: call.event.callId });
    return this.#isReleased ? TURN_ENDED.reason : undefined;
  }

  async #askHost(call: OpenCall): Promise<GateVerdict> {
    call.event = { ...call.event, runBy: 'host' };
    const waiting = this.#answers.waitFor(call.event.callId);
    this.#journal.append(call.event);
    const answer = await waiting;
    if (answer?.type !== 'tool-result') return TURN_ENDED;
    if (answer.isError) return refuse(textOf(answer.output));
    const questions = this.#isHostTool(call) ? undefined : toHostQuestions(call.input);
    if (!questions) return { type: 'answer', content: contentOf(answer) };

    const reply = toNativeAnswers(questions, answer.output);
    if ('refusal' in reply) return refuse(reply.refusal);
    call.answers = reply.answers;
    return { type: 'run' };
  }
}

function isSameCall(call: ToolCall, source: PromptSource): boolean {
  return call.openCodeSessionId === source.openCodeSessionId && call.callId === source.callId;
}
