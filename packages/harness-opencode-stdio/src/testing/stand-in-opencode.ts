// Behaves as OpenCode and our plugin do towards the daemon, with a scripted model inside.
// `pnpm chaos` and the end-to-end tests put the real one through the same situations.
import { OpenCodeExitError } from '../bridge/opencode/process/opencode.ts';
import { OWN_PROVIDER } from '../bridge/opencode/own-model.ts';

export const PRICE_PER_CALL = 0.25;
const TOKENS = { input: 1000, output: 0, reasoning: 0, cacheRead: 0, cacheWrite: 0 };
const FREE = { input: 0, output: 0, cache: { read: 0, write: 0 } };
const MODEL = {
  id: 'claude-sonnet-4-5',
  providerID: 'anthropic',
  api: { id: 'claude-sonnet-4-5' },
  capabilities: { input: {} },
  limit: { context: 200_000 },
  cost: { ...FREE, input: 250 },
  hasPrices: true,
};
const ABORTED = { name: 'MessageAbortedError', data: { message: 'Aborted' } };
const REFUSED = { name: 'ContentFilterError', data: { message: 'The response was blocked' } };
const found = data => ({ data, response: { status: 200 } });
const toRow = message => ({
  id: message.id,
  created: message.time.created,
  data: JSON.stringify(message),
  parts: [],
});

/**
 * `world.model(messages, { isSummary, isSubagent })` gives each reply as
 * `{ text, calls: [{ tool, input }], ms, reason, inputTokens, refusal }`. With `world.isUnpriced`, the
 * model has no prices. A command that ends in `&` sets `world.hasBackgroundProcess` until OpenCode ends.
 * `world.history` outlives the process. The world also lists the words `said`, the responses
 * `served`, and the commands that `ran` and `completed`.
 */
export class StandInOpenCode {
  exitError;
  #options;
  #world;
  #exit = Promise.withResolvers();
  #runs = new Map();
  #profile;

