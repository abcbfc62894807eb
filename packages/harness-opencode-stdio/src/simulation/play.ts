// Plays one scenario, and records what the user saw and what really happened.
import { tool } from 'ai';
import { z } from 'zod';
import { exportSession, importSession, readHistory, rewind, watchTurn } from '../index.ts';
import { MapStore } from '../testing/map-store.ts';
import { approve, collect, createMemoryRig } from '../testing/memory-rig.ts';
import { IDLE_TIMEOUT_MS, RECONNECT_TIMEOUT_MS, RULES, STARTUP_TIMEOUT_MS } from './scenario.ts';

/** Far more than a turn's pauses and the faults can cause. */
const MAX_SLICES = 40;
const MAX_RESUMES = 60;

export async function play(scenario) {
  const run = new Run(scenario);
  await run.rig.time.settle(run.main());
  return run;
}

class Run {
  /**
   * For each turn: its `slices`, its model `requests`, and `ranAtAbort` if an abort was confirmed.
   * `rewound` is `'yes'`, or `'maybe'` after a rewind that was not confirmed or not saved.
   * `wasRestored` is set if its sandbox was lost at a pause.
   * `wasCutOff` is set if no host could read it whole, as when its sandbox was lost in mid-slice.
   */
  turns = [];
  /** Each call that the model has made, by its command, which no other has. */
  calls = new Map();
  approved = new Set();
  /** The commands for which an approval was requested. */
  asked = new Set();
  hostRuns = [];
  store = new MapStore();
  lostSandboxes = 0;
  /** For each watcher: its `chunks`, and its `error` if it failed. */
  watchers: { done: Promise<unknown> }[] = [];
  /** The errors of steering, compacting, leaving and resuming. */
  sideErrors = [];
  /** The history and the model's last request, at the end. */
  history;
  context;
  #scenario;
  #savedState;
  /** Each turn's `rewound` when the store was last known to have been written. */
  #stored = [];
  #host;
  #pending: Promise<unknown>[] = [];
  #sideWork: Promise<unknown>[] = [];
  #words = 0;
  /** While a slice is being read: its abort, and how it is being left. */
  #reading;

