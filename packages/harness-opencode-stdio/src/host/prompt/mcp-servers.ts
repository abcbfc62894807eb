import { expandVariables, readEnvironment, secretsIn } from '../../opencode-stdio-auth.ts';
import type { Settings } from '../../opencode-stdio-settings.ts';
import type { TurnSetup } from '../../protocol/turn-setup.ts';

/** The MCP servers of both settings, with the host's variables filled in. */
export function resolveMcpServers(settings: Settings): {
  mcpServers: TurnSetup['mcpServers'];
  mcpSecrets: string[];
} {
  // A server that is switched off is reduced to that fact, so its variables need not be set.
  const servers = Object.entries({ ...settings.openCodeConfig.mcp, ...settings.mcpServers }).map(
    ([name, server]) => [name, server.enabled === false ? { enabled: false } : server] as const,
  );
  const mcpServers: TurnSetup['mcpServers'] = expandVariables(
    Object.fromEntries(servers),
    readEnvironment(settings).env,
  );
  const mcpSecrets = Object.values(mcpServers).flatMap(server =>
    secretsIn({
      url: typeof server.url === 'string' ? server.url : '',
      ...(server.environment as object),
      ...(server.headers as object),
    }),
  );
  return { mcpServers, mcpSecrets };
}