  constructor(options, world) {
    this.#options = options;
    this.#world = world;
    this.launch = options.launch;
    this.clock = world.time.createClock();
    this.ready = Promise.race([this.clock.sleep(300), this.#exit.promise]);
    this.ended = Promise.allSettled([this.#exit.promise]).then(() => undefined);
    world.fs.mkdirSync(options.layout.homeDir, { recursive: true });
    world.fs.appendFileSync(options.layout.historyFile, '');

    const configure = this.#rpc(profile => void (this.#profile = profile));
    configure.asEvent = profile => void (this.#profile = profile);
    this.plugin = {
      configure,
      ping: this.#rpc(() => undefined),
      shrinkHistory: this.#rpc(() => undefined),
      listMessages: this.#rpc(id => this.#messages(id).map(message => message.id)),
      backdateMessages: this.#rpc(() => undefined),
      readSessions: this.#rpc(id => [{ id, messages: this.#messages(id).map(toRow) }]),
      writeMessages: this.#rpc(sessions => {
        for (const { id, messages } of sessions)
          world.history.set(
            id,
            messages.map(row => ({ ...JSON.parse(row.data), id: row.id })),
          );
      }),
    };
    const api = action => this.#rpc(async (...args) => found(await action(...args)));
    this.client = {
      instance: { dispose: api(() => true) },
      mcp: { status: api(() => ({})) },
      config: {
        providers: api(async () => {
          await this.clock.sleep(world.loadMs);
          return {
            providers: [{ id: 'anthropic', models: { [MODEL.id]: this.#model } }],
            default: {},
          };
        }),
      },
      session: {
        create: api(() => ({ id: this.#createSession('ses') })),
        get: api(() => ({ directory: options.layout.workDir })),
        delete: api(({ sessionID }) => world.history.delete(sessionID)),
        deleteMessage: api(({ sessionID, messageID }) => {
          world.history.set(
            sessionID,
            this.#messages(sessionID).filter(({ id }) => id !== messageID),
          );
          return true;
        }),
        abort: api(({ sessionID }) => (this.#runs.get(sessionID)?.abort.resolve(), true)),
        prompt: api(({ sessionID, parts, noReply, model }) => {
          const text = parts.map(part => part.text).join('\n');
          this.#add(sessionID, { role: 'user', text, providerID: model?.providerID });
          return noReply ? true : this.#ensureRunning(sessionID);
        }),
        summarize: api(({ sessionID, auto }) => {
          const { id } = this.#add(sessionID, { role: 'user', text: '', compaction: { auto } });
          this.#part(sessionID, id, { type: 'compaction' });
          return this.#ensureRunning(sessionID);
        }),
      },
    };
  }

  kill() {
    this.exitError ??= new OpenCodeExitError('runtime', 'OpenCode was killed by SIGKILL.');
    if (!this.clock.isDead) this.#world.hasBackgroundProcess = false;
    this.clock.kill();
    this.#exit.reject(this.exitError);
    return this.ended;
  }

  retire() {
    return this.kill();
  }

  get #model() {
    return this.#world.isUnpriced ? { ...MODEL, cost: FREE, hasPrices: false } : MODEL;
  }

  #createSession(prefix) {
    const id = this.#id(prefix);
    this.#world.history.set(id, []);
    return id;
  }

  #rpc(action) {
    return (...args) =>
      Promise.race([this.clock.sleep(1).then(() => action(...args)), this.#exit.promise]);
  }

  /** Calls the daemon, as the plugin does. A dead process neither asks nor hears. */
  async #ask(name, ...args) {
    await this.clock.sleep(1);
    const answer = await this.#options.functions[name](...args);
    await this.clock.sleep(0);
    return answer;
  }

  #id = prefix => `${prefix}_${String(++this.#world.ids).padStart(6, '0')}`;
  #messages = sessionID => this.#world.history.get(sessionID);
  #emit = (type, properties) => this.exitError ?? this.#options.onEvent({ type, properties });

  #add(sessionID, fields) {
    const message = {
      id: this.#id('msg'),
      sessionID,
      time: { created: this.#world.ids },
      ...fields,
    };
    this.#messages(sessionID).push(message);
    this.#emit('message.updated', { info: { ...message } });
    return message;
  }

  #part(sessionID, messageID, fields) {
    const part = { id: this.#id('prt'), sessionID, messageID, ...fields };
    this.#emit('message.part.updated', { part });
    return part;
  }

  #ensureRunning(sessionID) {
    if (!this.#runs.has(sessionID)) {
      const run = { abort: Promise.withResolvers() };
      this.#runs.set(sessionID, run);
      run.done = this.#loop(sessionID, run).finally(() => {
        this.#runs.delete(sessionID);
        this.#emit('session.status', { sessionID, status: { type: 'idle' } });
      });
    }
    return this.#runs.get(sessionID).done.then(() => {
      const info = this.#messages(sessionID).at(-1);
      return { info, parts: [{ type: 'text', text: info.text ?? '' }] };
    });
  }

  async #loop(sessionID, run) {
    const aborted = run.abort.promise.then(() => ((run.isAborted = true), 'aborted'));
    for (;;) {
      const messages = this.#messages(sessionID);
      const user = messages.findLast(({ role }) => role === 'user');
      const last = messages.findLast(({ role }) => role === 'assistant');
      if (last?.finish === 'stop' && last.parentID === user.id) return;
      const unanswered = messages.slice(messages.findLastIndex(({ finish }) => finish) + 1);
      const compaction = unanswered.findLast(message => message.compaction)?.compaction;

      const reply = this.#add(sessionID, {
        role: 'assistant',
        parentID: user.id,
        providerID: MODEL.providerID,
        modelID: MODEL.id,
        summary: compaction && true,
      });
      const outcome = await Promise.race([this.#step(reply, user, run), aborted]);
      reply.error = outcome === 'aborted' ? ABORTED : outcome;
      this.#emit('message.updated', { info: { ...reply } });
      if (reply.error) return;
      if (!compaction) continue;
      if (compaction.auto && (await this.#ask('continuesAfterCompaction', sessionID))) {
        this.#add(sessionID, { role: 'user', text: 'Continue.' });
      }
      this.#emit('session.compacted', { sessionID });
    }
  }

  /** Gives the reply's error, if any. */
  async #step(reply, user, run) {
    const { sessionID, id } = reply;
    const openCodeSessionId = sessionID;
    const part = fields => run.isAborted || this.#part(sessionID, id, fields);
    if (!(await this.#ask('beforeModelCall', { openCodeSessionId, model: this.#model })))
      return ABORTED;
    if (run.isAborted) return ABORTED;

    const isOwn = user.providerID === OWN_PROVIDER;
    const messages = this.#messages(sessionID);
    const script = isOwn
      ? { calls: messages.length > 2 ? [] : [JSON.parse(user.text)] }
      : this.#world.model(messages, {
          isSummary: reply.summary,
          isSubagent: sessionID.startsWith('ses_sub'),
        });
    if (script.error) return script.error;
    const { text, calls = [], ms = 20, reason = calls.length > 0 ? 'tool-calls' : 'stop' } = script;
    const { inputTokens: input = TOKENS.input, refusal } = script;
    if (!isOwn && this.#profile.modelTransport === 'host') {
      const error = await this.#fetchThroughHost(run);
      if (error) return error;
    }

    part({ type: 'step-start' });
    const block = part({ type: 'text', text: '', time: {} });
    for (const delta of text?.match(/.+?(?:\s|$)/gs) ?? []) {
      await this.clock.sleep(ms);
      if (run.isAborted) return ABORTED;
      this.#emit('message.part.delta', { partID: block.id, delta });
      this.#world.said.push(delta);
      reply.text = (reply.text ?? '') + delta;
    }
    part({ ...block, text: text ?? '', time: { end: 1 } });
    if (!isOwn) {
      this.#world.served.push(text || (calls[0]?.input.command ?? ''));
      const report = {
        openCodeSessionId,
        status: 200,
        contentType: 'text/event-stream',
        excerpt: '',
      };
      this.#options.functions.onResponse({ ...report, tokens: { ...TOKENS, input }, refusal });
    }
    reply.results = await Promise.all(
      calls.map((call, at) => this.#call(call, at, { sessionID, part, run })),
    );
    if (run.isAborted) return ABORTED;

    reply.finish = reason;
    // For a stream that was cut, OpenCode has no figure and gives zeros.
    const counted = script.isCut ? { input: 0, output: 0, reasoning: 0 } : { ...TOKENS, input };
    const tokens = { ...counted, cache: { read: 0, write: 0 } };
    const cost = (counted.input * this.#model.cost.input) / 1e6;
    part({ type: 'step-finish', reason: refusal ? 'content-filter' : reason, tokens, cost });
    return refusal && REFUSED;
  }

  async #fetchThroughHost(run) {
    const request = this.#id('req');
    void run.abort.promise.then(() => this.#options.functions.cancelModelRequest(request));
    const { url } = this.#world;
    try {
      await this.#ask('openModelRequest', {
        request,
        provider: 'anthropic',
        method: 'POST',
        url,
        headers: {},
        body: '{}',
      });
      while ((await this.#ask('readModelResponse', request)) !== undefined);
      return undefined;
    } catch ({ message }) {
      return { name: 'UnknownError', data: { message } };
    }
  }

  async #call({ tool, input }, at, { sessionID, part, run }) {
    // As some providers do, it numbers the calls from zero in every response.
    const callID = `call_${at}`;
    const announce = () =>
      part({ type: 'tool', tool, callID, state: { status: 'running', input } });
    // The event and the hook come in either order.
    const announced = at % 2 === 0 ? announce() : this.clock.sleep(2).then(announce);
    const verdict = await this.#ask('gate', {
      openCodeSessionId: sessionID,
      callId: callID,
      tool,
      args: input,
    });
    const running = await announced;
    if (run.isAborted) return undefined;

    let state = { status: 'error', input, error: verdict.reason };
    if (verdict.type === 'run' && tool === 'task') {
      const sessionId = this.#createSession('ses_sub');
      part({ ...running, state: { ...running.state, metadata: { sessionId } } });
      this.#add(sessionId, { role: 'user', text: input.prompt });
      void run.abort.promise.then(() => this.#runs.get(sessionId)?.abort.resolve());
      const { info } = await this.#ensureRunning(sessionId);
      state = info.error
        ? { ...state, error: 'Subagent failed' }
        : { status: 'completed', input, output: info.text, metadata: { sessionId } };
    } else if (verdict.type === 'run') {
      this.#world.ran.push(input.command);
      await this.clock.sleep(input.timeout ?? 30);
      if (!run.isAborted) this.#world.completed.push(input.command);
      if (input.command?.endsWith('&')) this.#world.hasBackgroundProcess = true;
    }
    if (verdict.type !== 'refuse' && tool !== 'task') {
      const output = verdict.content?.[0].text ?? `ran ${input.command}`;
      state = { status: 'completed', input, output, metadata: { exit: 0 } };
    }
    part({ ...running, state });
    return state.output ?? state.error;
  }
}
