import { accessSync, constants, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { rootCertificates } from 'node:tls';
import { AUTHORITY_VARIABLES, readVariable } from '../environment.ts';

/** Where Debian, Fedora, openSUSE and Alpine keep the system's authorities. */
const SYSTEM_BUNDLES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/ca-bundle.pem',
  '/etc/ssl/cert.pem',
];
const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;
/** The names under which OpenSSL looks for an authority in a directory. */
const HASHED_NAME = /^[\da-f]{8}\.\d+$/;

/** The authorities that the host trusts, in PEM. `extra` are those that it adds to Node's own. */
export function readHostAuthorities(env: NodeJS.ProcessEnv): { all: string[]; extra: string[] } {
  const directories =
    readVariable(env, 'SSL_CERT_DIR')
      ?.split(':')
      .filter(path => isReadable(path, 'isDirectory')) ?? [];
  const systemBundle = SYSTEM_BUNDLES.find(path => isReadable(path));
  const extra = readCertificates([readVariable(env, 'NODE_EXTRA_CA_CERTS')]);
  const system = readCertificates([
    systemBundle,
    ...AUTHORITY_VARIABLES.map(name => readVariable(env, name)),
    ...directories.flatMap(directory =>
      readdirSync(directory)
        .filter(name => HASHED_NAME.test(name))
        .map(name => join(directory, name)),
    ),
  ]);
  // Node's own list serves where the system has none. Elsewhere it would undo what the system distrusts.
  const base = systemBundle ? [] : rootCertificates;
  return { all: [...new Set([...base, ...system, ...extra])], extra };
}

/** Only certificates are taken, since such a file may also hold a private key, and the sandbox gets a copy. */
function readCertificates(paths: (string | undefined)[]): string[] {
  return [...new Set(paths)]
    .filter(path => path !== undefined)
    .filter(path => isReadable(path))
    .flatMap(path => readFileSync(path, 'latin1').match(CERTIFICATE) ?? []);
}

/** A variable that was left pointing at nothing stops no tool but its own, so it stops no sandbox. */
function isReadable(path: string, kind: 'isFile' | 'isDirectory' = 'isFile'): boolean {
  try {
    accessSync(path, constants.R_OK);
    return statSync(path)[kind]();
  } catch {
    return false;
  }
}
