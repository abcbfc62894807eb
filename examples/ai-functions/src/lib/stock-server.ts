// An MCP server on stdio, which OpenCode starts inside the sandbox.
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const server = new McpServer({ name: 'stock', version: '1.0.0' });
server.registerTool(
  'count',
  { description: 'Count an item in the warehouse', inputSchema: { item: z.string() } },
  ({ item }) => ({ content: [{ type: 'text', text: `${item}: 731 in stock` }] }),
);
await server.connect(new StdioServerTransport());
