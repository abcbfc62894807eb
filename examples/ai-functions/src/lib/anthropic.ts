import { createAnthropic, type AnthropicProvider } from '@ai-sdk/anthropic';
import type { OpenCodeStdioHarnessSettings } from '@ai-sdk/harness-opencode-stdio';

/** The provider at the scripted model's address or, with a key, at its own. */
export function anthropicFor({ auth }: OpenCodeStdioHarnessSettings): AnthropicProvider {
  return createAnthropic(
    typeof auth === 'object'
      ? { apiKey: auth.ANTHROPIC_API_KEY, baseURL: `${auth.ANTHROPIC_BASE_URL}/v1` }
      : {},
  );
}
