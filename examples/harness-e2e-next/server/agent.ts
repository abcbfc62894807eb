import { HarnessAgent } from '@ai-sdk/harness/agent';
import {
  createOpenCodeStdio,
  type openCodeStdio,
  type OpenCodeStdioRule,
} from '@ai-sdk/harness-opencode-stdio';
import { isRun } from '../shared/protocol.ts';
import { storage, type Chat } from './chats.ts';
import { projectConfig } from './project.ts';
import { createSandbox } from './sandboxes.ts';
import { readSettings } from './settings.ts';

export type Agent = HarnessAgent<typeof openCodeStdio>;

const TESTS = ['node --test', 'npm test', 'pnpm test', 'pytest', 'go test', 'cargo test'];
const GIT_READS = ['git status', 'git diff', 'git log', 'git show', 'git blame', 'git ls-files'];
const CHAT_RULES: OpenCodeStdioRule[] = [
  // With this option, those git commands write a file.
  { action: 'ask', tool: 'bash', match: 'git * --output*' },
  { action: 'allow', tool: 'bash', match: [...TESTS, ...GIT_READS].map(it => `${it} *`) },
];

/** An agent holds no state, so each request makes its own. */
export function createAgent({ id, repository }: Chat): Agent {
  const settings = readSettings();
  return new HarnessAgent({
    harness: createOpenCodeStdio({
      auth: settings.scriptedAuth,
      // Only bubblewrap can add the key on the way out, and no host stays to make the calls.
      modelTransport: settings.isolation === 'none' ? 'sandbox' : 'auto',
      openCodePath: settings.openCodePath,
      rules: isRun(id) ? [] : CHAT_RULES,
      notify: settings.notifyUrl ? { url: settings.notifyUrl } : undefined,
      sessionStore: storage().sessionStore(id),
      trackChanges: true,
      // A turn with no cap would come to a halt when no host has been there for a while.
      maxSteps: settings.maxSteps,
      maxCostUsd: settings.maxCostUsd || undefined,
      maxDurationMs: settings.maxDurationMs,
    }),
    model: settings.model,
    sandbox: createSandbox(settings),
    sandboxConfig: projectConfig(repository),
    // In a run, nobody is there to approve or answer.
    permissionMode: isRun(id) ? 'allow-all' : 'allow-edits',
    inactiveTools: isRun(id) ? ['askUserQuestions'] : undefined,
  });
}