  constructor(scenario) {
    const { uplink, modelTransport, caps, hasRules, hasStore } = (this.#scenario = scenario);
    const lookup = tool({
      inputSchema: z.object({ command: z.string(), timeout: z.number() }),
      execute: ({ command }) => {
        this.hostRuns.push(command);
        return this.#host.clock.sleep(this.calls.get(command).ms).then(() => command);
      },
    });
    this.rig = createMemoryRig({
      uplink,
      model: (messages, kind) => this.#reply(messages, kind),
      agent: { permissionMode: 'allow-reads', tools: { lookup } },
      settings: {
        ...caps,
        modelTransport,
        rules: hasRules ? RULES : [],
        sessionStore: hasStore ? this.store : undefined,
        idleTimeoutMs: IDLE_TIMEOUT_MS,
        reconnectTimeoutMs: RECONNECT_TIMEOUT_MS,
        startupTimeoutMs: STARTUP_TIMEOUT_MS,
      },
    });
    this.clock = this.rig.time.createClock();
  }

  async main() {
    this.#host = await this.rig.connect();
    const faults = this.#injectFaults();
    for (const { steps, interlude } of this.#scenario.turns) {
      await this.#playTurn(steps);
      await this.#playInterlude(interlude).catch(error => this.sideErrors.push(error));
    }
    await faults;
    await Promise.all(this.#pending);
    this.rig.sandbox.writeFaults.length = 0;
    await this.#playTurn([]);
    await Promise.all(this.watchers.map(({ done }) => done));
    this.history = await readHistory(this.#host);
    await this.#host.session.destroy();
  }

  async #playInterlude({ kind, ms, turns, hasState, replayFinished }) {
    const { session } = this.#host;
    if (kind === 'rewind') {
      const undone = (await readHistory({ session })).slice(-turns);
      if (undone.length === 0) return;
      const mark = rewound =>
        undone.map(numberOf).forEach(at => (this.turns[at].rewound = rewound));
      mark('maybe');
      const rewinding = rewind({ session, turnId: undone[0].id, files: false, force: true });
      this.#onTheSide(() => rewinding.then(() => mark('yes')));
      await this.clock.sleep(ms);
    } else if (kind === 'import') {
      await Promise.all(this.#sideWork);
      const archive = await exportSession({ session });
      await this.#replaceHost(() => this.rig.connect(), { isLeaving: true });
      this.#savedState = undefined;
      const before = this.turns.filter(turn => !turn.rewound);
      for (const turn of before) turn.rewound = 'maybe';
      const importing = importSession({ session: this.#host.session, archive });
      this.#onTheSide(() => importing.then(() => before.forEach(turn => delete turn.rewound)));
      await this.clock.sleep(ms);
    } else if (kind === 'rejoin') {
      // The old host is gone without saving, so the new one has old state or none.
      const state = hasState ? this.#savedState : undefined;
      await this.#replaceHost(() => this.rig.rejoin(state, { replayFinished }), {
        isLeaving: true,
      });
      if (this.#host.session.hasUnfinishedTurn())
        await this.#host.proceed({ abortSignal: AbortSignal.abort() }).done;
    } else if (kind === 'lost sandbox' && this.#scenario.hasStore) {
      await Promise.all(this.#sideWork);
      this.#loseSandbox();
      await this.#leave();
      await this.#rejoin(hasState ? this.#savedState : undefined);
      if (this.#host.session.hasUnfinishedTurn())
        await this.#host.proceed({ abortSignal: AbortSignal.abort() }).done;
    }
  }

  /** What has happened since the last save may be gone with the sandbox. */
  #loseSandbox() {
    this.lostSandboxes++;
    this.rig.sandbox.replace();
    for (const [at, turn] of this.turns.entries()) {
      if (at >= this.#stored.length || this.#stored[at] !== turn.rewound) turn.rewound = 'maybe';
    }
  }

  async #rejoin(state) {
    this.#savedState = undefined;
    await this.#replaceHost(() => this.rig.rejoin(state, { replayFinished: false }), {
      isLeaving: false,
    });
  }

  #watch() {
    const watcher = collect(watchTurn(this.rig.outside()));
    watcher.done = watcher.done.catch(error => (watcher.error = error));
    this.watchers.push(watcher);
  }

  #onTheSide(action) {
    const done = Promise.resolve()
      .then(action)
      .catch(error => this.sideErrors.push(error));
    this.#pending.push(done);
    this.#sideWork.push(done);
  }

  #reply(messages, { isSummary }) {
    if (isSummary) return 'A summary.';
    this.context = messages.flatMap(({ text }) => /^Turn (\d+)/.exec(text)?.[1] ?? []).map(Number);
    const prompt = messages.findLast(({ text }) => text?.startsWith('Turn '));
    const number = Number(prompt?.text.slice('Turn '.length) ?? this.turns.length - 1);
    const turn = this.turns[number];
    const { words, calls } = turn.steps[turn.requests++] ?? { words: 1, calls: [] };
    return {
      text: Array.from({ length: words }, () => `${number}:${this.#words++} `).join(''),
      calls: calls.map(call => {
        const rule = this.#scenario.hasRules && call.tool === 'bash' ? call.rule : 'none';
        const command = `${number}:${call.tool}:${this.calls.size} ${rule}`;
        this.calls.set(command, { ...call, rule });
        const pattern = call.tool === 'glob' && { pattern: '*' };
        return { tool: call.tool, input: { command, timeout: call.ms, ...pattern } };
      }),
    };
  }

