import type { PromptPart } from '../../protocol/turn-setup.ts';
import type { DaemonRpc } from './daemon-rpc.ts';
import { repairInstructions } from './instruction-files.ts';
import { throwNetworkRefusal } from './network-refusals.ts';

interface CallInput {
  tool: string;
  sessionID: string;
  callID: string;
}

interface ToolResult {
  output: string;
  metadata?: { loaded?: string[] };
}

/** Registers the host's tools, and puts every call, a subagent's too, before the daemon's gate. */
export function createToolHooks({ daemon, profile }: DaemonRpc): object {
  const answers = new Map<string, PromptPart[]>();
  const keyOf = (call: CallInput): string => `${call.sessionID}:${call.callID}`;

  return {
    // The gate has the host's result by the time `execute` runs.
    tool: Object.fromEntries(
      profile().tools.map(({ name, description }) => [
        name,
        { description, args: {}, execute: () => Promise.resolve('') },
      ]),
    ),

    'tool.definition'({ toolID }: { toolID: string }, definition: object) {
      const tool = profile().tools.find(({ name }) => name === toolID);
      if (tool)
        Object.assign(definition, { description: tool.description, jsonSchema: tool.schema });
    },

    // OpenCode sets this hook no time limit, and a throw fails only the one call.
    async 'tool.execute.before'(call: CallInput, { args }: { args: unknown }) {
      const { tool, sessionID: openCodeSessionId, callID: callId } = call;
      const verdict = await daemon.gate({ tool, openCodeSessionId, callId, args });
      if (verdict.type === 'refuse') throw new Error(verdict.reason);
      if (verdict.type === 'answer') answers.set(keyOf(call), verdict.content);
    },

    'tool.execute.after'(call: CallInput, result: ToolResult) {
      throwNetworkRefusal(call.tool, result.output);
      // `read` adds the instruction files of the folders that lead to its file.
      const loaded = call.tool === 'read' ? result.metadata?.loaded : undefined;
      if (loaded)
        result.output = repairInstructions(result.output, loaded, profile().confinedProjectRoot);

      // A host tool's result is put in here, because OpenCode cuts what `execute` returns at 50 KB.
      const content = answers.get(keyOf(call));
      if (!content) return;
      answers.delete(keyOf(call));
      Object.assign(result, {
        output: content.flatMap(part => (part.type === 'text' ? [part.text] : [])).join('\n'),
        attachments: content
          .filter(part => part.type === 'file')
          .map(file => ({ ...file, ...attachmentIdentity(call) })),
      });
    },
  };
}

/** OpenCode drops an attachment that lacks the ids of a stored part, though it never reads them. */
function attachmentIdentity({ sessionID }: CallInput): object {
  const id = crypto.randomUUID();
  return { id: `prt_${id}`, messageID: `msg_${id}`, sessionID };
}
