// What OpenCode reads once, when it loads the work directory. A change to any of it needs a reload.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ConfigProvidersResponse, OpencodeClient } from '@opencode-ai/sdk/v2/client';
import type { Launch, TurnSetup } from '../../protocol/turn-setup.ts';
import { BridgeError } from '../bridge-error.ts';
import type { PluginProfile } from './plugin-rpc.ts';
import type { Layout } from '../store/layout.ts';
import type { FileSystem } from '../os/system.ts';
import { unwrap } from './failures.ts';

const MCP_RESOURCE_TOOLS = /^(list_mcp_resources|list_mcp_resource_templates|read_mcp_resource)$/;

/** For work that calls no model. */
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

export function fingerprintOf(setup: TurnSetup): string {
  const { config, mcpServers, modelTransport, skills } = setup;
  const providers = setup.providers.map(({ key, headers: _readAtEachCall, ...rest }) => [
    rest,
    key !== undefined,
  ]);
  const toolNames = setup.tools.map(({ name }) => name);
  return createHash('sha256')
    .update(JSON.stringify([config, mcpServers, modelTransport, skills, providers, toolNames]))
    .digest('hex');
}

export function createProfile(setup: TurnSetup, layout: Layout, launch: Launch): PluginProfile {
  const { providers, modelTransport, instructions, tools, mcpServers, inactiveTools } = setup;
  const cannotEdit = ['write', 'edit'].every(name => inactiveTools.includes(name));
  return {
    providers,
    modelTransport,
    instructions,
    tools,
    mcpServers,
    hiddenTools: [...inactiveTools, ...(cannotEdit ? ['apply_patch'] : [])].filter(
      name => !tools.some(tool => tool.name === name),
    ),
    // Switching off the project's config also stops OpenCode from looking for this file.
    instructionFiles: launch.trustProjectConfig ? [] : instructionFilesAbove(layout.workDir),
    skillsDir: layout.skillsDir,
  };
}

/** `AGENTS.md` of the work directory and, inside a repository, of its parents up to the root. */
function instructionFilesAbove(workDir: string): string[] {
  const files: string[] = [];
  for (let dir = workDir; dir !== dirname(dir); dir = dirname(dir)) {
    files.push(join(dir, 'AGENTS.md'));
    if (existsSync(join(dir, '.git'))) return files;
  }
  return files.slice(0, 1);
}

/** Loads the work directory with `setup`, and gives the models that OpenCode then offers. */
export async function loadWorkInstance(
  client: OpencodeClient,
  setup: TurnSetup,
  layout: Layout,
  fs: FileSystem,
): Promise<ConfigProvidersResponse> {
  assertCredentialFileExists(setup, fs);
  writeInstanceFiles(setup, layout, fs);
  const offer = await unwrap(client.config.providers(), 'load the work directory');
  if (Object.keys(setup.mcpServers).length === 0 && setup.tools.length === 0) return offer;

  const statuses = await unwrap(client.mcp.status(), 'connect to the MCP servers');
  for (const [name, server] of Object.entries(statuses)) {
    if (server.status === 'connected') assertNoHostToolIsShadowed(name, setup.tools);
    // OpenCode would go on without the server, and the model without its tools.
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

/** An MCP tool would run in the host tool's place, and the gate would take it for the host's. */
function assertNoHostToolIsShadowed(server: string, tools: TurnSetup['tools']): void {
  const prefix = `${server.replace(/[^\w-]/g, '_')}_`;
  const clash = tools.find(({ name }) => name.startsWith(prefix) || MCP_RESOURCE_TOOLS.test(name));
  if (!clash) return;
  throw new BridgeError(
    'settings',
    `The name of the host tool "${clash.name}" is reserved for the MCP server "${server}". Rename the tool or the server.`,
  );
}

function writeInstanceFiles(
  { config, skills }: TurnSetup,
  { configFile, skillsDir }: Layout,
  fs: FileSystem,
): void {
  fs.writeFileSync(configFile, JSON.stringify(config));
  fs.rmSync(skillsDir, { recursive: true, force: true });
  fs.mkdirSync(skillsDir);
  for (const { name, description, content, files } of skills) {
    // A JSON string is also a YAML string.
    const header = `---\nname: ${JSON.stringify(name)}\ndescription: ${JSON.stringify(description)}\n---\n`;
    for (const file of [...files, { path: 'SKILL.md', content: `${header}\n${content}` }]) {
      const path = join(skillsDir, name, file.path);
      fs.mkdirSync(dirname(path), { recursive: true });
      fs.writeFileSync(path, file.content);
    }
  }
}
