// What the host, the proxy and the sandbox agree on. Paths are relative to the sandbox's directory.
import type { Policy } from './policy.ts';
import type { Rule } from './rules.ts';

/** The port on the sandbox's own loopback that leads to the proxy. Linux never assigns it by chance. */
export const PROXY_PORT = 61_080;

/** Nothing in the sandbox has the privilege to listen on a port below 1024. */
export function isForwardable(port: number): boolean {
  return port >= 1024 && port !== PROXY_PORT;
}

/** The sandbox sees this directory, read-only. It holds one socket for each port, and the files below. */
export const SHARED_DIRECTORY = 'network';
/** Every authority that the host trusts, and the proxy's. */
export const ALL_AUTHORITIES = `${SHARED_DIRECTORY}/ca-bundle.pem`;
/** The host's `NODE_EXTRA_CA_CERTS`, and the proxy's authority. */
export const EXTRA_AUTHORITIES = `${SHARED_DIRECTORY}/ca-extra.pem`;
export const NODE_PRELOAD = `${SHARED_DIRECTORY}/preload.cjs`;

// The sandbox sees none of these.
export const SHELL_SOCKET = 'shell.sock';
export const CONTROL_SOCKET = 'proxy.sock';
export const PROXY_LOG = 'proxy.log';
export const AUTHORITY_FILE = 'proxy-authority.json';
export const POLICY_FILE = 'proxy-policy.json';

/** The proxy's one argument. It holds no secret. */
export type ProxyOptions = { policy: Policy; setting: string };

/** The host sends one on each connection to the control socket, and closes its side. */
export type ControlRequest =
  | { type: 'set-policy'; policy: Policy }
  | { type: 'add-rules' | 'set-rules'; rules: Rule[] };

export type ControlReply = { error?: string };
