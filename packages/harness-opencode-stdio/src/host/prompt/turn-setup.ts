import { createHash } from 'node:crypto';
import {
  isHarnessV1BuiltinToolIncluded,
  type HarnessV1PromptTurnOptions,
  type HarnessV1StartOptions,
  type HarnessV1TurnSettings,
} from '@ai-sdk/harness';
import type { ModelBackend } from '../proxy/backend.ts';
import { createHttpBackend } from '../proxy/http-backend.ts';
import { createLanguageModelBackend } from '../proxy/language-model-backend.ts';
import { routeModels } from '../routing/router.ts';
import { unsupported } from '../../opencode-stdio-errors.ts';
import type { Settings } from '../../opencode-stdio-settings.ts';
import { takeFingerprint, type Fingerprint } from '../../protocol/fingerprint.ts';
import { NATIVE_TOOLS } from '../../protocol/tool-catalogue.ts';
import type { PromptPart, TurnSetup } from '../../protocol/turn-setup.ts';
import type { Credentials } from '../proxy/credentials.ts';
import { readEnvironment, secretsIn } from '../../opencode-stdio-auth.ts';
import type { ProjectConfig } from '../../protocol/project-config.ts';
import { assertRulesFitTools } from '../../settings/rules.ts';
import { toPromptParts } from './content.ts';
import { downloadLinks } from './download-links.ts';
import { resolveMcpServers } from './mcp-servers.ts';
import { toOutputSchema } from './output-schema.ts';
import { toSkills } from './skills.ts';

/** Code in the sandbox could guess a shorter secret from its fingerprint. */
const MIN_FINGERPRINTED_LENGTH = 20;

export type TurnSettings = HarnessV1TurnSettings &
  Partial<Pick<HarnessV1PromptTurnOptions, 'prompt' | 'responseFormat' | 'abortSignal'>>;

export interface PreparedTurn {
  setup: TurnSetup;
  /** Empty for a continuation or a compaction. */
  parts: PromptPart[];
  /** The backend and the secrets stay on the host. */
  backend: ModelBackend;
  secrets: string[];
  warnings: string[];
}

/** Everything the bridge needs to run a turn, from the adapter's, the session's and the turn's settings. */
export async function prepareTurn(options: {
  settings: Settings;
  start: HarnessV1StartOptions;
  turn: TurnSettings;
  project: ProjectConfig | undefined;
  credentials: Credentials;
}): Promise<PreparedTurn> {
  const { settings, start, turn, project, credentials } = options;
  const request = { settings, ...readEnvironment(settings), model: turn.model, project };
  const { providerId, modelId, agentModels, routes, warnings } = routeModels({
    ...request,
    headers: start.headers,
  });
  const { modelTransport, providers } = await credentials.grant(routes);

  // The config becomes a file in the sandbox, so the parts that may hold secrets go another way.
  const { mcp: _sentAsServers, provider = {}, agent, ...config } = settings.openCodeConfig;
  const agents = Object.entries(agent).map(
    ([name, entry]) => [name, { ...entry, model: agentModels.get(name) }] as const,
  );
  const providersInUse = routes.flatMap(({ id }) => {
    const { options: _sentAsAccess, ...rest } = provider[id] ?? {};
    return id in provider ? [[id, rest] as const] : [];
  });
  const { mcpServers, mcpSecrets } = resolveMcpServers(settings);

  const onlyKnownTools = start.builtinToolFiltering?.mode === 'allow';
  if (onlyKnownTools && Object.values(mcpServers).some(({ enabled }) => enabled !== false)) {
    throw unsupported(
      '`activeTools` cannot name MCP tools, so it would switch them all off. Use `inactiveTools` with `mcpServers`.',
    );
  }

  // A compaction has no tools, and a turn that continues was checked when it began.
  if ('prompt' in turn) {
    assertRulesFitTools(settings.rules, {
      hostTools: turn.tools.map(({ name }) => name),
      mcpServers: Object.keys(mcpServers),
      mayHaveOtherTools: settings.trustProjectConfig || 'plugin' in config || onlyKnownTools,
    });
  }

  const routeSecrets = routes.flatMap(({ key, env, headers }) => [
    ...secretsIn({ ...env, ...headers }),
    ...(key ? [key.value] : []),
  ]);
  const setup: TurnSetup = {
    providerId,
    modelId,
    providers,
    variant: settings.reasoningVariant,
    modelTransport,
    instructions: turn.instructions,
    tools: turn.tools.map(({ name, description = '', inputSchema }) => ({
      name,
      description,
      schema: (inputSchema ?? { type: 'object', properties: {} }) as Record<string, unknown>,
    })),
    skills: toSkills(turn.skills),
    maxSteps: settings.maxSteps,
    maxCostUsd: settings.maxCostUsd,
    maxDurationMs: settings.maxDurationMs,
    trackChanges: settings.trackChanges,
    outputSchema: toOutputSchema(turn.responseFormat),
    permissionMode: start.permissionMode ?? 'allow-all',
    rules: settings.rules,
    inactiveTools: [...NATIVE_TOOLS]
      .filter(
        ([native, { name }]) =>
          !isActive(name, start) || (native !== name && turn.tools.some(t => t.name === name)),
      )
      .map(([native]) => native),
    onlyKnownTools,
    config: {
      ...config,
      agent: Object.fromEntries(agents),
      provider: Object.fromEntries(providersInUse),
    },
    mcpServers,
    secrets: [
      ...mcpSecrets,
      ...providers.flatMap(({ env, headers }) => secretsIn({ ...env, ...headers })),
    ],
    fingerprints: fingerprintsOf(routeSecrets, start.sessionId),
  };
  const backend = settings.languageModel
    ? createLanguageModelBackend(routes)
    : createHttpBackend(modelTransport === 'host' ? routes : []);
  const given = turn.prompt === undefined ? [] : toPromptParts(turn.prompt);
  const [hostModel] = Object.values(routes[0]?.hostModels ?? {});
  const parts = hostModel ? await downloadLinks(given, hostModel, turn.abortSignal) : given;
  return { setup, parts, backend, warnings, secrets: [...mcpSecrets, ...routeSecrets] };
}

/** The salt is derived, so that the daemon knows a fingerprint again whichever host sends it. */
function fingerprintsOf(secrets: string[], sessionId: string): Fingerprint[] {
  const salt = createHash('sha256').update(sessionId).digest('hex');
  return secrets
    .filter(secret => secret.length >= MIN_FINGERPRINTED_LENGTH)
    .map(secret => takeFingerprint(secret, salt));
}

function isActive(toolName: string, { builtinToolFiltering }: HarnessV1StartOptions): boolean {
  return isHarnessV1BuiltinToolIncluded({ toolName, toolFiltering: builtinToolFiltering });
}
