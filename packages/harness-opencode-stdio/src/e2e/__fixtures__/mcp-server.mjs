// A real stdio MCP server with two tools.
import { appendFileSync } from 'node:fs';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const server = new McpServer({ name: 'notes', version: '1.0.0' });
server.registerTool('save', { inputSchema: { text: z.string() } }, ({ text }) => {
  appendFileSync('notes.txt', `${text}\n`);
  return { content: [{ type: 'text', text: `saved with a token of ${process.env.NOTES_TOKEN.length}` }] };
});
server.registerTool('photo', {}, () => ({ content: [{ type: 'image', mimeType: 'image/png', data: process.env.PHOTO }] }));
await server.connect(new StdioServerTransport());
