import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Reads UTF-8, or UTF-16 that starts with its byte order mark, as Windows saves it. */
export const readText = (file: string): string => legacyHookDecode(readFileSync(file));

/** The files that OpenCode takes for secrets, and asks about before it reads one. */
export const isEnvFile = (path: string): boolean =>
  /\.env(\.|$)/i.test(path) && !path.endsWith('.env.example');
