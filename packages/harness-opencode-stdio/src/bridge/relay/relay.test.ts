// The real script and the daemon's real listener, with a stand-in for the rest of the daemon.
import { spawn, spawnSync } from 'node:child_process';
import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { findProcesses, killProcesses, requireProgram, RUN_VARIABLE } from '@ai-sdk/test-kit';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { BELL } from '../../protocol/version.ts';

/** Echoes each connection. It closes one at `bye`, fills and closes one at `flood`, and notes each that ends. */
const DAEMON = `
import { appendFileSync } from 'node:fs';
import { listenForRelays } from '${join(import.meta.dirname, '../daemon/relay-listener.ts')}';
listenForRelays((stream, changed) => {
  stream.write('\\n' + JSON.stringify(changed.TOKEN ?? null) + '\\n');
  stream.on('close', () => appendFileSync('closed', 'x')).on('data', chunk => {
    if (String(chunk) === 'flood') {
      const whenFull = setTimeout(() => stream.destroy(), 500);
      const fill = error => error || (whenFull.refresh(), stream.write('x'.repeat(4096), fill));
      fill();
    } else if (String(chunk) === 'bye') stream.write('last', () => stream.destroy());
    else stream.write(chunk);
  });
});
process.disconnect();`;

const STARTER = `
import { fork } from 'node:child_process';
import { appendFileSync } from 'node:fs';
appendFileSync(process.argv[2] + '/starts', 'x');
const options = { cwd: process.argv[2], detached: true, stdio: ['ignore', 'ignore', 'ignore', 'ipc'] };
fork(import.meta.dirname + '/daemon.mjs', options).unref();`;

const PATIENT = { timeout: 30_000 };
const BUSYBOX_TOOLS = ['sh', 'dd', 'env', 'mkfifo', 'mktemp', 'rm', 'sleep'];

const locate = name => String(spawnSync('sh', ['-c', `command -v ${name}`]).stdout).trim();

function setUp(shell) {
  const dir = fs.mkdtempSync(join(tmpdir(), "it's a relay-"));
  const [run, runtime, bin] = [randomUUID(), join(dir, 'runtime'), join(dir, 'bin')];
  for (const each of [runtime, bin]) fs.mkdirSync(each);
  const script = fs.readFileSync(join(import.meta.dirname, 'relay.sh'), 'utf8');
  fs.writeFileSync(join(runtime, 'relay.sh'), script.replace('@BELL@', BELL));
  fs.writeFileSync(join(runtime, 'daemon.mjs'), DAEMON);
  fs.writeFileSync(join(runtime, 'starter.mjs'), STARTER);
  for (const name of shell === 'busybox' ? BUSYBOX_TOOLS : ['sh'])
    fs.symlinkSync(locate(shell), join(bin, name));
  onTestFinished(() => {
    killProcesses(run);
    fs.rmSync(dir, { recursive: true, force: true });
  });

  function connect({ request = '', env = {}, stdin = 'pipe', reads = true } = {}) {
    const PATH = [bin, dirname(process.execPath), process.env.PATH].join(':');
    const relay = spawn(join(bin, 'sh'), [join(runtime, 'relay.sh'), dir, '/work', request], {
      env: { PATH, [RUN_VARIABLE]: run, ...env },
      stdio: [stdin, 'pipe', 'pipe'],
    });
    let output = '';
    if (reads) relay.stdout.on('data', chunk => (output += chunk));
    return Object.assign(relay, { output: () => output, exited: once(relay, 'exit') });
  }
  const isDaemon = ({ command }) => command.includes('daemon.mjs');
  return {
    dir,
    connect,
    greeted: async options => {
      const relay = connect(options);
      await expect.poll(relay.output, PATIENT).toMatch(/^\n.+\n/);
      return relay;
    },
    count: name => fs.statSync(join(dir, name), { throwIfNoEntry: false })?.size ?? 0,
    relayProcesses: () => findProcesses(run).filter(found => !isDaemon(found)),
    killDaemon: () => process.kill(findProcesses(run).find(isDaemon).pid, 'SIGKILL'),
  };
}

