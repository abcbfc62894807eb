// Sets up the real HarnessAgent, the built adapter and the real OpenCode around a scripted model.
import { existsSync, globSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createOpenCodeStdio, rejoinSession } from '@ai-sdk/harness-opencode-stdio';
import { createLocalSandbox } from '@ai-sdk/sandbox-local';
import {
  call,
  findProcesses,
  INSTALLED_OPENCODE,
  killProcesses,
  observeSandbox,
  offlineEnvironment,
  startScriptedModel,
  withHabit,
  testEnvironment,
} from '@ai-sdk/test-kit';
import { expect, onTestFinished } from 'vitest';
import { takeSite } from './site.ts';

export const UPLINKS = ['stdin', 'files'];
export const CLAUDE = 'anthropic/claude-sonnet-4-5';
export const GPT = 'openai/gpt-5';

/**
 * The rig supplies the sandbox, so the framework never stops it and the check at the end sees what
 * the adapter itself has left running. That sandbox may still run an earlier test's daemon and
 * OpenCode, unless `ownSandbox` is set.
 */
export async function createRig({
  uplink = 'stdin',
  habit,
  rootName,
  settings = {},
  agent: agentSettings = {},
  sandbox: sandboxSettings,
  createProvider,
  ownSandbox = Boolean(rootName ?? sandboxSettings ?? createProvider),
  record = false,
} = {}) {
  const site = takeSite({ ownSandbox });
  const { run, temp } = site;
  const model = await startScriptedModel();
  const localSettings = {
    isolation: 'none',
    root: join(temp, rootName ?? 'root'),
    ...sandboxSettings,
    env: { ...offlineEnvironment(), ...testEnvironment(run), ...sandboxSettings?.env },
  };
  let provider = (createProvider ?? createLocalSandbox)(localSettings);
  if (uplink === 'files') provider = withHabit(provider, 'ignores stdin');
  let timesMisbehaved = 0;
  if (habit) provider = withHabit(provider, habit, () => timesMisbehaved++);
  const observed = observeSandbox(provider, { record });
  const sandbox = await observed.provider[site.hasSandbox ? 'resumeSession' : 'createSession']({
    sessionId: run,
  });
  const harnessSettings = {
    auth: model.env,
    openCodePath: INSTALLED_OPENCODE.path,
    // Many tests need a turn that runs on with no host, and a sandbox with no isolation cannot broker.
    modelTransport: settings.languageModel ? undefined : 'sandbox',
    ...settings,
  };
  const logs = [];
  const sessions = [];
  const workspace = sandbox.defaultWorkingDirectory;
  const workDir = join(workspace, 'work');
  const stateRoot = join(workspace, '.harness-state/opencode-stdio');
  const allJournals = () =>
    globSync('*/journal/*', { cwd: stateRoot }).map(file => join(stateRoot, file));
  const earlierJournals = allJournals();

  function createAgent({ settings: changed, ...overrides } = {}) {
    return new HarnessAgent({
      harness: createOpenCodeStdio({
        ...harnessSettings,
        ...(changed?.languageModel && { modelTransport: undefined }),
        ...changed,
      }),
      model: CLAUDE,
      sandboxConfig: { workDir: 'work' },
      debug: { enabled: true, level: 'warn' },
      onLog: log => logs.push(log),
      ...agentSettings,
      ...overrides,
    });
  }
  const agent = createAgent();

  async function open(options = {}, by = agent) {
    const session = await by.createSession({
      sessionId: 'main',
      sandboxSession: sandbox,
      ...options,
    });
    sessions.push(session);
    return session;
  }

  onTestFinished(async ({ task }) => {
    const roles = () =>
      findProcesses(run)
        .map(({ role }) => role)
        .sort();
    const newest = sessions.at(-1);
    // The next test gets only a daemon that is idle and has nothing else running.
    let keepsRunning =
      site.canHandOn() &&
      task.result.state === 'pass' &&
      newest?.hasUnfinishedTurn() === false &&
      roles().join() === 'daemon,opencode,relay,relay,relay,relay' &&
      // An OpenCode that has loaded the whole catalogue never goes back to the bundled one.
      existsSync(join(rig.stateDir(), 'opencode/catalogue.json'));
    try {
      if (site.hasSandbox && !newest) return;
      if (keepsRunning) await newest.detach();
      for (const session of sessions.toReversed()) await session.destroy();
      await expect
        .poll(keepsRunning ? roles : () => rig.processes(), { timeout: 5000, interval: 25 })
        .toEqual(keepsRunning ? ['daemon', 'opencode'] : []);
    } catch (error) {
      keepsRunning = false;
      throw error;
    } finally {
      await model.stop();
      if (keepsRunning) site.handOn(workspace);
      else await site.remove(sandbox);
    }
  });

  const rig = {
    run,
    temp,
    model,
    agent,
    createAgent,
    open,
    sandbox,
    observed,
    logs,
    workspace,
    workDir,
    localSettings,
    harnessSettings,
    timesMisbehaved: () => timesMisbehaved,
    stateDir: () => join(stateRoot, readdirSync(stateRoot)[0]),
    async rejoin(options) {
      const session = await rejoinSession({
        agent,
        sessionId: 'main',
        sandboxSession: sandbox,
        ...options,
      });
      sessions.push(session);
      return session;
    },
    /** The journals of this test's turns. */
    journalFiles: () => allJournals().filter(file => !earlierJournals.includes(file)),
    journals: () =>
      rig
        .journalFiles()
        .map(file => readFileSync(file, 'utf8'))
        .join(''),
    /** Without bubblewrap's own, which live as long as the sandbox. */
    processes: role =>
      findProcesses(run)
        .filter(found =>
          role
            ? found.role === role
            : localSettings.isolation !== 'bubblewrap' || found.role !== 'other',
        )
        .map(({ pid, command }) => ({ pid, command: command.slice(0, 200) })),
    isRunning: text => findProcesses(run).some(({ command }) => command.startsWith(text)),
    kill: role => killProcesses(run, role),
    exists: path => existsSync(join(workDir, path)),
    read: path => readFileSync(join(workDir, path), 'utf8'),
    write(path, content) {
      mkdirSync(dirname(join(workDir, path)), { recursive: true });
      writeFileSync(join(workDir, path), content);
    },
    lastRequest: () => model.requests.at(-1),
    /** Streams a prompt to its end or its first pause. */
    ask: async (session, prompt, { by = agent, ...options } = {}) =>
      collect(
        await by.stream({
          session,
          ...(typeof prompt === 'string'
            ? { prompt }
            : { messages: [{ role: 'user', content: prompt }] }),
          ...options,
        }),
      ),
    proceed: async (session, { by = agent, ...options } = {}) =>
      collect(await by.continueStream({ session, ...options })),
  };
  return rig;
}

