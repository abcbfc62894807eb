import type { Config, Event, Message, Model, Part, Provider } from '@opencode-ai/sdk/v2/client';
import { withoutAlias } from '../../protocol/host-model.ts';
import type { PluginOptions, PluginProfile } from '../opencode/plugin-rpc.ts';
import { pricingOf } from '../opencode/prices.ts';
import { applyConfig } from './apply-config.ts';
import { credentialsFromEnv, type AwsCredentialProvider } from './aws.ts';
import type { DaemonRpc } from './daemon-rpc.ts';
import { findInstructionFiles, repairInstructions } from './instruction-files.ts';
import { createToolHooks } from './tool-hooks.ts';

/** Leaves a prompt's files and a host tool's result out of an event. They may be large, and the daemon has them. */
function withoutLargeContent(event: Event, hostTools: PluginProfile['tools']): Event {
  if (event.type !== 'message.part.updated') return event;
  const { part } = event.properties;
  const replace = (lighter: Part): Event => ({
    ...event,
    properties: { ...event.properties, part: lighter },
  });
  if (part.type === 'file') return replace({ ...part, url: '' });
  // A result with files stays whole, because the daemon stores it again without them if the provider rejects them.
  if (part.type !== 'tool' || part.state.status !== 'completed' || part.state.attachments?.length)
    return event;
  return hostTools.some(({ name }) => name === part.tool)
    ? replace({ ...part, state: { ...part.state, output: '' } })
    : event;
}

/** The hooks of one load of the work directory. Their names and shapes are OpenCode's. */
export function createHooks(connection: DaemonRpc, options: PluginOptions): object {
  const { daemon, events, profile } = connection;
  const subagentSessions = new Set<string>();
  // The credentials that sign Bedrock's requests. OpenCode may choose AWS's own chain, as for an instance role.
  let awsCredentials = credentialsFromEnv;

  // The providers' variables are set after the process started, so /proc/<pid>/environ lacks them.
  const currentEnv = (): object =>
    Object.fromEntries(profile().providers.flatMap(p => Object.entries(p.env)));
  const providerEnv = currentEnv();
  Object.assign(process.env, providerEnv);
  const childEnv: Record<string, string | undefined> = {};
  for (const name of Object.keys(providerEnv)) childEnv[name] = undefined;
  for (const [name, value] of Object.entries(options.shellEnv)) childEnv[name] = value ?? undefined;

  return {
    ...createToolHooks(connection),

    config: (config: Config) => applyConfig(config, connection, childEnv, () => awsCredentials()),

    dispose() {
      for (const name of Object.keys(providerEnv)) delete process.env[name];
    },

    // OpenCode calls this while it publishes, so every event of a turn precedes the prompt's response.
    event({ event }: { event: Event }) {
      // A subagent that goes on after a restart was created earlier, but its prompt updates its session.
      const isSession = event.type === 'session.created' || event.type === 'session.updated';
      if (isSession && event.properties.info.parentID)
        subagentSessions.add(event.properties.info.id);
      events.push(withoutLargeContent(event, profile().tools));
    },

    async 'shell.env'(_input: unknown, output: { env: Record<string, string | undefined> }) {
      for (const [name, value] of Object.entries(await daemon.changedVariables()))
        output.env[name] = value ?? undefined;
      Object.assign(output.env, childEnv);
    },

    async 'experimental.chat.system.transform'(
      { model }: { model: Model },
      { system }: { system: string[] },
    ) {
      for (const [at, text] of system.entries()) {
        system[at] = repairInstructions(
          text,
          findInstructionFiles(text),
          profile().confinedProjectRoot,
        );
      }
      // OpenCode picks many options of a request by the name of the model's package. By now it has loaded
      // our package for a host model, so that model can take the package name, the variants and the prices
      // of its entry in the catalogue.
      if (!model.api.npm.startsWith('file:') || model.id === withoutAlias(model.id)) return;
      const catalogued = await daemon.findModel(model.providerID, withoutAlias(model.id));
      if (!catalogued) return;
      Object.assign(model, { variants: catalogued.variants, cost: catalogued.cost });
      model.api.npm = catalogued.api.npm;
    },

    async 'chat.params'(input: { sessionID: string; model: Model; provider: Provider }) {
      const { sessionID, model, provider } = input;
      awsCredentials =
        (provider.options.credentialProvider as AwsCredentialProvider | undefined) ??
        awsCredentials;
      const pricing = pricingOf(model, provider);
      // OpenCode computes the step's cost from this same object.
      model.cost = pricing.cost;
      const call = {
        openCodeSessionId: sessionID,
        model: { providerID: model.providerID, id: withoutAlias(model.id), ...pricing },
      };
      // A host that has continued the turn may have renewed the providers' credentials.
      Object.assign(process.env, currentEnv());
      // A call that the daemon forbids ends as an abort, since OpenCode might retry any other error.
      if (!(await daemon.beforeModelCall(call))) throw new DOMException('Aborted', 'AbortError');
    },

    'chat.headers'(input: { model: { providerID: string } }, output: { headers: object }) {
      const access = profile().providers.find(({ id }) => id === input.model.providerID);
      Object.assign(output.headers, access?.headers);
    },

    // Runs before each step on a copy of the history. Unlike the options of a prompt, this also
    // reaches subagents and the message that OpenCode writes itself after a compaction.
    'experimental.chat.messages.transform'(
      _input: unknown,
      output: { messages: { info: Message }[] },
    ) {
      const { hiddenTools, instructions } = profile();
      const tools = Object.fromEntries(hiddenTools.map(name => [name, false]));
      for (const { info } of output.messages) {
        if (info.role !== 'user') continue;
        info.tools = tools;
        if (!subagentSessions.has(info.sessionID)) info.system = instructions;
      }
    },

    async 'experimental.session.compacting'(_input: unknown, output: { context: string[] }) {
      const instructions = await daemon.compactionInstructions();
      if (instructions) output.context.push(instructions);
    },

    async 'experimental.compaction.autocontinue'(
      input: { sessionID: string },
      output: { enabled: boolean },
    ) {
      output.enabled = await daemon.continuesAfterCompaction(input.sessionID);
    },
  };
}
