// The host's side of a sandbox's proxy: starting it, and giving it policies and rules.
import { spawn } from 'node:child_process';
import { open, readFile, writeFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { LocalSandboxError } from '../sandbox-error.ts';
import { assertHasPipes } from '../shell/channel.ts';
import { processTag } from '../store/stop-processes.ts';
import { PRELOAD_SOURCE } from './environment.ts';
import { PROXY_PROGRAM } from './generated/proxy-program.js';
import {
  CONTROL_SOCKET,
  NODE_PRELOAD,
  PROXY_LOG,
  type ControlReply,
  type ControlRequest,
  type ProxyOptions,
} from './layout.ts';
import { connectToSocket, isUnserved } from './unix-socket.ts';

const DEADLINE_MS = 60_000;

/** `undefined` if the sandbox stored in `directory` has no running proxy. */
export async function connectToProxy(directory: string): Promise<Socket | undefined> {
  try {
    return await connectToSocket(join(directory, CONTROL_SOCKET));
  } catch (error) {
    if (isUnserved(error)) return undefined;
    throw error;
  }
}

export async function sendToProxy(
  socket: Socket | undefined,
  request: ControlRequest,
): Promise<void> {
  socket?.setTimeout(DEADLINE_MS, () => socket.destroy(new Error('It did not answer.')));
  const reply = socket
    ? json(socket.end(JSON.stringify(request)))
    : Promise.reject(new Error('It has ended.'));
  const { error } = (await reply.catch((cause: unknown) => {
    throw new LocalSandboxError({
      code: 'connection-lost',
      message: `The sandbox's proxy did not confirm the change (${String(cause)}). Try again, or stop and resume the sandbox.`,
      cause,
    });
  })) as ControlReply;
  if (error !== undefined)
    throw new LocalSandboxError({ code: 'operation-failed', message: error });
}

/** Resolves once the proxy serves. It outlives this process, and ends with the sandbox. */
export async function startProxy({
  directory,
  node,
  env,
  options,
}: {
  directory: string;
  node: string;
  env: Record<string, string>;
  options: ProxyOptions;
}): Promise<void> {
  await writeFile(join(directory, NODE_PRELOAD), PRELOAD_SOURCE);
  const logPath = join(directory, PROXY_LOG);
  const log = await open(logPath, 'w');
  // A small young generation has the buffers of a long download collected early.
  const flags = ['--max-semi-space-size=2', '--input-type=module'];
  const proxy = spawn(node, [...flags, '-', JSON.stringify(options)], {
    // Its sockets then have short relative paths, whatever the length of the root's.
    cwd: directory,
    env: { ...env, ...processTag(directory) },
    detached: true,
    stdio: ['pipe', 'pipe', log.fd],
  });
  const deadline = setTimeout(() => proxy.kill('SIGKILL'), DEADLINE_MS);
  try {
    await assertHasPipes(proxy);
    const { stdin, stdout } = proxy;
    const cause = await new Promise<Error | undefined>(resolve => {
      stdout?.once('data', () => resolve(undefined));
      proxy.on('error', resolve);
      proxy.on('close', (code, signal) => resolve(new Error(`It ended with ${signal ?? code}.`)));
      stdin?.on('error', resolve).end(PROXY_PROGRAM);
    });
    stdout?.destroy();
    proxy.unref();
    if (cause === undefined) return;
    throw new LocalSandboxError({
      code: 'operation-failed',
      message: `The sandbox's proxy could not start: ${(await readFile(logPath, 'utf8')).trim() || cause.message}`,
      cause,
    });
  } finally {
    clearTimeout(deadline);
    await log.close();
  }
}
