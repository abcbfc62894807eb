import { randomUUID } from 'node:crypto';
import type { ToolPart } from '@opencode-ai/sdk/v2/client';
import type { CallEvent, TurnEvent } from '../../protocol/turn-event.ts';
import type { TurnSetup } from '../../protocol/turn-setup.ts';
import { settlesWithin, type Clock } from '../../wire/clock.ts';
import { defer, type Deferred } from '../../wire/deferred.ts';
import type { TurnLog } from '../store/turn-state.ts';
import { TURN_ENDED, type GateRequest, type GateVerdict } from '../opencode/plugin-rpc.ts';
import type { Layout } from '../store/layout.ts';
import { contentOf, denialText, textOf, type Answers } from './answers.ts';
import { InputStreams } from './input-streams.ts';
import { NATIVE_TOOLS } from '../../protocol/tool-catalogue.ts';
import { toHostQuestions, toNativeAnswers } from './questions.ts';
import { describeCall, describeOutcome, resultFor } from './events.ts';
import { ruleOn, type Ruling, type ToolUse } from './policy.ts';

/** A call that OpenCode has started and not ended. */
export interface OpenCall {
  part: ToolPart;
  event: CallEvent;
  use: ToolUse;
  /** `announced` until the plugin's hook asks about it. Only then is it sure to run. */
  stage: 'announced' | 'asked';
  /** What to reply when OpenCode puts this call's questions. */
  answers?: string[][];
  /** Resolved once it has ended or is about to be rejected. */
  outOfTheWay: Deferred<void>;
}

/** A call's event and its hook are moments apart, unless OpenCode has lost the event. */
const EVENT_PATIENCE_MS = 30_000;

const refuse = (reason: string): GateVerdict => ({ type: 'refuse', reason });

export interface ToolGateOptions {
  log: TurnLog;
  setup: TurnSetup;
  layout: Layout;
  clock: Clock;
  answers: Answers;
  /** Calls that need no approval, once each. */
  granted: CallEvent[];
  /** Aborts when the turn is cut short. */
  signal: AbortSignal;
}

/**
 * Rules on each tool call of a turn and reports it. A call shows up twice, in either order: as an
 * event, and as the plugin's hook asking whether it may run. The event also comes for a call that
 * OpenCode then refuses itself, so nobody is asked anything before the hook.
 */
export class ToolGate {
  readonly inputs: InputStreams;
  readonly #options: ToolGateOptions;
  readonly #log: TurnLog;
  readonly #answers: Answers;
  readonly #open = new Map<string, OpenCall>();
  /** The part that was the first to have each call id. */
  readonly #owners = new Map<string, string>();
  /** The hooks that came before their event, in order. */
  readonly #early = new Map<GateRequest, Deferred<GateVerdict>>();
  readonly #lastUse = new Map<string, { signature: string; repeats: number }>();
  #isReleased = false;

  constructor(options: ToolGateOptions) {
    this.#options = options;
    this.#log = options.log;
    this.inputs = new InputStreams(options.log);
    this.#answers = options.answers;
    options.signal.addEventListener('abort', () => this.release(), { once: true });
  }