  async #playTurn(steps) {
    const turn = { steps, slices: [], requests: 0 };
    const prompt = `Turn ${this.turns.push(turn) - 1}`;
    let answer;
    let count = 0;
    do {
      const reading = (this.#reading = { controller: new AbortController() });
      const options = { ...answer, abortSignal: reading.controller.signal };
      const slice = count++ === 0 ? this.#host.ask(prompt, options) : this.#host.proceed(options);
      turn.slices.push(slice);
      await slice.done;
      this.#reading = undefined;
      if (slice.of('finish').length > 0 && !slice.error && !reading.leaving && !reading.isLost)
        this.#stored = this.turns.map(({ rewound }) => rewound);

      if (slice.of('abort').length > 0 && !slice.of('raw').some(isUnconfirmed)) {
        turn.ranAtAbort = this.rig.sandbox.ran.length;
      }
      const call = slice.approval && this.calls.get(slice.approval.toolCall.input.command);
      if (call) this.asked.add(slice.approval.toolCall.input.command);
      if (reading.isLost) {
        turn.wasCutOff = true;
        await this.#leave();
        await this.#rejoin();
        answer = undefined;
        continue;
      }
      if (reading.leaving) await this.#comeBack(turn, reading.leaving, reading.awayMs);
      else if (call?.losesSandbox && this.#scenario.hasStore) await this.#loseAtPause(turn, call);
      else if (call?.leaves) await this.#comeBack(turn, this.#leave(), call.thinkMs);
      else if (call) await this.clock.sleep(call.thinkMs);
      if (call?.approved) this.approved.add(slice.approval.toolCall.input.command);
      answer = call && approve(slice.approval, call.approved);
      if (count > MAX_SLICES) throw new Error(`${prompt} never ends.`);
    } while (this.#host.session.hasUnfinishedTurn());
  }

  async #loseAtPause(turn, { leaves, thinkMs }) {
    await Promise.all(this.#sideWork);
    const state = leaves ? await this.#leave() : undefined;
    await this.clock.sleep(thinkMs);
    this.#loseSandbox();
    turn.wasRestored = true;
    if (!leaves) await this.#leave();
    await (state ? this.#rejoin(state) : this.#replay(turn));
  }

  /** A host with no state is given the turn from its start. */
  async #replay(turn) {
    await this.#rejoin();
    if (this.#host.session.hasUnfinishedTurn()) turn.slices.length = 0;
    else turn.wasCutOff = true;
  }

  /** Gives no state if the session could not be saved to the store. */
  #leave() {
    return this.#host.session.detach().catch(error => {
      if (!this.#scenario.hasStore) throw error;
      this.sideErrors.push(error);
    });
  }

  async #comeBack(turn, leaving, awayMs) {
    const state = await leaving;
    await this.clock.sleep(awayMs);
    if (!state) return this.#replay(turn);
    this.#savedState = {
      ...state,
      continueFrom: undefined,
      data: { ...state.data, turn: undefined },
    };
    await this.#replaceHost(() => this.rig.connect(state), { isLeaving: false });
  }

  async #replaceHost(open, { isLeaving }) {
    if (isLeaving) await Promise.all(this.#sideWork).then(() => this.#leave());
    for (let attempt = 1; ; attempt++) {
      try {
        return void (this.#host = await open());
      } catch (error) {
        if (attempt === MAX_RESUMES) throw error;
        this.sideErrors.push(error);
        await this.clock.sleep(1000);
      }
    }
  }

  async #injectFaults() {
    for (const [afterMs, { kind, ms }] of this.#scenario.faults) {
      await this.clock.sleep(afterMs);
      this.#inject(kind, ms);
      // Resolves when it is over, so that the last turn meets no fault.
      this.#pending.push(this.clock.sleep(ms));
    }
  }

  #inject(kind, ms) {
    const { sandbox, time } = this.rig;
    const { session, clock } = this.#host;
    const reading =
      this.#reading?.leaving || this.#reading?.isLost || clock.frozenUntil > time.now
        ? undefined
        : this.#reading;
    const onTheSide = action => this.#onTheSide(action);
    const until = time.now + ms;
    ({
      abort: () => reading?.controller.abort(),
      suspend: () => reading && Object.assign(reading, { leaving: this.#leave(), awayMs: ms }),
      steer: () => reading && onTheSide(() => session.experimental_steerTurn('Also this.')),
      compact: () => reading && onTheSide(() => session.compact()),
      'read history': () => reading && onTheSide(() => readHistory({ session })),
      watch: () => this.#watch(),
      outage: () => sandbox.outage(ms),
      'short outage': () => sandbox.outage(ms),
      'late write': () => sandbox.writeFaults.push(ms),
      'hung write': () => sandbox.writeFaults.push('hang'),
      'frozen host': () => clock.freeze(ms),
      'frozen daemon': () => sandbox.daemon?.clock.freeze(ms),
      'frozen OpenCode': () => sandbox.openCode.clock.freeze(ms),
      'dead daemon': () => sandbox.killDaemon(),
      'dead OpenCode': () => sandbox.openCode.kill(),
      'lost sandbox': () => {
        if (!reading || !this.#scenario.hasStore) return;
        reading.isLost = true;
        this.#loseSandbox();
      },
      'full disk': () =>
        (sandbox.diskFault = name =>
          time.now < until && /^(append|write)File/.test(name) && 'ENOSPC'),
    })[kind]();
  }
}

export const numberOf = ({ messages }) => Number(messages[0].content[0].text.slice('Turn '.length));

const isUnconfirmed = ({ rawValue }) => rawValue.type === 'abort-unconfirmed';
