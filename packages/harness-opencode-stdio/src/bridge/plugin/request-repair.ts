// Mends what OpenCode gets wrong in the body of a model request.
import type { TurnSetup } from '../../protocol/turn-setup.ts';

/** The members that matter here, in a provider's format or in a host model's call options. */
interface RequestBody {
  model?: string;
  tools?: { name?: string; parameters?: unknown; inputSchema?: unknown }[];
  thinking?: { type?: string };
  tool_choice?: { type?: string };
  toolChoice?: { type?: string };
  providerOptions?: Record<
    string,
    { thinking?: { type?: string }; reasoningConfig?: { type?: string } }
  >;
}

const FORCED_TOOL = /"(tool_choice":\{"type":"any|toolChoice":\{"type":"required)"/;

export function repairRequest(
  body: string,
  options: {
    /** The host's tools, where OpenCode may have stripped keywords such as `pattern` from them. */
    strippedTools: TurnSetup['tools'];
    wireIds: Record<string, string> | undefined;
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
  // Structured output forces a tool, which Claude refuses while it thinks. The prompt asks for it too.
  const choice = request.tool_choice ?? request.toolChoice;
  if (isThinking(request) && (choice?.type === 'any' || choice?.type === 'required'))
    choice.type = 'auto';
  return JSON.stringify(request);
}

function isThinking({ thinking, providerOptions = {} }: RequestBody): boolean {
  const nested = Object.values(providerOptions).map(item => item.thinking ?? item.reasoningConfig);
  return [thinking, ...nested].some(setting => setting?.type && setting.type !== 'disabled');
}
