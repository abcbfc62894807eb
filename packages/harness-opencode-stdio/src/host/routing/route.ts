import type { Environment, Key } from '../../opencode-stdio-auth.ts';
import type { HostModel, ProviderConfig, Settings } from '../../opencode-stdio-settings.ts';
import type { StatedPrices } from '../../protocol/catalogue.ts';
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
  /** The agent's `headers`, which go with every model request. */
  headers?: Record<string, string> | undefined;
}

export interface Endpoint {
  /** Missing when only the provider's SDK knows the address, or OpenCode fills variables into it. */
  baseUrl: string | undefined;
  /** The request header that carries the key. */
  keyHeader: string;
}

/** One of a provider's `models` in OpenCode's config. */
export interface ModelEntry {
  id?: string;
  provider?: { npm?: string; api?: string };
  headers?: Record<string, string>;
  limit?: { context?: number; input?: number; output?: number };
  [other: string]: unknown;
}

/** How to reach one provider. It holds real credentials, so it never leaves the host as it is. */
export interface Route {
  id: string;
  /** What the adapter adds to the provider's entry in the user's config. */
  config: ProviderConfig;
  /** The provider's `models` in the user's config, which reach OpenCode as they are. */
  configuredModels?: Record<string, ModelEntry | undefined> | undefined;
  /** Where the models in use are served. One provider may serve several APIs. */
  endpoints: Endpoint[];
  key?: Key | undefined;
  /** The variables of a provider that needs more than a key. */
  env: Record<string, string>;
  headers: Record<string, string>;
  /** The catalogue's prices of the models in use, where OpenCode may lose them. */
  listPrices?: Record<string, StatedPrices>;
  /** The model ids to send in place of the catalogue's. */
  wireIds?: Record<string, string>;
  /** The user's `languageModel`s, by the alias that OpenCode knows each by. */
  hostModels?: Record<string, HostModel>;
  /** The provider comes from a trusted project's config, and the host knows only its name. */
  isFromProject?: boolean;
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
  /** What the user's config and the route say of the model, before `modelInfo` is added. */
  entry?: ModelEntry | undefined;
  /** The model may be used even if neither the catalogue nor the user describes it, with guessed limits. */
  needsNoDeclaration?: boolean;
}

export function emptyRoute(id: string): Route {
  return { id, config: {}, endpoints: [], env: {}, headers: {} };
}

/** Whether a value in config refers to a variable or a file of the sandbox, which OpenCode fills in. */
export function isFilledInSandbox(value: string): boolean {
  return /\{(env|file):[^}]+\}/.test(value);
}
