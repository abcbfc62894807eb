// The application under test: an agent with host tools, and a person who answers its approvals.
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import {
  createOpenCodeStdio,
  rejoinSession,
  type RejoinOptions,
  type OpenCodeStdioHarnessSettings,
} from '@ai-sdk/harness-opencode-stdio';
import { HarnessAgent, type HarnessAgentSession } from '@ai-sdk/harness/agent';
import { INSTALLED_OPENCODE } from '@ai-sdk/test-kit';
import { tool, type TextStreamPart, type ToolSet } from 'ai';
import { z } from 'zod';
import { MODEL_ID, WORK_DIR } from '../sandbox.ts';
import type { Job, Turn } from './job.ts';
import { FORBIDDEN, promptOf, RULES, withoutTurn } from './script.ts';
import { createFolderStore } from './store.ts';

/** Long enough for faults to land while the turn waits for an approval. */
const THINKING_MS = 40;

export interface User {
  open: HarnessAgent['createSession'];
  rejoin(options: Omit<RejoinOptions, 'agent'>): Promise<HarnessAgentSession>;
  /** Reads the current turn, answering approvals, until it ends or `isLeaving` at a slice's end. */
  follow(
    session: HarnessAgentSession,
    isLeaving: () => boolean,
    abortSignal: AbortSignal,
  ): Promise<void>;
}

export function createUser(
  { auth, modelTransport, storeDir }: Job,
  currentTurn: () => Turn,
  settings: OpenCodeStdioHarnessSettings = {},
): User {
  async function execute(input: {
    key?: string;
    title?: string;
    delayMs?: number;
  }): Promise<object> {
    currentTurn().transcript.toolRuns.push(JSON.stringify(input));
    await sleep(input.delayMs);
    return { received: input };
  }

  const tools: ToolSet = {
    lookUp: tool({ inputSchema: z.object({ key: z.string(), delayMs: z.number() }), execute }),
    publish: tool({ inputSchema: z.object({ title: z.string() }), execute }),
  };
  const agent = new HarnessAgent({
    harness: createOpenCodeStdio({
      auth,
      modelTransport,
      openCodePath: INSTALLED_OPENCODE.path,
      rules: RULES,
      ...(storeDir && { sessionStore: createFolderStore(storeDir), trackChanges: true }),
      ...settings,
    }),
    model: MODEL_ID,
    sandboxConfig: { workDir: WORK_DIR },
    permissionMode: 'allow-edits',
    toolApproval: { publish: 'user-approval' },
    tools,
  });

  return {
    open: options => agent.createSession(options),
    rejoin: options => rejoinSession({ agent, ...options }),
    async follow(session, isLeaving, abortSignal) {
      const turn = currentTurn();
      do {
        const slice = await (session.hasUnfinishedTurn()
          ? agent.continueStream({
              session,
              abortSignal,
              toolApprovalContinuations: turn.answers.splice(0),
            })
          : agent.stream({ session, abortSignal, prompt: promptOf(turn.number) }));
        for await (const part of slice.fullStream) note(turn, part as TextStreamPart<ToolSet>);
        if (turn.answers.length > 0) await sleep(THINKING_MS);
      } while (!isLeaving() && session.hasUnfinishedTurn());
    },
  };
}

function note({ transcript, answers }: Turn, part: TextStreamPart<ToolSet>): void {
  switch (part.type) {
    case 'text-delta':
      transcript.text += part.text;
      break;
    case 'reasoning-delta':
      transcript.reasoning += part.text;
      break;
    case 'tool-call':
      transcript.calls[withoutTurn(part.toolCallId)] = JSON.stringify([part.toolName, part.input]);
      break;
    case 'tool-result':
    case 'tool-error': {
      const outcome: unknown = part.type === 'tool-result' ? part.output : part.error;
      transcript.toolResults.push(withoutTurn(`${part.toolCallId} ${JSON.stringify(outcome)}`));
      break;
    }
    case 'tool-approval-request': {
      const approved = !JSON.stringify(part.toolCall.input).includes(FORBIDDEN);
      answers.push({ type: 'tool-approval-response', approvalId: part.approvalId, approved });
      transcript.approvalRequests.push(withoutTurn(part.toolCall.toolCallId));
      break;
    }
    case 'error':
      transcript.errors.push(inspect(part.error));
      break;
    case 'abort':
      transcript.isAborted = true;
      break;
    case 'finish':
      transcript.finishReason = part.finishReason;
      break;
    default:
  }
}