  onPart(part: ToolPart, parentPartId: string | undefined): void {
    const call = this.#open.get(part.id);
    if (part.state.status === 'pending') {
      const { name, dynamic } = describeCall(part, this.#isHostTool(part.tool));
      const isForHost = this.#isHostTool(part.tool) || part.tool === 'question';
      const identity = {
        ...this.#identify(part, parentPartId),
        name,
        dynamic,
        runBy: isForHost ? 'host' : 'runtime',
      } as const;
      this.inputs.announce(part, identity, isForHost ? {} : NATIVE_TOOLS.get(part.tool)?.rename);
    } else if (part.state.status === 'running') {
      if (!call) this.#start(part, parentPartId);
    } else if (call) {
      this.#end(call, describeOutcome(call.event, part));
    }
  }

  onProgress(partId: string, output: string): void {
    const call = this.#open.get(partId);
    if (call?.stage === 'asked') this.#log.showProgress(call.event.callId, output);
  }

  async check(request: GateRequest): Promise<GateVerdict> {
    if (this.#isReleased) return TURN_ENDED;
    const call = this.find(request.openCodeSessionId, request.callId);
    const verdict = await (call?.stage === 'announced'
      ? this.#decide(call, request)
      : this.#awaitEvent(request));
    // An abort is on its way then, and nothing may run that the journal does not show.
    return this.#isReleased ? TURN_ENDED : verdict;
  }

  find(openCodeSessionId: string, callId: string | undefined): OpenCall | undefined {
    return [...this.#open.values()].findLast(
      ({ part }) => part.sessionID === openCodeSessionId && part.callID === callId,
    );
  }

  /** Reports `call` as waiting for approval, and gives the reason if it may not run. */
  async askApproval(call: OpenCall): Promise<string | undefined> {
    if (this.#isReleased) return TURN_ENDED.reason;
    // Random, so that no answer can ever fit a call other than the one it was given for.
    const approvalId = randomUUID();
    call.event = { ...call.event, approvalId };
    const waiting = this.#answers.waitFor(approvalId);
    this.#log.append(call.event);
    const answer = await waiting;
    if (answer?.type !== 'approval') return TURN_ENDED.reason;
    if (!answer.approved) return denialText(answer.reason);
    this.#log.append({ type: 'run', callId: call.event.callId });
    return this.#isReleased ? TURN_ENDED.reason : undefined;
  }

  /** Resolves when each other call of the same session has ended or is yielding too. */
  async yieldToSiblings(call: OpenCall): Promise<void> {
    call.outOfTheWay.resolve();
    // The map also yields the calls that start meanwhile.
    for (const { part, outOfTheWay } of this.#open.values()) {
      if (part.sessionID === call.part.sessionID) await outOfTheWay.promise;
    }
  }

  /** Ends the calls that a step leaves open, as it does when its response breaks off. */
  closeStep(): void {
    for (const call of this.#open.values()) {
      this.#end(call, [resultFor(call.event, 'The call was interrupted.', true)]);
    }
    this.#answers.abandon();
  }

  /** Lets go of the plugin's hooks that still wait, and lets nothing more run. */
  release(): void {
    this.#isReleased = true;
    this.#answers.abandon();
    for (const verdict of this.#early.values()) verdict.resolve(TURN_ENDED);
  }

  async #awaitEvent(request: GateRequest): Promise<GateVerdict> {
    const verdict = defer<GateVerdict>();
    this.#early.set(request, verdict);
    await settlesWithin(verdict.promise, EVENT_PATIENCE_MS, this.#options.clock);
    if (!this.#early.delete(request) || this.#isReleased) return verdict.promise;
    return refuse('The call has the id of another call. Make it again.');
  }

  #end(call: OpenCall, outcome: TurnEvent[]): void {
    this.#open.delete(call.part.id);
    call.outOfTheWay.resolve();
    if (call.stage === 'announced') this.#log.append(call.event);
    // A host's result is in the journal from the moment it arrives.
    if (this.#log.state.stepCalls.get(call.event.callId)?.result) return;
    for (const event of outcome) this.#log.append(event);
  }

  #start(part: ToolPart, parentPartId: string | undefined): void {
    const { tool, sessionID, callID } = part;
    const last = this.#lastUse.get(sessionID);
    const signature = tool + JSON.stringify(part.state.input);
    const repeats = last?.signature === signature ? last.repeats + 1 : 1;
    this.#lastUse.set(sessionID, { signature, repeats });

    const call: OpenCall = {
      part,
      stage: 'announced',
      outOfTheWay: defer(),
      use: { tool, input: part.state.input, repeats },
      event: {
        type: 'call',
        ...this.#identify(part, parentPartId),
        ...describeCall(part, this.#isHostTool(tool)),
        runBy: 'runtime',
      },
    };
    this.#open.set(part.id, call);
    // The provider has run this one itself, so no hook will ask.
    if (part.metadata?.providerExecuted) {
      call.stage = 'asked';
      return this.#log.append(call.event);
    }
    if (this.#isReleased) return;
    for (const [request, verdict] of this.#early) {
      if (request.openCodeSessionId !== sessionID || request.callId !== callID) continue;
      this.#early.delete(request);
      return void this.#decide(call, request).then(verdict.resolve, verdict.reject);
    }
  }

  #identify(
    { id, callID }: ToolPart,
    parentPartId: string | undefined,
  ): Pick<CallEvent, 'callId' | 'parentCallId'> {
    // Some providers number their calls from zero in every response.
    const isFree = !this.#owners.has(callID) && !this.#log.state.callIds.has(callID);
    if (isFree) this.#owners.set(callID, id);
    return {
      callId: this.#owners.get(callID) === id ? callID : `${callID}-${id}`,
      parentCallId: this.#open.get(parentPartId ?? '')?.event.callId,
    };
  }

  #isHostTool(tool: string): boolean {
    return this.#options.setup.tools.some(({ name }) => name === tool);
  }

  #rule({ use }: OpenCall): Ruling {
    return ruleOn(use, this.#options.setup, this.#options.layout);
  }

  #takeGrant({ name, input }: CallEvent): boolean {
    const { granted } = this.#options;
    const at = granted.findIndex(grant => grant.name === name && grant.input === input);
    return at !== -1 && granted.splice(at, 1).length > 0;
  }

  async #decide(call: OpenCall, { args }: GateRequest): Promise<GateVerdict> {
    call.stage = 'asked';
    // What is ruled on, or approved, must be what runs.
    const isAsAnnounced = JSON.stringify(args) === JSON.stringify(call.use.input);
    const ruling: Ruling = isAsAnnounced
      ? this.#rule(call)
      : { type: 'refuse', reason: 'The call was changed after it was announced.' };
    if (ruling.type === 'host') return this.#askHost(call);
    if (ruling.type !== 'ask' || this.#takeGrant(call.event)) {
      this.#log.append(call.event);
      return ruling.type === 'refuse' ? ruling : { type: 'run' };
    }
    const denial = await this.askApproval(call);
    if (denial !== undefined) return refuse(denial);
    // A link may have been changed while the approval was pending.
    const again = this.#rule(call);
    return again.type === 'refuse' ? again : { type: 'run' };
  }

  async #askHost(call: OpenCall): Promise<GateVerdict> {
    call.event = { ...call.event, runBy: 'host' };
    const waiting = this.#answers.waitFor(call.event.callId);
    this.#log.append(call.event);
    const answer = await waiting;
    if (answer?.type !== 'tool-result') return TURN_ENDED;

    const content = contentOf(answer);
    if (answer.isError) return refuse(textOf(answer.output));
    const questions = this.#isHostTool(call.use.tool) ? undefined : toHostQuestions(call.use.input);
    if (!questions) return { type: 'answer', content };

    const reply = toNativeAnswers(questions, answer.output);
    if ('refusal' in reply) return refuse(reply.refusal);
    call.answers = reply.answers;
    return { type: 'run' };
  }
}
