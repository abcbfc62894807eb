import { LocalSandboxError } from './sandbox-error.ts';

/** A setting that was ignored, such as a misspelt `network`, could leave a sandbox open by mistake. */
export function refuseUnknownSettings(functionName: string, unknown: object): void {
  const [name] = Object.entries(unknown).find(([, value]) => value !== undefined) ?? [];
  if (name === undefined) return;
  throw new LocalSandboxError({
    code: 'invalid-argument',
    message: `${functionName} has no setting \`${name}\`. Check its spelling, or remove it.`,
  });
}
