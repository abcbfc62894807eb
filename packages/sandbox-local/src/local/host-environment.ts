import type { SandboxPurpose } from '../runtime.ts';

const BASICS = /^(PATH|LANG|LANGUAGE|LC_\w+|TZ|TERM|TMPDIR|USER|LOGNAME)$/;
const CERTIFICATES =
  /^(NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|(CURL|REQUESTS)_CA_BUNDLE|GIT_SSL_CAINFO|npm_config_cafile)$/i;
const ROUTES =
  /^((https?|all|no)_proxy|npm_config_(registry|proxy|https_proxy|noproxy|strict_ssl)|COREPACK_NPM_REGISTRY|NODE_USE_(ENV_PROXY|SYSTEM_CA))$/i;

/** The host's variables that commands inherit. It is an allowlist, since any name may hold a secret. */
export function inheritedEnvironment(purpose: SandboxPurpose): Record<string, string> {
  return pickVariables(
    (name, value) =>
      BASICS.test(name) ||
      CERTIFICATES.test(name) ||
      // A proxy or registry URL with a password in it is for the installer, not for the agent.
      (ROUTES.test(name) && (purpose === 'bootstrap' || !value.includes('@'))),
  );
}

/** The files and directories that the inherited certificate variables name. */
export function certificatePaths(): string[] {
  return Object.values(pickVariables(name => CERTIFICATES.test(name)))
    .flatMap(value => value.split(':'))
    .filter(path => path.startsWith('/'));
}

function pickVariables(keep: (name: string, value: string) => boolean): Record<string, string> {
  const picked: Record<string, string> = {};
  for (const [name, value] of Object.entries(process.env)) {
    if (value !== undefined && keep(name, value)) picked[name] = value;
  }
  return picked;
}
