import { spawn, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Event, OpencodeClient } from '@opencode-ai/sdk/v2/client';
import type { Launch } from '../../../protocol/turn-setup.ts';
import { settlesWithin } from '../../../wire/clock.ts';
import { defer } from '../../../wire/deferred.ts';
import { BridgeError } from '../../bridge-error.ts';
import { StderrTail } from '../../../wire/stderr-tail.ts';
import { explainNoexec, isOnNoexecMount } from '../../os/access.ts';
import { createLineSplitter } from '../../os/line-splitter.ts';
import { findMemoryShortage, sandboxMegabytes } from '../../os/memory.ts';
import {
  OpenCodeExitError,
  PINNED_VERSION,
  type OpenCode,
  type OpenCodeOptions,
} from './opencode.ts';
import {
  openPluginRpc,
  PLUGIN_RPC_FD,
  type DaemonApi,
  type PluginApi,
  type Remote,
} from '../plugin-rpc.ts';
import { sweepProcesses } from '../../os/process-sweep.ts';
import type { Layout } from '../../store/layout.ts';
import { createEnvironment, prepareHome } from './environment.ts';

const STDERR_GRACE_MS = 200;
const DISPOSE_MS = 10_000;
/**
 * OpenCode logs this once a directory's plugins have loaded. Our plugin never finishes loading in the
 * directory where OpenCode starts, so this line ahead of the plugin's `ready` means that it is missing.
 */
const BOOTED_WITHOUT_PLUGIN = /message=init$/;

/** One run of OpenCode, reached through our plugin on an inherited descriptor. */
export class OpenCodeProcess implements OpenCode {
  readonly launch: Launch;
  readonly plugin: Remote<PluginApi>;
  readonly ready: Promise<void>;
  readonly ended: Promise<void>;
  exitError: OpenCodeExitError | undefined;
  readonly #child: ChildProcess;
  readonly #stderr = new StderrTail();
  #client: OpencodeClient | undefined;
  #retired = false;

