import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer, type Socket } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const SSHD = '/usr/sbin/sshd';

export type SshServer = {
  /** The prefix for `createExecSandbox`. It logs in as the current user, with this process's PATH. */
  readonly command: string[];
  /** Cuts every open connection, as a network would. New ones still succeed. */
  dropConnections(): void;
  stop(): Promise<void>;
};

export function isSshServerAvailable(): boolean {
  return existsSync(SSHD);
}

/**
 * A real OpenSSH server on loopback, with keys of its own. The port is ours and each connection
 * gets an `sshd -i`, so there is no race for a free port and a connection can be cut.
 */
export async function startSshServer(): Promise<SshServer> {
  if (!isSshServerAvailable()) throw new Error(`${SSHD} is missing. Install openssh-server.`);
  // As root, sshd insists on the directory that its service would have created.
  if (process.platform === 'linux' && userInfo().uid === 0) {
    await mkdir('/run/sshd', { recursive: true, mode: 0o755 });
  }
  const directory = await mkdtemp(join(tmpdir(), 'ssh-server-'));
  const file = (name: string): string => join(directory, name);
  for (const key of ['host_key', 'user_key']) {
    await promisify(execFile)('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', file(key)]);
  }
  await writeFile(file('known_hosts'), `test ${await readFile(file('host_key.pub'), 'utf8')}`);
  await writeFile(
    file('sshd_config'),
    [
      `HostKey "${file('host_key')}"`,
      `AuthorizedKeysFile "${file('user_key.pub')}"`,
      'AuthenticationMethods publickey',
      'StrictModes no',
      'UsePAM no',
      'PermitUserRC no',
      'DisableForwarding yes',
      // Its own HOME keeps the developer's shell start-up files out of the tests.
      `SetEnv "PATH=${process.env.PATH}" "HOME=${directory}"`,
    ].join('\n'),
  );

  const connections = new Map<Socket, Promise<unknown>>();
  const server = createServer({ noDelay: true }, socket => {
    const sshd = spawn(SSHD, ['-i', '-f', file('sshd_config'), '-E', file('sshd.log')], {
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    socket.pipe(sshd.stdin);
    sshd.stdout.pipe(socket);
    for (const stream of [socket, sshd.stdin]) stream.on('error', () => socket.destroy());
    socket.on('close', () => {
      sshd.stdin.destroy();
      sshd.stdout.destroy();
    });
    connections.set(
      socket,
      once(sshd, 'exit').finally(() => connections.delete(socket)),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('Expected a TCP address.');

  const options = [
    'BatchMode=yes',
    'IdentitiesOnly=yes',
    'IdentityAgent=none',
    'HostKeyAlias=test',
    `UserKnownHostsFile="${file('known_hosts')}"`,
    // The default post-quantum exchange would take most of a test's time.
    'KexAlgorithms=curve25519-sha256',
    'LogLevel=ERROR',
  ].flatMap(option => ['-o', option]);

  function dropConnections(): void {
    for (const socket of connections.keys()) socket.destroy();
  }

  return {
    command: [
      ['ssh', '-F', '/dev/null', '-i', file('user_key'), '-p', String(address.port)],
      options,
      '127.0.0.1',
    ].flat(),
    dropConnections,
    async stop() {
      server.close();
      dropConnections();
      await Promise.all(connections.values());
      await rm(directory, { recursive: true, force: true });
    },
  };
}
