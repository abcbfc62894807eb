import { posix } from 'node:path';
import { LOOPBACK_HOSTS } from './destination.ts';
import { ALL_AUTHORITIES, EXTRA_AUTHORITIES, NODE_PRELOAD, PROXY_PORT } from './layout.ts';

type Variables = Readonly<Record<string, string | undefined>>;

/** The variables that say how to reach the internet from the host. */
const ROUTES = /^((https?|all|no)_proxy|npm_config_(proxy|https_proxy|noproxy))$/i;

/** Each of these names a file that takes the place of a tool's own list of authorities. */
export const AUTHORITY_VARIABLES = [
  'SSL_CERT_FILE',
  'CURL_CA_BUNDLE',
  'REQUESTS_CA_BUNDLE',
  'GIT_SSL_CAINFO',
  'PIP_CERT',
  'AWS_CA_BUNDLE',
  'CARGO_HTTP_CAINFO',
  'DENO_CERT',
  'npm_config_cafile',
];

/** npm and most other tools take a variable in either case, and prefer the lower. */
export function readVariable(env: Variables, name: string): string | undefined {
  return env[name.toLowerCase()] || env[name.toUpperCase()] || undefined;
}

/** The proxy's own variables: a company's proxy and authorities. Later sources override earlier ones. */
export function proxyEnvironment(...sources: Variables[]): Record<string, string> {
  const certificates = [...AUTHORITY_VARIABLES, 'NODE_EXTRA_CA_CERTS', 'SSL_CERT_DIR'];
  const picked: Record<string, string> = {};
  for (const source of sources) {
    for (const name of Object.keys(source)) {
      if (
        ROUTES.test(name) ||
        certificates.some(known => known.toLowerCase() === name.toLowerCase())
      )
        picked[name.toLowerCase()] = readVariable(source, name) ?? '';
    }
  }
  return picked;
}

/** `env` for a command in the sandbox whose directory is `inside`, pointed at the proxy and its authority. */
export function commandEnvironment(
  env: Readonly<Record<string, string>>,
  inside: string,
): Record<string, string> {
  const proxy = `http://127.0.0.1:${PROXY_PORT}`;
  const direct = [...LOOPBACK_HOSTS, '.localhost'].join(',');
  const bundle = posix.join(inside, ALL_AUTHORITIES);
  const kept = Object.entries(env).filter(
    ([name]) => !ROUTES.test(name) && name !== 'NPM_CONFIG_CAFILE',
  );
  return {
    ...Object.fromEntries(kept),
    ...Object.fromEntries(AUTHORITY_VARIABLES.map(name => [name, bundle])),
    NODE_EXTRA_CA_CERTS: posix.join(inside, EXTRA_AUTHORITIES),
    HTTP_PROXY: proxy,
    http_proxy: proxy,
    HTTPS_PROXY: proxy,
    https_proxy: proxy,
    NO_PROXY: direct,
    no_proxy: direct,
    NODE_USE_ENV_PROXY: '1',
    NODE_OPTIONS: `--require ${posix.join(inside, NODE_PRELOAD)} ${env.NODE_OPTIONS ?? ''}`.trim(),
  };
}

/**
 * With `NODE_USE_ENV_PROXY`, every start of Node 22 prints a warning. This drops that one warning.
 * `--disable-warning` would do the same, but any Node before 20.11 refuses to start with it.
 */
export const PRELOAD_SOURCE = `const printers = process.listeners('warning');
process.removeAllListeners('warning').on('warning', warning => {
  if (warning.code !== 'UNDICI-EHPA') for (const print of printers) print(warning);
});
`;
