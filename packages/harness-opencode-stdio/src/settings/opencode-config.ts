// The parts of `openCodeConfig` that the adapter reads itself, and the names of the others.
import * as v from 'valibot';
import { jsonObjectSchema } from '../protocol/turn-setup.ts';
import { strings, text, timeout, TIMEOUT_RULE } from './values.ts';

const providerTimeout = v.optional(
  v.union([timeout, v.literal(false)], `${TIMEOUT_RULE}, or false`),
);

function section<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.LooseObjectSchema<Entries, string> {
  return v.looseObject(entries, 'must be an object');
}

export function named<Schema extends v.GenericSchema>(
  schema: Schema,
): v.OptionalSchema<v.RecordSchema<v.StringSchema<undefined>, Schema, string>, undefined> {
  return v.optional(v.record(v.string(), schema, 'must be an object'));
}

const COMMAND_RULE = "must be a non-empty array of strings, such as ['node', 'server.js']";
export const mcpServerSchema = v.variant(
  'type',
  [
    v.looseObject(
      {
        type: v.literal('local'),
        command: v.pipe(v.array(text, COMMAND_RULE), v.nonEmpty(COMMAND_RULE)),
        environment: v.optional(strings),
      },
      COMMAND_RULE,
    ),
    v.looseObject(
      { type: v.literal('remote'), url: text, headers: v.optional(strings) },
      'is required',
    ),
    // Switches off a server of the project's own config.
    v.looseObject(
      { type: v.optional(v.undefined()), enabled: v.literal(false) },
      "or `type` is required: 'local' or 'remote'",
    ),
  ],
  "must be 'local' or 'remote'",
);

/** The host needs these itself, and cannot read the sandbox's files. */
const hostText = v.pipe(
  text,
  v.excludes('{file:', 'cannot be a `{file:…}`; read the file yourself, or use `{env:NAME}`'),
);

const agents = named(section({ model: v.optional(hostText) }));

/** OpenCode checks these. The manual lists those that the adapter overrides or that do nothing here. */
const OTHER_KEYS = `$schema attachment autoshare autoupdate command compaction disabled_providers
  enabled_providers enterprise formatter instructions keybinds layout logLevel lsp permission plugin
  reference references server share shell skills small_model snapshot subagent_depth theme tool_output
  tools tui username watcher`.split(/\s+/);

const knownKeysSchema = v.objectWithRest(
  {
    ...Object.fromEntries(OTHER_KEYS.map(key => [key, v.optional(v.unknown())])),
    model: v.optional(hostText),
    default_agent: v.optional(text),
    agent: agents,
    mode: agents,
    mcp: named(mcpServerSchema),
    experimental: v.optional(
      section({
        policies: v.optional(v.never('is not read by OpenCode from here; use `permission`')),
      }),
    ),
    provider: named(
      section({
        npm: v.optional(text),
        api: v.optional(hostText),
        env: v.optional(v.array(text, 'must be an array of variable names')),
        models: v.optional(jsonObjectSchema),
        options: v.optional(
          section({
            apiKey: v.optional(hostText),
            baseURL: v.optional(hostText),
            headers: named(
              v.union([v.literal(''), hostText], 'must be a string with no `{file:…}`'),
            ),
            timeout: providerTimeout,
            headerTimeout: providerTimeout,
            chunkTimeout: providerTimeout,
          }),
        ),
      }),
    ),
  },
  v.undefined("is no key of OpenCode's config, and would be ignored; check its spelling"),
);

export const configSchema = v.pipe(
  jsonObjectSchema,
  knownKeysSchema,
  // `mode` is OpenCode's old name for the agents that a user talks to.
  v.transform(({ mode = {}, agent, ...config }) => {
    const primary = Object.entries(mode).map(
      ([name, entry]) => [name, { ...agent?.[name], ...entry, mode: 'primary' }] as const,
    );
    const all: NonNullable<typeof agent> = { ...agent, ...Object.fromEntries(primary) };
    return { ...config, agent: all };
  }),
);