/** Reads a stream in the background. `parts` grows as they come, and `done` gives the summary. */
export function watch(result) {
  const parts = [];
  const done = (async () => {
    for await (const part of result.fullStream) parts.push(part);
    return { ...summarize(parts), result };
  })();
  return { parts, done, text: () => summarize(parts).text };
}

export const collect = result => watch(result).done;

export const metadataOf = part => part.providerMetadata?.['opencode-stdio'];

export function summarize(parts) {
  const of = type => parts.filter(part => part.type === type);
  return {
    parts,
    text: of('text-delta')
      .map(part => part.text)
      .join(''),
    reasoning: of('reasoning-delta')
      .map(part => part.text)
      .join(''),
    calls: of('tool-call'),
    results: of('tool-result'),
    toolErrors: of('tool-error'),
    approvals: of('tool-approval-request'),
    steps: of('finish-step'),
    error: of('error')[0]?.error,
    finish: of('finish')[0],
    cost: of('finish-step').reduce((sum, step) => sum + (metadataOf(step)?.costUsd ?? 0), 0),
  };
}

export const approve = (request, approved = true, reason) => ({
  toolApprovalContinuations: [
    { type: 'tool-approval-response', approvalId: request.approvalId, approved, reason },
  ],
});

export const answer = ({ toolCallId, toolName }, output) => ({
  toolResultContinuations: [{ type: 'tool-result', toolCallId, toolName, output }],
});

/** Runs a turn to its end, deciding each approval request with `decide`. */
export async function askAndDecide(rig, session, prompt, decide = () => [true], options = {}) {
  let slice = await rig.ask(session, prompt, options);
  const parts = [...slice.parts];
  while (slice.approvals.length > 0) {
    const [request] = slice.approvals;
    slice = await rig.proceed(session, {
      ...options,
      ...approve(request, ...decide(request.toolCall)),
    });
    parts.push(...slice.parts);
  }
  return { ...summarize(parts), finish: slice.finish, result: slice.result };
}

/** What a serverless function would keep between invocations. */
export const viaJson = state => JSON.parse(JSON.stringify(state));

/** A PNG of one pixel, as base64. */
export const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==';

export const bash = command => call('bash', { command });

/** A call that starts a subagent. */
export const task = prompt =>
  call('task', { description: 'Delegate', prompt, subagent_type: 'general' });

export const patch = (...lines) =>
  call('apply_patch', { patchText: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n') });
