import { environmentOf, secretsIn } from '../../opencode-stdio-auth.ts';
import type { Settings } from '../../opencode-stdio-settings.ts';
import type { TurnSetup } from '../../protocol/turn-setup.ts';
import { expandVariables } from '../routing/expand-variables.ts';

/** The MCP servers of both settings, with the host's variables filled in. */
export function resolveMcpServers(settings: Settings): {
  mcpServers: TurnSetup['mcpServers'];
  mcpSecrets: string[];
} {
  // What is switched off needs no variables.
  const servers = Object.entries({ ...settings.openCodeConfig.mcp, ...settings.mcpServers }).map(
    ([name, server]) => [name, server.enabled === false ? { enabled: false } : server] as const,
  );
  const mcpServers: TurnSetup['mcpServers'] = expandVariables(
    Object.fromEntries(servers),
    environmentOf(settings),
  );
  const mcpSecrets = Object.values(mcpServers).flatMap(server =>
    secretsIn({ ...(server.environment as object), ...(server.headers as object) }),
  );
  return { mcpServers, mcpSecrets };
}