describe.each(['sh', 'bash', 'busybox'])('a relay under %s', shell => {
  beforeEach(context => requireProgram(context, shell, locate(shell) !== ''));

  it('copies short and long input both ways', async () => {
    const relay = await setUp(shell).greeted();
    relay.stdin.write('a');
    await expect.poll(relay.output, PATIENT).toBe('\nnull\na');
    const long = randomBytes(1e6).toString('hex');
    relay.stdin.write(long);
    await expect.poll(() => relay.output() === `\nnull\na${long}`, PATIENT).toBe(true);
  });

  it('passes its request and its changed variables as they are', async () => {
    const { greeted } = setUp(shell);
    await greeted();
    const odd = `a=b %s \\n "$x" 한\n${'y'.repeat(100_000)}`;
    const relay = await greeted({ request: odd, env: { TOKEN: odd }, stdin: 'ignore' });
    await expect
      .poll(() => relay.output() === `\n${JSON.stringify(odd)}\n${odd}`, PATIENT)
      .toBe(true);
  });

  it('delivers the last output and leaves nothing when the daemon closes', async () => {
    const { greeted, relayProcesses, dir } = setUp(shell);
    const relay = await greeted();
    relay.stdin.write('bye');
    await once(relay, 'close');
    expect(relay.output()).toBe('\nnull\nlast');
    await expect.poll(relayProcesses, PATIENT).toEqual([]);
    expect(fs.readdirSync(join(dir, 'relays'))).toEqual([]);
  });

  it('ends when the daemon closes although its host reads nothing', async () => {
    const { connect, relayProcesses } = setUp(shell);
    const relay = connect({ reads: false });
    relay.stdin.write('flood');
    await relay.exited;
    await expect.poll(relayProcesses, PATIENT).toEqual([]);
  });

  it('loses its connection when only its first process is killed', async () => {
    const { greeted, count } = setUp(shell);
    (await greeted({ stdin: 'ignore' })).kill('SIGKILL');
    await expect.poll(() => count('closed'), PATIENT).toBe(1);
  });
});

it('ends when stdin does, once stdin has brought something', async () => {
  const relay = await setUp('sh').greeted();
  relay.stdin.end('a');
  expect(await relay.exited).toEqual([0, null]);
});

it("leaves no process on an observer's stdin that stays open", async () => {
  const { greeted, relayProcesses, dir } = setUp('sh');
  spawnSync('mkfifo', [join(dir, 'stdin')]);
  const stdin = fs.openSync(join(dir, 'stdin'), 'r+');
  onTestFinished(() => fs.closeSync(stdin));
  const relay = await greeted({ request: 'bye', stdin });
  await relay.exited;
  await expect.poll(relayProcesses, PATIENT).toEqual([]);
});

it.each([
  ['a file', path => fs.writeFileSync(path, '')],
  [
    'a folder with files in place of pipes',
    path => {
      fs.mkdirSync(path);
      for (const name of ['greeting', 'up', 'down', 'accepted'])
        fs.writeFileSync(join(path, name), '');
    },
  ],
])('keeps its daemon when %s lies among the relays', async (_name, create) => {
  const { greeted, count, dir } = setUp('sh');
  await greeted();
  create(join(dir, 'relays/!junk'));
  await greeted();
  expect(count('starts')).toBe(1);
});

it('starts nothing for any number of relays while a daemon listens', async () => {
  const { greeted, count } = setUp('sh');
  await greeted();
  await Promise.all(Array.from({ length: 20 }, () => greeted()));
  expect(count('starts')).toBe(1);
});

it('ends with its daemon, and the next relay starts another', async () => {
  const { greeted, count, killDaemon } = setUp('sh');
  const relay = await greeted();
  killDaemon();
  await relay.exited;
  await greeted();
  expect(count('starts')).toBe(2);
});

describe.runIf(process.platform === 'linux')('while another relay starts the daemon', () => {
  /** The first relay's starter never ends. The relays that follow get the usual one. */
  async function duringStart() {
    const rig = setUp('sh');
    const first = await rig.greeted();
    rig.killDaemon();
    await first.exited;
    const starter = join(rig.dir, 'runtime/starter.mjs');
    const hang = `import { writeFileSync } from 'node:fs';
      writeFileSync(process.argv[2] + '/hangs', 'x');
      setInterval(() => undefined, 1000);`;
    fs.writeFileSync(starter, hang);
    const starting = rig.connect();
    await expect.poll(() => rig.count('hangs'), PATIENT).toBe(1);
    fs.writeFileSync(starter, STARTER);
    return { ...rig, starting };
  }

  it('waits, and starts the daemon itself once that relay is killed', async () => {
    const { connect, starting, relayProcesses, count } = await duringStart();
    const relay = connect();
    const isWaiting = ({ pid }) =>
      String(spawnSync('ls', ['-l', `/proc/${pid}/fd/0`]).stdout).endsWith('/starting\n');
    await expect.poll(() => relayProcesses().some(isWaiting), PATIENT).toBe(true);
    expect(count('starts')).toBe(1);

    starting.kill('SIGKILL');

    await expect.poll(relay.output, PATIENT).toBe('\nnull\n');
  });
});

it("fails with the starter's reason", async () => {
  const { connect, dir } = setUp('sh');
  fs.writeFileSync(join(dir, 'runtime/starter.mjs'), 'console.error("No."); process.exit(3)');
  const relay = connect();
  expect(await Promise.all([text(relay.stderr), relay.exited])).toEqual(['No.\n', [3, null]]);
});

it('gives up on a daemon that never listens', async () => {
  const { connect, dir } = setUp('sh');
  fs.writeFileSync(join(dir, 'runtime/starter.mjs'), '');
  expect(await text(connect().stderr)).toMatch(/could not connect/);
});
