import { setTimeout as sleep } from 'node:timers/promises';
import type { HarnessV1SandboxProvider } from '@ai-sdk/harness';
import { alterProcess, wrapSandbox } from './wrap-sandbox.ts';

export interface SandboxLog {
  /** The name of each sandbox method that was called, in order. */
  calls: string[];
  /** Everything that crossed into or out of the sandbox, when `record` is set. */
  traffic: string[];
}

export interface ObservedSandbox extends SandboxLog {
  provider: Required<HarnessV1SandboxProvider>;
  /** Breaks the stdout of the newest spawned process. `silence` drops its output, and `stall` stops reading it. */
  breakStdout(how: 'end' | 'error' | 'silence' | 'stall'): void;
  /** Fails every call for this long. */
  failCalls(ms: number): void;
}

/** Counts a sandbox's calls, can delay them as a network would, and can break a stream on demand. */
export function observeSandbox(
  provider: HarnessV1SandboxProvider,
  { latencyMs = 0, record = false } = {},
): ObservedSandbox {
  const log: SandboxLog = { calls: [], traffic: [] };
  let downUntil = 0;
  let breakNewest: ObservedSandbox['breakStdout'] | undefined;
  const note = (data: Uint8Array | object): void => {
    if (record)
      log.traffic.push(
        data instanceof Uint8Array ? Buffer.from(data).toString() : JSON.stringify(data),
      );
  };

  function observed<Options extends object, Result>(
    name: string,
    method: (options: Options) => PromiseLike<Result>,
  ): (options: Options) => Promise<Result> {
    return async options => {
      log.calls.push(name);
      note(options);
      if (performance.now() < downUntil) throw new Error('503 Service Unavailable');
      if (latencyMs > 0) await sleep(latencyMs);
      return method(options);
    };
  }

  function tap(source: ReadableStream<Uint8Array>): ReadableStream<Uint8Array> {
    const reader = source.getReader();
    let fault: Parameters<ObservedSandbox['breakStdout']>[0] | undefined;
    let cancelled = false;
    return new ReadableStream({
      start(controller) {
        breakNewest = how => {
          if (fault || cancelled) return;
          fault = how;
          if (how === 'end') controller.close();
          if (how === 'error') controller.error(new Error('The stream was reset.'));
        };
      },
      async pull(controller) {
        let next = await reader.read();
        while (fault === 'silence' && !next.done) next = await reader.read();
        // A promise that never settles keeps the stream from pulling again.
        if (fault || cancelled) return Promise.race([]);
        cancelled = next.done;
        if (next.done) return controller.close();
        note(next.value);
        controller.enqueue(next.value);
      },
      cancel: reason => ((cancelled = true), reader.cancel(reason)),
    });
  }

  return {
    ...log,
    breakStdout: how => breakNewest?.(how),
    failCalls: ms => void (downUntil = performance.now() + ms),
    provider: wrapSandbox(provider, session => ({
      run: observed('run', session.run),
      readTextFile: observed('readTextFile', session.readTextFile),
      writeTextFile: observed('writeTextFile', session.writeTextFile),
      spawn: observed('spawn', async options => {
        const process = await session.spawn(options);
        const writer = process.stdin?.getWriter();
        const write = (chunk: Uint8Array): Promise<void> | undefined => (
          note(chunk),
          writer?.write(chunk)
        );
        return alterProcess(process, {
          stdout: tap(process.stdout),
          stdin: writer && new WritableStream({ write }),
        });
      }),
    })),
  };
}
