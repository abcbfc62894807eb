// What OpenCode reads once, when it loads the work directory. A change to any of it needs a reload.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { ConfigProvidersResponse } from '@opencode-ai/sdk/v2/client';
import { coversTool } from '../../../protocol/rules.ts';
import { MCP_RESOURCE_TOOLS, mcpToolPrefix } from '../../../protocol/tool-catalogue.ts';
import type { Launch, TurnSetup } from '../../../protocol/turn-setup.ts';
import { BridgeError } from '../../bridge-error.ts';
import type { PluginProfile } from '../plugin-rpc.ts';
import type { Layout } from '../../store/layout.ts';
import type { FileSystem } from '../../os/system.ts';
import { unwrap } from '../failures.ts';
import type { OpenCode } from '../process/opencode.ts';
import { instructionFiles, withConfigFilesRestored, projectDirectories } from './project-files.ts';
import { expandFiles, toConfigText, toGlobalConfigText } from './resolve-config.ts';
import { writeSkills } from './write-skills.ts';

/** The setup for work that calls no model, such as an import. */
export const NO_SETUP: TurnSetup = {
  providerId: '',
  providers: [],
  modelTransport: 'sandbox',
  tools: [],
  skills: [],
  permissionMode: 'allow-reads',
  inactiveTools: [],
  onlyKnownTools: false,
  config: {},
  mcpServers: {},
  secrets: [],
};

export function fingerprintOf(setup: TurnSetup, profile: PluginProfile): string {
  const { config, mcpServers, modelTransport, skills } = setup;
  const providers = setup.providers.map(({ key, headers: _readAtEachCall, ...rest }) => [
    rest,
    key !== undefined,
  ]);
  const toolNames = setup.tools.map(({ name }) => name);
  return createHash('sha256')
    .update(JSON.stringify([config, mcpServers, modelTransport, skills, providers, toolNames]))
    .update(JSON.stringify(profile.instructionFiles))
    .digest('hex');
}

export function createProfile(setup: TurnSetup, layout: Layout, launch: Launch): PluginProfile {
  const { providers, modelTransport, instructions, tools, mcpServers, inactiveTools } = setup;
  const cannotEdit = ['write', 'edit'].every(name => inactiveTools.includes(name));
  const readsFreely =
    setup.permissionMode === 'allow-all' &&
    !setup.rules?.some(rule => rule.action !== 'allow' && coversTool(rule, 'read'));
  return {
    providers: providers.map(access => ({
      ...access,
      config: expandFiles(access.config, layout.workDir),
    })),
    modelTransport,
    instructions,
    tools,
    mcpServers: expandFiles(mcpServers, layout.workDir),
    hiddenTools: [...inactiveTools, ...(cannotEdit ? ['apply_patch'] : [])].filter(
      name => !tools.some(tool => tool.name === name),
    ),
    // Switching off the project's config also stops OpenCode from looking for these files.
    instructionFiles: launch.trustProjectConfig ? [] : instructionFiles(layout.workDir),
    confinedProjectRoot: readsFreely ? undefined : projectDirectories(layout.workDir).at(-1),
    skillsDir: layout.skillsDir,
  };
}

/** Loads the work directory with `setup`, and gives the models that OpenCode then offers. */
export async function loadWorkInstance(
  { client, launch }: OpenCode,
  setup: TurnSetup,
  layout: Layout,
  fs: FileSystem,
): Promise<ConfigProvidersResponse> {
  assertCredentialFileExists(setup, fs);
  const { config } = setup;
  fs.writeFileSync(layout.configFile, toConfigText(config, layout, launch));
  fs.mkdirSync(layout.configDir, { recursive: true });
  fs.writeFileSync(join(layout.configDir, 'opencode.json'), toGlobalConfigText(config, layout));
  writeSkills(setup.skills, layout.skillsDir, fs);
  const load = (): Promise<ConfigProvidersResponse> =>
    unwrap(client.config.providers(), 'load the work directory');
  const offer = await (launch.trustProjectConfig
    ? withConfigFilesRestored(layout.workDir, load)
    : load());
  if (Object.keys(setup.mcpServers).length === 0 && setup.tools.length === 0) return offer;

  const statuses = await unwrap(client.mcp.status(), 'connect to the MCP servers');
  for (const [name, server] of Object.entries(statuses)) {
    if (server.status === 'connected') assertNoHostToolIsShadowed(name, setup.tools);
    // OpenCode would go on without a server that failed, and the model would silently lack its tools.
    if (!(name in setup.mcpServers) || ['connected', 'disabled'].includes(server.status)) continue;
    throw new BridgeError(
      'settings',
      `The MCP server "${name}" is not usable: ${'error' in server ? server.error : server.status}. ` +
        'Fix its entry in `mcpServers`, or set `enabled: false` on it.',
    );
  }
  return offer;
}

function assertCredentialFileExists({ providers }: TurnSetup, fs: FileSystem): void {
  const paths = providers.flatMap(({ env }) => env.GOOGLE_APPLICATION_CREDENTIALS ?? []);
  if (paths.every(path => fs.existsSync(path))) return;
  throw new BridgeError(
    'settings',
    'GOOGLE_APPLICATION_CREDENTIALS names a file that the sandbox does not have. Pass a model of ' +
      '@ai-sdk/google-vertex as `languageModel`, and the credentials stay on the host.',
  );
}

/** An MCP tool would run in the host tool's place, and the gate would let it pass as a host tool. */
function assertNoHostToolIsShadowed(server: string, tools: TurnSetup['tools']): void {
  const prefix = mcpToolPrefix(server);
  const clash = tools.find(
    ({ name }) => name.startsWith(prefix) || MCP_RESOURCE_TOOLS.includes(name),
  );
  if (!clash) return;
  throw new BridgeError(
    'settings',
    `The name of the host tool "${clash.name}" is reserved for the MCP server "${server}". Rename the tool or the server.`,
  );
}
