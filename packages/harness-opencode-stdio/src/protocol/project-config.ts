import * as v from 'valibot';

/** What the host must know of a trusted project's config to pick credentials. It holds names alone. */
export const projectConfigSchema = v.object({
  model: v.optional(v.string()),
  agentModels: v.array(v.string()),
  providers: v.array(
    v.object({
      id: v.string(),
      /** It has a package or a key, and so needs nothing from the host. */
      isComplete: v.boolean(),
      hasAddress: v.boolean(),
      unsetVariables: v.array(v.string()),
    }),
  ),
});

export type ProjectConfig = v.InferOutput<typeof projectConfigSchema>;
