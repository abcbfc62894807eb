// Drives the four functions of `lib/background-agent.ts`. No host is attached while the agent works:
// the tests run unasked, a push waits for a person, the sandbox is lost, and the result is a patch.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { on, once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { createLocalSandbox } from '@ai-sdk/sandbox-local';
import { answer, onNotification, show, start, type App } from '../lib/background-agent.ts';
import { print } from '../lib/print.ts';
import { onSeeing, useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const PUSH = 'git push --dry-run origin HEAD:fix';
const replies = [
  useTool('edit', { filePath: 'sum.mjs', oldString: 'a - b', newString: 'a + b' }),
  useTool('bash', { command: 'npm test' }),
  onSeeing('pass 1', useTool('bash', { command: 'git commit -am "Fix sum"' })),
  useTool('bash', { command: PUSH }),
  onSeeing('[new branch]', 'The fix is committed, and the push would work.'),
];

await run(replies, async ({ model, harnessSettings, sandboxSettings, project: repository }) => {
  const scripts = { test: 'node --test --test-reporter=spec' };
  await writeFile(join(repository, 'package.json'), JSON.stringify({ scripts }));
  const commit = 'git -c user.name=Example -c user.email=example@example.com commit -qm Start';
  execFileSync('sh', ['-c', `git init -q && git add . && ${commit}`], { cwd: repository });

  const server = createServer().listen(0, '127.0.0.1');
  const requests = on(server, 'request', { signal: AbortSignal.timeout(10 * 60_000) });
  await once(server, 'listening');
  const stored = new Map<string, Uint8Array>();
  const { readOnlyPaths = [], isolation } = sandboxSettings;
  const sandbox = createLocalSandbox({
    ...sandboxSettings,
    project: undefined,
    readOnlyPaths: [...readOnlyPaths, repository],
  });
  const agent = new HarnessAgent({
    model,
    sandbox,
    permissionMode: 'allow-edits',
    harness: createOpenCodeStdio({
      ...harnessSettings,
      // Only bubblewrap can keep the key outside while the turn runs with no host.
      modelTransport: isolation === 'none' ? 'sandbox' : 'auto',
      maxCostUsd: 2,
      trackChanges: true,
      rules: [
        { action: 'ask', tool: 'bash', match: 'git push *' },
        { action: 'allow', tool: 'bash', match: ['git *', 'npm test *'] },
      ],
      notify: { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/notify` },
      sessionStore: {
        get: key => Promise.resolve(stored.get(key)),
        set: (key, bytes) => Promise.resolve(void stored.set(key, bytes)),
        delete: key => Promise.resolve(void stored.delete(key)),
      },
    }),
    sandboxConfig: {
      async onSession({ session, sessionWorkDir: workingDirectory }) {
        const command = '[ -e .git ] || git clone --quiet "$REPOSITORY" .';
        const { exitCode, stderr } = await session.run({
          command,
          workingDirectory,
          env: { REPOSITORY: repository },
        });
        assert.equal(exitCode, 0, stderr);
      },
    },
  });
  const app: App = { agent, sandbox };

  async function nextNotification(): ReturnType<typeof onNotification> {
    const [request, response] = (await requests.next()).value as [IncomingMessage, ServerResponse];
    const body = (await json(request)) as { sessionId: string };
    response.end();
    return onNotification(app, body);
  }

  const sessionId = await start(app, `Fix the failing test, commit, and run \`${PUSH}\`.`);
  const destroySandbox = async (): Promise<void> =>
    (await sandbox.resumeSession({ sessionId })).destroy();
  try {
    const { waitingFor } = await nextNotification();
    print('waiting for', waitingFor);
    assert.match(JSON.stringify(waitingFor[0]?.input), /git push/);

    await destroySandbox();
    const { status, stream } = await show(app, sessionId);
    let approvalId = '';
    for await (const chunk of stream)
      if (chunk.type === 'tool-approval-request') approvalId = chunk.approvalId;
    assert.equal(status.state, 'waiting');
    assert.equal(approvalId, waitingFor[0]?.approvalId);

    await answer(app, sessionId, { approvalId, approved: true });
    let result = await nextNotification();
    // A notification is only a hint, and may come again for a pause that has been seen to.
    if (result.state !== 'idle') result = await nextNotification();
    print('patch', result.patch);
    assert.equal(result.error ?? result.turnStatus, 'finished');
    assert.match(result.patch ?? '', /\+ {2}return a \+ b/);
  } finally {
    await requests.return?.();
    server.close().closeAllConnections();
    await destroySandbox();
  }
});
