import type {
  OpencodeClient,
  PermissionRequest,
  QuestionRequest,
} from '@opencode-ai/sdk/v2/client';
import type { TurnSetup } from '../../protocol/turn-setup.ts';
import type { ToolGate } from './tool-gate.ts';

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
  readonly #undecided = new Set<Promise<unknown>>();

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
  async onPermission(request: PermissionRequest): Promise<void> {
    const decision = this.#allowOrExplain(request);
    this.#undecided.add(decision);
    const message = await decision;
    this.#undecided.delete(decision);
    if (message === undefined) return;

    // OpenCode takes one rejection as a rejection of all that are pending, so those go first.
    while (this.#undecided.size > 0) await Promise.all(this.#undecided);
    await this.#client.permission.reply({ requestID: request.id, reply: 'reject', message });
  }

  async #allowOrExplain(request: PermissionRequest): Promise<string | undefined> {
    if (this.#mode !== 'allow-all' && !SETTLED_BY_GATE.includes(request.permission)) {
      const call = this.#gate.find(request.sessionID, request.tool?.callID);
      if (!call) return `Nobody can approve "${request.permission}" here.`;
      const denial = call.event.approvalId ? undefined : await this.#gate.askApproval(call);
      if (denial !== undefined) return denial;
    }
    await this.#client.permission.reply({ requestID: request.id, reply: 'once' });
    return undefined;
  }
}
