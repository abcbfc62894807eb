// A sandbox in memory: the real daemon on memfs, reached through relays that are only streams.
import { dirname } from 'node:path';
import { Duplex } from 'node:stream';
import { memfs } from 'memfs';
import { Daemon } from '../bridge/daemon/daemon.ts';
import { createLayout } from '../bridge/store/layout.ts';
import { StandInOpenCode } from './stand-in-opencode.ts';

const WRITES = ['appendFileSync', 'writeFileSync'];

export class MemorySandbox {
  fs = memfs().fs;
  root = '/box';
  // What the stand-in OpenCode reads and writes.
  history = new Map();
  said = [];
  served = [];
  ran = [];
  completed = [];
  hasBackgroundProcess = false;
  ids = 0;
  loadMs = 50;
  url = 'http://model.invalid/v1/messages';

  /** The options of each call of `spawn`, and the text of each write. */
  spawns = [];
  kills = 0;
  writes = [];
  /** Until then every `spawn` and write fails. */
  downUntil = 0;
  /** If set, every `spawn` fails with it. */
  spawnError;
  /** How the next writes misbehave: `'hang'`, or a delay in milliseconds. */
  writeFaults = [];
  /** Stdout's speed, in bytes per millisecond. */
  stdoutRate = Infinity;
  /** Gives the error code with which a call of the daemon's `fs` fails, if any. */
  diskFault = () => undefined;
  /** The requests that the daemon has sent to `notify.url`, and what gives each its status. */
  posts = [];
  answerPost = () => 204;
  daemon;
  openCode;
  relays = new Set();

  constructor({ time, model, uplink = 'stdin' }) {
    Object.assign(this, { time, model, uplink, clock: time.createClock() });
  }

