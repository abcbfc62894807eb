import type { HarnessV1NetworkSandboxSession, HarnessV1SandboxProvider } from '@ai-sdk/harness';
import type { Experimental_SandboxProcess } from '@ai-sdk/provider-utils';

type SpawnOptions = Parameters<HarnessV1NetworkSandboxSession['spawn']>[0] & {
  stdin?: boolean;
};
export type Process = Experimental_SandboxProcess & { readonly stdin?: WritableStream<Uint8Array> };

export type Session = Omit<HarnessV1NetworkSandboxSession, 'spawn'> & {
  readonly spawn: (options: SpawnOptions) => PromiseLike<Process>;
};

/** A provider whose sessions have some methods replaced, in their restricted view too. */
export function wrapSandbox(
  provider: HarnessV1SandboxProvider,
  replace: (session: Session) => Partial<Session>,
): Required<HarnessV1SandboxProvider> {
  const wrap = (session: HarnessV1NetworkSandboxSession): Session => {
    const replaced = replace(session);
    const restricted = session.restricted();
    const inView = Object.entries(replaced).filter(([name]) => name in restricted);
    return {
      ...session,
      ...replaced,
      restricted: () => ({ ...restricted, ...Object.fromEntries(inView) }),
    };
  };
  return {
    ...provider,
    createSession: async options => wrap(await provider.createSession(options)),
    async resumeSession(options) {
      if (!provider.resumeSession) throw new Error(`${provider.providerId} cannot resume.`);
      return wrap(await provider.resumeSession(options));
    },
  };
}

/** The same process with other streams or methods. */
export function alterProcess(process: Process, changes: Partial<Process>): Process {
  const { stdin, stdout, stderr } = process;
  return {
    stdin,
    stdout,
    stderr,
    wait: () => process.wait(),
    kill: () => process.kill(),
    ...changes,
  };
}
