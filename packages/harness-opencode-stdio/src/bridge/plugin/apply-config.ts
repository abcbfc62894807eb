import type { Config, ProviderConfig } from '@opencode-ai/sdk/v2/client';
import { isTruthy, mapValues, mergeDeep, pickBy } from 'remeda';
import { ALIAS_HEADER, withoutAlias } from '../../protocol/host-model.ts';
import { OUTPUT_TOOL } from '../../protocol/tool-catalogue.ts';
import { OWN_PROVIDER } from '../opencode/own-model.ts';
import { PRICES_OPTION } from '../opencode/prices.ts';
import { credentialsFromEnv, type AwsCredentialProvider } from './aws.ts';
import type { DaemonRpc } from './daemon-rpc.ts';
import { createModelFetch, KEY_PLACEHOLDER } from './model-fetch.ts';
import { ownProvider } from './own-provider.ts';
import { observeResponses } from './response-observer.ts';

/**
 * Sets what the adapter must control, after every config file was read, the project's included.
 * It is also how keys and MCP settings reach OpenCode without touching a file or the environment.
 */
export function applyConfig(
  config: Config,
  connection: DaemonRpc,
  childEnv: Record<string, string | undefined>,
  awsCredentials: AwsCredentialProvider,
): void {
  const profile = connection.profile();
  const viaHost = profile.modelTransport === 'host';

  config.enabled_providers = [...profile.providers.map(({ id }) => id), OWN_PROVIDER];
  config.provider = { ...config.provider, [OWN_PROVIDER]: ownProvider() };
  for (const access of profile.providers) {
    const provider = mergeDeep(config.provider[access.id] ?? {}, access.config) as ProviderConfig;
    const configuredPrices = pickBy(
      mapValues(provider.models ?? {}, ({ cost }) => cost),
      isTruthy,
    );
    const npm = provider.npm ?? `@ai-sdk/${access.id}`;
    const fetch = observeResponses(createModelFetch(access.id, connection, awsCredentials), {
      onResponse: report => void connection.daemon.onResponse.asEvent(report),
      onToolInput: delta => void connection.daemon.onToolInput.asEvent(delta),
      needsWholeCalls: npm === '@ai-sdk/mistral',
      addsReasoningTokens: npm === '@ai-sdk/xai',
    });
    // OpenCode's own `fetch` for Vertex adds Google's access token, so it must stay where it is needed.
    const keepsOwnFetch = access.id === 'google-vertex' && !viaHost && access.key === undefined;
    config.provider[access.id] = {
      ...provider,
      models: { ...provider.models, ...hostModelEntries(access.hostModels ?? []) },
      options: {
        ...provider.options,
        [PRICES_OPTION]: { ...access.listPrices, ...configuredPrices },
        ...((viaHost || access.key !== undefined) && { apiKey: KEY_PLACEHOLDER }),
        // A request may wait for a host for any length of time, so the host applies the timeouts.
        ...(viaHost && { timeout: false, headerTimeout: false, chunkTimeout: false }),
        ...(access.env.AWS_ACCESS_KEY_ID && { credentialProvider: credentialsFromEnv }),
        ...(!keepsOwnFetch && { fetch }),
        // OpenCode deletes `fetch` for most of Vertex's models, so a host model's package reads this one.
        hostFetch: fetch,
      },
    };
  }

  config.mcp = { ...config.mcp, ...(profile.mcpServers as Config['mcp']) };
  for (const server of Object.values(config.mcp)) {
    if ('type' in server && server.type === 'local') {
      server.environment = { ...childEnv, ...server.environment } as Record<string, string>;
    }
  }

  config.instructions = [...(config.instructions ?? []), ...profile.instructionFiles];
  config.skills = { ...config.skills, paths: [...(config.skills?.paths ?? []), profile.skillsDir] };
  config.experimental = { ...config.experimental, continue_loop_on_deny: true };
  // OpenCode's default would keep subagents from asking questions.
  config.permission = { question: 'allow', ...(config.permission as object | undefined) };
  // The output tool is allowed last in each set of rules, since OpenCode applies the last that matches.
  for (const owner of [config, ...Object.values(config.agent ?? {})]) {
    if (owner?.permission)
      owner.permission = { ...(owner.permission as object), [OUTPUT_TOOL]: 'allow' };
  }
  config.share = 'disabled';
  // OpenCode would record the work tree at every step, and nothing reads that.
  config.snapshot ??= false;
}

/** An alias takes its limits and abilities from the catalogue's entry for the model's real id. */
function hostModelEntries(aliases: string[]): Record<string, object> {
  const provider = { npm: new URL('provider.mjs', import.meta.url).href };
  return Object.fromEntries(
    aliases.map(alias => {
      const headers = { [ALIAS_HEADER]: encodeURIComponent(alias) };
      return [alias, { id: withoutAlias(alias), status: 'active', provider, headers }];
    }),
  );
}
