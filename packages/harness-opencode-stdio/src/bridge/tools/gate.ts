import { randomUUID } from 'node:crypto';
import type { ToolPart } from '@opencode-ai/sdk/v2/client';
import type { CallEvent } from '../../protocol/turn-event.ts';
import type { TurnSetup } from '../../protocol/turn-setup.ts';
import { defer, type Deferred } from '../../wire/deferred.ts';
import type { TurnLog } from '../store/turn-state.ts';
import { TURN_ENDED, type GateRequest, type GateVerdict } from '../opencode/plugin-rpc.ts';
import type { Layout } from '../store/layout.ts';
import { contentOf, denialText, textOf, type Answers } from './answers.ts';
import { toHostQuestions, toNativeAnswers } from './questions.ts';
import { describeCall, describeOutcome, resultFor } from './events.ts';
import { ruleOn, type Ruling, type ToolUse } from './policy.ts';

/** Where the event of a call leaves its verdict for the plugin's hook. */
type PendingVerdict = Deferred<{ input: string; verdict: Promise<GateVerdict> }>;

/** A call that OpenCode has started and not ended. */
export interface OpenCall {
  part: ToolPart;
  event: CallEvent;
  use: ToolUse;
  pending?: PendingVerdict;
  /** What to reply when OpenCode puts this call's questions. */
  answers?: string[][];
  /** Resolved once it has ended or is about to be rejected. */
  outOfTheWay: Deferred<void>;
}

const keyOf = (openCodeSessionId: string, callId: string): string =>
  `${openCodeSessionId}:${callId}`;
const refuse = (reason: string): GateVerdict => ({ type: 'refuse', reason });

/**
 * Rules on each tool call of a turn and reports it. A call shows up twice, in either order: as an
 * event, in its place among the text, and as the plugin asking whether it may run.
 */
export class ToolGate {
  readonly #log: TurnLog;
  readonly #setup: TurnSetup;
  readonly #layout: Layout;
  readonly #answers: Answers;
  readonly #open = new Map<string, OpenCall>();
  readonly #verdicts = new Map<string, PendingVerdict>();
  readonly #lastUse = new Map<string, { signature: string; repeats: number }>();

  constructor(options: { log: TurnLog; setup: TurnSetup; layout: Layout; answers: Answers }) {
    this.#log = options.log;
    this.#setup = options.setup;
    this.#layout = options.layout;
    this.#answers = options.answers;
  }

  onPart(part: ToolPart, parentPartId: string | undefined): void {
    const call = this.#open.get(part.id);
    if (part.state.status === 'running') {
      if (!call) this.#start(part, parentPartId);
    } else if (call) {
      this.#open.delete(part.id);
      call.outOfTheWay.resolve();
      // A call can fail before its hook runs, and a later one may have the same id.
      const key = keyOf(part.sessionID, part.callID);
      if (this.#verdicts.get(key) === call.pending) this.#verdicts.delete(key);
      if (this.#hasResult(call)) return;
      for (const event of describeOutcome(call.event, part)) this.#log.append(event);
    }
  }

  async check({ openCodeSessionId, callId, args }: GateRequest): Promise<GateVerdict> {
    const { input, verdict } = await this.#pairUp(keyOf(openCodeSessionId, callId)).promise;
    const decided = await verdict;
    // An abort is on its way then, and nothing may run that the journal does not show.
    if (this.#log.state.ended) return TURN_ENDED;
    // What was ruled on, or approved, must be what runs.
    if (input === JSON.stringify(args)) return decided;
    return refuse('The call was changed after it was announced.');
  }

  find(openCodeSessionId: string, callId: string | undefined): OpenCall | undefined {
    return [...this.#open.values()].findLast(
      ({ part }) => part.sessionID === openCodeSessionId && part.callID === callId,
    );
  }

  /** Reports `call` as waiting for approval, and gives the reason if it may not run. */
  async askApproval(call: OpenCall): Promise<string | undefined> {
    // Random, so that no answer can ever fit a call other than the one it was given for.
    const approvalId = randomUUID();
    call.event = { ...call.event, approvalId };
    const waiting = this.#answers.waitFor(approvalId);
    this.#log.append(call.event);
    const answer = await waiting;
    if (answer?.type !== 'approval') return TURN_ENDED.reason;
    return answer.approved ? undefined : denialText(answer.reason);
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
      if (!this.#hasResult(call)) {
        this.#log.append(resultFor(call.event, 'The call was interrupted.', true));
      }
    }
    this.#open.clear();
    this.#answers.abandon();
  }

  /** Lets go of the plugin's hooks that still wait. */
  release(): void {
    this.#answers.abandon();
    for (const pending of this.#verdicts.values()) {
      pending.resolve({ input: '', verdict: Promise.resolve(TURN_ENDED) });
    }
  }

  /** The first of the two sides to arrive leaves the pending for the other to take. */
  #pairUp(key: string): PendingVerdict {
    const pending = this.#verdicts.get(key) ?? defer();
    if (!this.#verdicts.delete(key)) this.#verdicts.set(key, pending);
    return pending;
  }

  #hasResult({ event }: OpenCall): boolean {
    return this.#log.state.stepCalls.get(event.callId)?.result !== undefined;
  }

  #start(part: ToolPart, parentPartId: string | undefined): void {
    const { tool, sessionID, callID } = part;
    const input = JSON.stringify(part.state.input);
    const last = this.#lastUse.get(sessionID);
    const signature = tool + input;
    const repeats = last?.signature === signature ? last.repeats + 1 : 1;
    this.#lastUse.set(sessionID, { signature, repeats });

    const call: OpenCall = {
      part,
      outOfTheWay: defer(),
      use: { tool, input: part.state.input, repeats },
      event: {
        type: 'call',
        // Some providers number their calls from zero in every response.
        callId: this.#log.state.callIds.has(callID) ? `${callID}-${part.id}` : callID,
        ...describeCall(part, this.#isHostTool(tool)),
        parentCallId: this.#open.get(parentPartId ?? '')?.event.callId,
        runBy: 'runtime',
      },
    };
    this.#open.set(part.id, call);
    // The provider has run this one itself, so no hook will ask.
    if (part.metadata?.providerExecuted) return this.#log.append(call.event);
    call.pending = this.#pairUp(keyOf(sessionID, callID));
    call.pending.resolve({ input, verdict: this.#decide(call) });
  }

  #isHostTool(tool: string): boolean {
    return this.#setup.tools.some(({ name }) => name === tool);
  }

  #rule({ use }: OpenCall): Ruling {
    return ruleOn(use, this.#setup, this.#layout);
  }

  async #decide(call: OpenCall): Promise<GateVerdict> {
    const ruling = this.#rule(call);
    if (ruling.type === 'host') return this.#askHost(call);
    if (ruling.type !== 'ask') {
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
