import type { Environment, Key } from '../../opencode-stdio-auth.ts';
import type { HostModel, ProviderConfig, Settings } from '../../opencode-stdio-settings.ts';
import type { ProjectConfig } from '../../protocol/project-config.ts';

/** All that routing depends on. The router reads nothing else, not even `process.env`. */
export interface RouteRequest {
  settings: Settings;
  env: Environment;
  /** The OIDC token of the request that a deployed Vercel Function is handling. */
  requestToken?: string | undefined;
  /** The agent's `model` for this turn. */
  model?: string | undefined;
  project?: ProjectConfig | undefined;
}

/** How to reach one provider. It holds real credentials, so it never leaves the host as it is. */
export interface Route {
  id: string;
  /** What OpenCode needs to know besides the user's config. */
  config: ProviderConfig;
  /** Missing when only the provider's SDK knows the address. */
  baseUrl?: string | undefined;
  key?: Key | undefined;
  /** The variables of a provider that needs more than a key. */
  env: Record<string, string>;
  headers: Record<string, string>;
  /** The model ids to send in place of the catalogue's. */
  wireIds?: Record<string, string>;
  /** The user's `languageModel`s, by the alias that OpenCode knows each by. */
  hostModels?: Record<string, HostModel>;
  /** The provider comes from a trusted project's config, and the host knows only its name. */
  isProjects?: boolean;
}

/** One model, and the route that serves it. */
export interface Target {
  /** What a `modelInfo` function is asked about. */
  name: string;
  /** The provider that a model's name stands for, even where the Gateway serves it. */
  namedProvider?: string;
  /** Missing for the provider's default model. */
  modelId: string | undefined;
  route: Route;
}

export function emptyRoute(id: string): Route {
  return { id, config: {}, env: {}, headers: {} };
}