  /** The sandbox as one host sees it. Nothing reaches a host while its `clock` is frozen. */
  sessionFor(clock) {
    const { fs, root } = this;
    const assertSame = () => {
      if (this.fs !== fs) throw new Error('410 The sandbox is gone');
    };
    return {
      defaultWorkingDirectory: root,
      run: async ({ command, abortSignal }) => {
        const [, file, size] = /wc -c < '(.*)'\).* -eq (\d+)/.exec(command) ?? [];
        const sizeNow = () => this.fs.statSync(file, { throwIfNoEntry: false })?.size;
        while (file && sizeNow() === Number(size) && !abortSignal?.aborted) await clock.sleep(1000);
        return { exitCode: 0, stdout: `${root}\n`, stderr: '' };
      },
      spawn: async options => {
        this.spawns.push(options);
        await clock.sleep(5);
        if (this.spawnError) throw this.spawnError;
        this.#assertUp();
        assertSame();
        return this.#startRelay(options, clock);
      },
      writeTextFile: ({ path, content }) =>
        this.#write(content, () => {
          assertSame();
          this.fs.mkdirSync(dirname(path), { recursive: true });
          this.fs.writeFileSync(path, content);
        }),
    };
  }

  /** Cuts every relay, and keeps the sandbox out of reach for `ms`. */
  outage(ms) {
    this.downUntil = Math.max(this.downUntil, this.time.now + ms);
    for (const relay of this.relays) relay.cut();
  }

  /** Kills the daemon and OpenCode at once, as stopping the sandbox does. */
  killDaemon() {
    const { daemon } = this;
    this.daemon = undefined;
    daemon?.clock.kill();
    void this.openCode?.kill();
    for (const relay of this.relays) relay.end();
  }

  /** Puts a new, empty sandbox in this one's place. Hosts of the old one never reach it. */
  replace({ root = this.root } = {}) {
    this.killDaemon();
    Object.assign(this, { root, fs: memfs().fs, history: new Map(), downUntil: 0 });
  }

  #assertUp() {
    if (this.time.now < this.downUntil) throw new Error('503 Service Unavailable');
  }

  async #write(text, deliver) {
    this.writes.push(text);
    this.#assertUp();
    const fault = this.writeFaults.shift();
    await (fault === 'hang' ? new Promise(() => undefined) : this.clock.sleep(fault ?? 1));
    deliver();
  }

  #startDaemon(command) {
    const [, stateDir, workDir] = /"\$relay" '(.*)' '(.*)' ''$/.exec(command) ?? [];
    if (workDir) this.layout = createLayout({ workDir, stateDir });
    for (const dir of [this.layout.workDir, this.layout.stateDir, this.layout.runtimeDir])
      this.fs.mkdirSync(dir, { recursive: true });
    this.fs.writeFileSync(`${this.layout.runtimeDir}/catalogue.json`, '{}');

    const clock = this.time.createClock();
    const fs = new Proxy(this.fs, {
      get:
        (real, name) =>
        (...args) => {
          // The promises of a killed daemon still run, but must change nothing.
          if (clock.isDead && [...WRITES, 'rmSync', 'renameSync', 'symlinkSync'].includes(name))
            return undefined;
          const code = name === 'watch' ? 'ENOSYS' : this.diskFault(name, args[0]);
          if (code) throw Object.assign(new Error(`${code}: ${name}`), { code });
          return real[name](...args);
        },
    });
    const daemon = new Daemon({
      layout: this.layout,
      system: {
        clock,
        fs,
        sweepProcesses: () => clock.sleep(10),
        hasCommandProcesses: () => this.hasBackgroundProcess,
        noteRunningCommands: () => ({ ended: () => Promise.resolve() }),
        exit: () => clock.isDead || this.killDaemon(),
      },
      post: async ({ url, headers, body, signal }) => {
        this.posts.push({ url, headers, body: JSON.parse(body) });
        await clock.sleep(1);
        return this.answerPost(signal);
      },
      launchOpenCode: options => (this.openCode = new StandInOpenCode(options, this)),
    });
    return { clock, accept: socket => daemon.accept(socket, {}) };
  }

  #startRelay({ command, stdin }, hostClock) {
    const daemon = (this.daemon ??= this.#startDaemon(command));
    const exited = Promise.withResolvers();
    let stdout;
    let delivered = Promise.resolve();
    const toHost = (ms, action) =>
      (delivered = delivered
        .then(() => stdout && hostClock.sleep(ms))
        .then(() => stdout && action()));

    const socket = new Duplex({
      read: () => undefined,
      write: (chunk, _encoding, done) => {
        const size = Math.min(chunk.length, this.stdoutRate * 100);
        for (let at = 0; at < chunk.length; at += size) {
          void toHost(size / this.stdoutRate, () => stdout.enqueue(chunk.subarray(at, at + size)));
        }
        done();
      },
    });
    const close = () => {
      stdout?.close();
      stdout = undefined;
    };
    const relay = {
      end: () => void socket.destroy(),
      /** What was on its way to the host is lost. */
      cut: () => (relay.end(), hostClock.after(0, close)),
    };
    this.relays.add(relay);
    socket.on('close', () => {
      this.relays.delete(relay);
      exited.resolve({ exitCode: 0 });
      void toHost(0, close);
    });
    // A frozen daemon takes neither connections nor bytes.
    const whenAwake = action => daemon.clock.after(0, () => socket.destroyed || action());
    whenAwake(() => daemon.accept(socket));
    const observed = /"\$state" '' '(.*)'$/s.exec(command)?.[1];
    if (observed) whenAwake(() => socket.push(observed));

    const write = chunk =>
      this.#write(Buffer.from(chunk).toString(), () => whenAwake(() => socket.push(chunk)));
    return {
      stdin: stdin && this.uplink === 'stdin' ? new WritableStream({ write }) : undefined,
      stdout: new ReadableStream({
        start: controller => void (stdout = controller),
        cancel: () => void (stdout = undefined),
      }),
      stderr: new ReadableStream({ start: controller => controller.close() }),
      wait: () => exited.promise,
      kill: () => (this.kills++, Promise.resolve(relay.end())),
    };
  }
}
