import type {
  OpencodeClient,
  PermissionRequest,
  QuestionRequest,
} from '@opencode-ai/sdk/v2/client';
import type { TurnSetup } from '../../protocol/turn-setup.ts';
import type { ToolGate } from './gate.ts';

/** The gate has weighed both of these already, with links followed and across steps. */
const SETTLED_BY_GATE = ['external_directory', 'doom_loop'];

/**
 * Answers the prompts that OpenCode raises itself, each of which would hang the turn otherwise.
 * A reply can find its prompt gone, after an abort, so its outcome is not checked.
 */
export class NativePrompts {
  readonly #client: OpencodeClient;
  readonly #gate: ToolGate;
  readonly #mode: TurnSetup['permissionMode'];

  constructor(options: { client: OpencodeClient; gate: ToolGate; setup: TurnSetup }) {
    this.#client = options.client;
    this.#gate = options.gate;
    this.#mode = options.setup.permissionMode;
  }

  async onQuestion({ id: requestID, sessionID, tool }: QuestionRequest): Promise<void> {
    const answers = this.#gate.find(sessionID, tool?.callID)?.answers;
    if (answers) await this.#client.question.reply({ requestID, answers });
    else await this.#client.question.reject({ requestID });
  }

  /** An `ask` rule of OpenCode's, such as the one for `.env` files, becomes an approval request. */
  async onPermission({
    id: requestID,
    sessionID,
    permission,
    tool,
  }: PermissionRequest): Promise<void> {
    let message: string | undefined;
    if (this.#mode !== 'allow-all' && !SETTLED_BY_GATE.includes(permission)) {
      const call = this.#gate.find(sessionID, tool?.callID);
      if (!call) message = `Nobody can approve "${permission}" here.`;
      else if (!call.event.approvalId) message = await this.#gate.askApproval(call);
      // OpenCode applies a rejection to all of a session's prompts, so the other calls go first.
      if (call && message !== undefined) await this.#gate.yieldToSiblings(call);
    }
    const reply = message === undefined ? 'once' : 'reject';
    await this.#client.permission.reply({ requestID, reply, message });
  }
}
