// Repairs what OpenCode gets wrong in the body of a model request.
import type { TurnSetup } from '../../protocol/turn-setup.ts';

/** The members that matter here, in a provider's format or in a host model's call options. */
interface RequestBody {
  model?: string;
  tools?: { name?: string; parameters?: unknown; inputSchema?: unknown }[];
  // Anthropic and Chat Completions
  thinking?: Thinking;
  tool_choice?: string | { type?: string };
  reasoning_effort?: string;
  reasoning?: { effort?: string; enabled?: boolean };
  // Bedrock's Converse
  additionalModelRequestFields?: { thinking?: Thinking };
  toolConfig?: { toolChoice?: { any?: object; auto?: object } };
  // A host model
  toolChoice?: { type?: string };
  providerOptions?: Record<
    string,
    RequestBody & { reasoningConfig?: Thinking; reasoningEffort?: string }
  >;
}

interface Thinking {
  type?: string;
}

const FORCED_TOOL = /"tool_?choice":(\{"type":)?\{?"(any|required)"/i;

export function repairRequest(
  body: string,
  options: {
    /** The host's tools, where OpenCode may have stripped keywords such as `pattern` from them. */
    strippedTools: TurnSetup['tools'];
    wireIds: Record<string, string> | undefined;
    /** For a body that does not name its model. */
    modelId?: string | undefined;
  },
): string {
  const { strippedTools, wireIds } = options;
  if (strippedTools.length === 0 && !wireIds && !FORCED_TOOL.test(body)) return body;
  const request = JSON.parse(body) as RequestBody;

  if (request.model) request.model = wireIds?.[request.model] ?? request.model;
  const schemas = new Map(strippedTools.map(({ name, schema }) => [name, schema]));
  for (const tool of request.tools ?? []) {
    const member = 'inputSchema' in tool ? 'inputSchema' : 'parameters';
    tool[member] = schemas.get(tool.name ?? '') ?? tool[member];
  }
  // Structured output forces a tool, which Claude refuses while it thinks. The prompt still asks for the call.
  if (isThinking(request, options.modelId ?? request.model)) unforceTool(request);
  return JSON.stringify(request);
}

function isThinking(request: RequestBody, modelId = ''): boolean {
  const all = [
    request,
    request.additionalModelRequestFields,
    ...Object.values(request.providerOptions ?? {}),
  ];
  return all.some((settings: NonNullable<RequestBody['providerOptions']>[string] = {}) => {
    const { type = 'disabled' } = settings.thinking ?? settings.reasoningConfig ?? {};
    // Servers that speak Chat Completions turn an effort into Claude's thinking. GPT can reason with a forced tool.
    const { reasoning, reasoning_effort, reasoningEffort } = settings;
    const effort = reasoning_effort ?? reasoningEffort ?? reasoning?.effort;
    const hasEffort = (effort ?? reasoning) && effort !== 'none' && reasoning?.enabled !== false;
    return type !== 'disabled' || (hasEffort && modelId.includes('claude'));
  });
}

function unforceTool(request: RequestBody): void {
  const choice = request.tool_choice ?? request.toolChoice;
  if (choice === 'required') request.tool_choice = 'auto';
  if (typeof choice === 'object' && /^(any|required)$/.test(choice.type ?? ''))
    choice.type = 'auto';
  if (request.toolConfig?.toolChoice?.any) request.toolConfig.toolChoice = { auto: {} };
}
