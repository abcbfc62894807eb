import { posix } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { extractLines, type Experimental_SandboxSession } from '@ai-sdk/provider-utils';
import { LocalSandboxError } from '../sandbox-error.ts';
import {
  assertSuccess,
  collectResult,
  type CommandOptions,
  type ProcessWithStdin,
} from '../shell/spawn-command.ts';

type FileMethods = Omit<Experimental_SandboxSession, 'description' | 'spawn' | 'run'>;

export type WriteFile = FileMethods['writeFile'];
export type StartCommand = (
  options: CommandOptions & { stdin?: boolean },
) => Promise<ProcessWithStdin>;

/** The exit code of our scripts for a path that does not exist. No tool that they run uses it. */
export const MISSING_FILE = 44;

/** Ends a script if `$FILE` does not exist. Under a directory that cannot be searched, nobody knows. */
export const EXIT_IF_MISSING: string = `[ -e "$FILE" ] || {
  parent=$FILE
  while [ "$parent" != "\${parent%/*}" ] && [ ! -e "$parent" ]; do parent=\${parent%/*}; done
  [ -d "$parent" ] && [ ! -x "$parent" ] || exit ${MISSING_FILE}
  echo 'Permission denied' >&2
  exit 1
}`;

/**
 * Files are read and written by commands in the sandbox, never by the host. A path or a symlink
 * therefore means what it means in there, and reaches nothing that a command could not.
 */
export function createFileMethods(
  spawn: StartCommand,
  writeFile: WriteFile = writeThroughStdin(spawn),
): FileMethods {
  const readFile: FileMethods['readFile'] = async ({ path, abortSignal }) => {
    const child = await spawn({
      command: `${EXIT_IF_MISSING}; exec cat <"$FILE"`,
      env: { FILE: path },
      abortSignal,
    });
    const stderr = text(child.stderr);
    const assertRead = async (): Promise<void> =>
      assertSuccess(`read ${JSON.stringify(path)}`, {
        ...(await child.wait()),
        stderr: await stderr,
      });

    const reader = child.stdout.getReader();
    const first = await reader.read();
    if (first.done) {
      if ((await child.wait()).exitCode === MISSING_FILE) return null;
      await assertRead();
    }
    return new ReadableStream<Uint8Array>({
      start(controller) {
        if (!first.done) controller.enqueue(first.value);
      },
      async pull(controller) {
        const next = await reader.read();
        if (!next.done) return controller.enqueue(next.value);
        await assertRead();
        controller.close();
      },
      async cancel() {
        await reader.cancel();
        await child.kill();
      },
    });
  };

  const readBinaryFile: FileMethods['readBinaryFile'] = async options => {
    const stream = await readFile(options);
    return stream === null ? null : new Uint8Array(await buffer(stream));
  };

  const writeBinaryFile: FileMethods['writeBinaryFile'] = ({ content, ...options }) =>
    writeFile({
      ...options,
      content: new ReadableStream({
        start(controller) {
          controller.enqueue(content);
          controller.close();
        },
      }),
    });

  return {
    readFile,
    readBinaryFile,
    writeFile,
    writeBinaryFile,
    async readTextFile({ encoding, startLine, endLine, ...options }) {
      const bufferEncoding = toBufferEncoding(encoding);
      const bytes = await readBinaryFile(options);
      if (bytes === null) return null;
      return extractLines({
        text: Buffer.from(bytes).toString(bufferEncoding),
        startLine,
        endLine,
      });
    },
    async writeTextFile({ content, encoding, ...options }) {
      await writeBinaryFile({
        ...options,
        content: Buffer.from(content, toBufferEncoding(encoding)),
      });
    },
  };
}

function writeThroughStdin(spawn: StartCommand): WriteFile {
  return async ({ path, content, abortSignal }) => {
    const child = await spawn({
      command: '{ [ -d "$PARENT" ] || mkdir -p -- "$PARENT"; } && exec cat >"$FILE"',
      env: { FILE: path, PARENT: posix.dirname(path) },
      stdin: true,
      abortSignal,
    });
    const exit = new AbortController();
    const [sent, result] = await Promise.allSettled([
      content.pipeTo(child.stdin, { signal: exit.signal }),
      // A failed write must not wait for a source that has stalled.
      collectResult(child)
        .then(outcome => assertSuccess(`write ${JSON.stringify(path)}`, outcome))
        .finally(() => exit.abort()),
    ]);
    // A command that fails also breaks the pipe to it. Its own error names the cause, so that comes first.
    if (result.status === 'rejected') throw result.reason;
    if (sent.status === 'rejected') throw sent.reason;
  };
}

function toBufferEncoding(encoding = 'utf-8'): BufferEncoding {
  if (Buffer.isEncoding(encoding)) return encoding;
  throw new LocalSandboxError({
    code: 'invalid-argument',
    message: `Unknown encoding ${JSON.stringify(encoding)}. Use one that Buffer knows, such as "utf-8", "utf-16le" or "latin1".`,
  });
}