  constructor({ layout, launch, functions, onEvent, onLog }: OpenCodeOptions) {
    this.launch = launch;
    const executable =
      launch.openCodePath ?? join(layout.runtimeDir, 'node_modules/opencode-ai/bin/opencode.exe');
    const obstacle = isOnNoexecMount(executable) ? explainNoexec(executable) : findMemoryShortage();
    if (obstacle !== undefined) throw new BridgeError('startup', obstacle);
    prepareHome(layout);
    // `serve` and `acp` always listen on TCP. `debug wait` only loads plugins and stays alive.
    const child = (this.#child = spawn(executable, ['debug', 'wait', '--print-logs'], {
      cwd: layout.anchorDir,
      env: createEnvironment(layout, launch),
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    }));

    const connected = defer<string | undefined>();
    const stream = child.stdio[PLUGIN_RPC_FD] as Duplex;
    // The stream breaks only when the process dies, which the exit handler reports.
    stream.on('error', () => child.kill('SIGKILL'));
    this.plugin = openPluginRpc<PluginApi>({
      stream,
      functions: {
        ...functions,
        ready: ({ hasApi }) =>
          connected.resolve(hasApi ? undefined : 'its plugin client has no in-process fetch'),
      } satisfies DaemonApi,
      onEvent: event => onEvent(event as Event),
    });

    const split = createLineSplitter(bytes => {
      const line = bytes.toString();
      if (line === '') return;
      onLog(line);
      if (BOOTED_WITHOUT_PLUGIN.test(line)) connected.resolve('it did not load the plugin');
      if (!line.includes(' level=INFO ')) this.#stderr.add(`${line}\n`);
    });
    // The last line before an exit may lack its newline.
    child.stderr?.on('data', split).on('end', () => split(Buffer.from('\n')));

    this.ended = this.#superviseExit(layout, executable);
    const [hasClient, hasPlugin] = [
      this.#loadClient(layout),
      this.#awaitPlugin(connected.promise, executable),
    ];
    this.ready = Promise.all([hasClient, hasPlugin]).then(() => undefined);
  }

  get client(): OpencodeClient {
    if (!this.#client) throw new Error('OpenCode was used before it was ready.');
    return this.#client;
  }

  async kill(): Promise<void> {
    this.#child.kill('SIGKILL');
    await this.ended;
  }

  async retire(): Promise<void> {
    this.#retired = true;
    // Disposing ends OpenCode's MCP servers. It fails if the work directory never loaded, but then
    // there are no servers to end.
    await settlesWithin(this.client.instance.dispose(), DISPOSE_MS);
    await this.kill();
  }

  /** The SDK loads Node's `fetch`, which is slow, so that is left until OpenCode is starting anyway. */
  async #loadClient({ workDir }: Layout): Promise<void> {
    const { createOpencodeClient } = await import('@opencode-ai/sdk/v2/client');
    this.#client = createOpencodeClient({
      baseUrl: 'http://opencode',
      directory: workDir,
      fetch: request => this.#fetch(request as Request),
    });
  }

  async #fetch(request: Request): Promise<Response> {
    const { body, ...head } = await this.plugin.request({
      url: request.url,
      method: request.method,
      headers: Object.fromEntries(request.headers),
      body: request.body ? await request.text() : undefined,
    });
    if (head.status < 500) return new Response(body === '' ? null : body, head);
    // The body of a server error only refers to the log, so we wait for the log to arrive on stderr.
    await sleep(STDERR_GRACE_MS);
    const { pathname } = new URL(request.url);
    throw new BridgeError(
      'runtime',
      this.#stderr.explain(`OpenCode failed at ${pathname}: ${body}`),
    );
  }

  async #superviseExit(layout: Layout, executable: string): Promise<void> {
    const closed = new Promise(resolve => this.#child.once('close', resolve));
    const how = await new Promise<string>(resolve =>
      this.#child
        .on('error', error =>
          resolve(`could not be run from ${executable} (${error.message}). Check \`openCodePath\``),
        )
        .on('exit', (code, signal) => resolve(this.#describeExit(code, signal))),
    );
    this.exitError = new OpenCodeExitError('runtime', `OpenCode ${how}.`);
    if (!this.#retired) await sweepProcesses(layout.owner);
    await settlesWithin(closed, STDERR_GRACE_MS);
    this.exitError = new OpenCodeExitError('runtime', this.#stderr.explain(`OpenCode ${how}.`));
    this.plugin.$close(this.exitError);
  }

  #describeExit(code: number | null, signal: NodeJS.Signals | null): string {
    if (signal === null) return `exited with code ${code}`;
    if (signal !== 'SIGKILL' || this.#child.killed) return `was killed by ${signal}`;
    return `was killed by SIGKILL, as happens when memory runs out. The sandbox has ${sandboxMegabytes()} MB`;
  }

  async #awaitPlugin(connected: Promise<string | undefined>, executable: string): Promise<void> {
    const { startupTimeoutMs } = this.launch;
    const outcome = Promise.race([connected, this.ended.then(() => undefined)]);
    const inTime = await settlesWithin(outcome, startupTimeoutMs);
    const unfit = inTime ? await outcome : undefined;
    const { exitError } = this;
    if (inTime && unfit === undefined && !exitError) return;

    await this.kill();
    if (exitError) throw new BridgeError('startup', (this.exitError ?? exitError).message);
    const message = inTime
      ? `The OpenCode at ${executable} cannot be driven over stdio: ${unfit}. ` +
        `Use OpenCode ${PINNED_VERSION}, or leave \`openCodePath\` unset.`
      : `OpenCode did not start within ${startupTimeoutMs} ms. Raise \`startupTimeoutMs\` if the sandbox is slow.`;
    throw new BridgeError('startup', this.#stderr.explain(message));
  }
}
