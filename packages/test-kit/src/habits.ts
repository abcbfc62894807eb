// What hosted sandboxes are known or reported to do to a stdio stream, each acted out on a local one.
import { setTimeout as sleep } from 'node:timers/promises';
import type { HarnessV1SandboxProvider } from '@ai-sdk/harness';
import { alterProcess, wrapSandbox, type Process, type Session } from './wrap-sandbox.ts';

/** Called each time a habit has misbehaved, so that a test can check that it met the habit at all. */
type OnHarm = () => void;

type Controller = TransformStreamDefaultController<Uint8Array>;

function filterStdout(
  session: Session,
  createFilter: () => ConstructorParameters<typeof TransformStream<Uint8Array, Uint8Array>>[0],
): Partial<Session> {
  return {
    async spawn(options) {
      const process = await session.spawn(options);
      return alterProcess(process, {
        stdout: process.stdout.pipeThrough(new TransformStream(createFilter())),
      });
    },
  };
}

/** Ends stdout in the middle of a line after this many bytes, while the process runs on. */
function cutAfter(
  session: Session,
  limit: number,
  cut: (controller: Controller) => void,
): Partial<Session> {
  return filterStdout(session, () => {
    let left = limit;
    return {
      transform(chunk, controller) {
        if (left > 0) controller.enqueue(chunk.subarray(0, left));
        if (left > 0 && (left -= chunk.length) <= 0) cut(controller);
      },
    };
  });
}

const CUT_BYTES = 2500;
const TIMEOUT_MS = 1000;

const habits = {
  'ignores stdin': (session, onHarm) => ({
    spawn: options => (onHarm(), session.spawn({ ...options, stdin: false })),
  }),

  'rejects stdin': (session, onHarm) => ({
    spawn: options =>
      options.stdin
        ? (onHarm(), Promise.reject(new Error('No stdin here.')))
        : session.spawn(options),
  }),

  'swallows stdin': (session, onHarm) => ({
    async spawn(options) {
      const process = await session.spawn({ ...options, stdin: false });
      return alterProcess(process, {
        stdin: options.stdin ? new WritableStream({ write: onHarm }) : undefined,
      });
    },
  }),

  'echoes stdin': (session, onHarm) => ({
    async spawn(options) {
      const process = await session.spawn(options);
      const stdin = process.stdin?.getWriter();
      if (!stdin) return process;
      let output!: Controller;
      const stdout = process.stdout.pipeThrough(
        new TransformStream({ start: given => void (output = given) }),
      );
      const write = (chunk: Uint8Array): Promise<void> => (
        onHarm(),
        output.enqueue(chunk),
        stdin.write(chunk)
      );
      return alterProcess(process, { stdout, stdin: new WritableStream({ write }) });
    },
  }),

  'prints a banner with no newline': (session, onHarm) =>
    filterStdout(session, () => ({
      start(controller) {
        onHarm();
        controller.enqueue(Buffer.from('null\n{"motd":1}\nWelcome to the sandbox! {'));
      },
    })),

  'prints noise inside lines': (session, onHarm) => {
    let chunks = 0;
    return filterStdout(session, () => ({
      transform(chunk, controller) {
        const at = ++chunks % 7 === 0 ? chunk.length - 8 : 0;
        if (at > 0) onHarm();
        controller.enqueue(
          Buffer.concat([chunk.subarray(0, at), Buffer.from('noise'), chunk.subarray(at)]),
        );
      },
    }));
  },

  'decodes each byte on its own': (session, onHarm) =>
    filterStdout(session, () => ({
      transform(chunk, controller) {
        onHarm();
        for (const byte of chunk) controller.enqueue(Buffer.from(Buffer.from([byte]).toString()));
      },
    })),

  'has no backpressure': (session, onHarm) => ({
    async spawn(options) {
      const process = await session.spawn(options);
      const buffer = new TransformStream<Uint8Array, Uint8Array>(
        { transform: (chunk, controller) => (onHarm(), controller.enqueue(chunk)) },
        {},
        { highWaterMark: Infinity },
      );
      return alterProcess(process, { stdout: process.stdout.pipeThrough(buffer) });
    },
  }),

  'cuts stdout with exit code 0': (session, onHarm) => ({
    async spawn(options) {
      const { spawn = session.spawn } = cutAfter(session, CUT_BYTES, controller => {
        onHarm();
        controller.terminate();
      });
      return alterProcess(await spawn(options), { wait: () => Promise.resolve({ exitCode: 0 }) });
    },
  }),

  'fails stdout': (session, onHarm) =>
    cutAfter(session, CUT_BYTES, controller =>
      setImmediate(() => (onHarm(), controller.error(new Error('Stream reset.')))),
    ),

  'times commands out': (session, onHarm) => ({
    async spawn(options) {
      const process = await session.spawn(options);
      const timer = setTimeout(() => (onHarm(), void process.kill()), TIMEOUT_MS).unref();
      void Promise.allSettled([process.wait()]).then(() => clearTimeout(timer));
      return process;
    },
  }),

  'kills only the first process': (session, onHarm) => ({
    async spawn(options) {
      const pidFile = `${session.defaultWorkingDirectory}/.leader-${crypto.randomUUID()}`;
      const env = { ...options.env, PID_FILE: pidFile };
      const process = await session.spawn({
        ...options,
        env,
        command: `echo $$ >"$PID_FILE"; ${options.command}`,
      });
      const kill = async (): Promise<void> => {
        onHarm();
        await session.run({ command: 'kill -9 "$(cat "$PID_FILE")"', env });
      };
      return alterProcess(process, { kill });
    },
  }),

  'waits for children that hold stdout': (session, onHarm) => ({
    spawn: options => (
      onHarm(),
      session.spawn({ ...options, command: `( ${options.command} ) 2>&1 | cat` })
    ),
  }),

  'runs each spawn twice': (session, onHarm) => ({
    async spawn(options) {
      const [, seen] = await Promise.all(
        [0, 1].map(() => session.spawn({ ...options, stdin: false })),
      );
      onHarm();
      return seen as Process;
    },
  }),

  'writes files slowly': (session, onHarm) => ({
    spawn: options => session.spawn({ ...options, stdin: false }),
    async writeTextFile(options) {
      await session.writeTextFile({
        ...options,
        content: options.content.slice(0, options.content.length / 2),
      });
      onHarm();
      await sleep(70);
      await session.writeTextFile(options);
    },
  }),

  'has a simulated shell': (session, onHarm) => ({
    run(options) {
      if (!options.command.includes('node')) return session.run(options);
      onHarm();
      return session.run({ ...options, command: `PATH=/nowhere; ${options.command}` });
    },
  }),
} satisfies Record<string, (session: Session, onHarm: OnHarm) => Partial<Session>>;

export type Habit = keyof typeof habits;

export const HABITS = Object.keys(habits) as Habit[];

export function withHabit(
  provider: HarnessV1SandboxProvider,
  habit: Habit,
  onHarm: OnHarm = () => undefined,
): Required<HarnessV1SandboxProvider> {
  return wrapSandbox(provider, session => habits[habit](session, onHarm));
}
