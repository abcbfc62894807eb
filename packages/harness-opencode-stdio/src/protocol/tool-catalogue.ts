/** What a tool can do, which decides the permission mode it runs under without asking. */
export type ToolKind = 'readonly' | 'edit' | 'bash';

interface NativeTool {
  /** The name on the host: the framework's common name where there is one. */
  name: string;
  kind: ToolKind;
  /** OpenCode's argument names that the framework spells differently. */
  rename?: Record<string, string>;
}

export const QUESTIONS_TOOL = 'askUserQuestions';

/** Every tool of the pinned OpenCode, by its own name. */
export const NATIVE_TOOLS: ReadonlyMap<string, NativeTool> = new Map<string, NativeTool>([
  ['read', { name: 'read', kind: 'readonly', rename: { filePath: 'file_path' } }],
  ['glob', { name: 'glob', kind: 'readonly' }],
  ['grep', { name: 'grep', kind: 'readonly' }],
  ['skill', { name: 'skill', kind: 'readonly' }],
  ['todowrite', { name: 'todowrite', kind: 'readonly' }],
  ['invalid', { name: 'invalid', kind: 'readonly' }],
  ['question', { name: QUESTIONS_TOOL, kind: 'readonly' }],
  // Each call that the subagent makes is gated on its own.
  ['task', { name: 'task', kind: 'readonly' }],
  ['write', { name: 'write', kind: 'edit', rename: { filePath: 'file_path' } }],
  [
    'edit',
    {
      name: 'edit',
      kind: 'edit',
      rename: {
        filePath: 'file_path',
        oldString: 'old_string',
        newString: 'new_string',
        replaceAll: 'replace_all',
      },
    },
  ],
  ['apply_patch', { name: 'apply_patch', kind: 'edit' }],
  ['bash', { name: 'bash', kind: 'bash' }],
  // A URL or a query can carry the workspace's content out of the sandbox.
  ['webfetch', { name: 'webfetch', kind: 'bash' }],
  ['websearch', { name: 'webSearch', kind: 'bash' }],
]);

/** The tool through which OpenCode collects structured output. */
export const OUTPUT_TOOL = 'StructuredOutput';

/** The tools that OpenCode adds when it has an MCP server. */
export const MCP_RESOURCE_TOOLS: readonly string[] = [
  'list_mcp_resources',
  'list_mcp_resource_templates',
  'read_mcp_resource',
];

/** How OpenCode begins the name of each tool of an MCP server. */
export const mcpToolPrefix = (server: string): string => `${server.replace(/[^\w-]/g, '_')}_`;
