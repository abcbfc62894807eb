import type { Settings } from '../../opencode-stdio-settings.ts';

const given = new WeakMap<Settings, Set<string>>();

/** Whether the adapter with these settings has yet to give this warning, in any of its sessions. */
export function isFirstWarning(settings: Settings, warning: string): boolean {
  const earlier = given.get(settings) ?? new Set();
  given.set(settings, earlier);
  if (earlier.has(warning)) return false;
  earlier.add(warning);
  return true;
}
