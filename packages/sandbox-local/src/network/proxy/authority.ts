import 'reflect-metadata';
import { createPrivateKey, randomUUID, webcrypto } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { createSecureContext, type SecureContext } from 'node:tls';
import * as x509 from '@peculiar/x509';
import { LOCALHOST, LOOPBACK_HOSTS } from '../destination.ts';
import { replaceFile } from './replace-file.ts';

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const DAY_MS = 86_400_000;
const LIFETIME_MS = 3650 * DAY_MS;
/** The sandbox chooses the hosts, so their number needs a bound. */
const MAX_CACHED_HOSTS = 256;

type Stored = { version: 1; certificate: string; key: string };

/** The certificate authority that one sandbox trusts, and nothing else does. */
export type Authority = {
  certificate: string;
  /** What the proxy needs to answer a TLS client as `host`. */
  contextFor(host: string): Promise<SecureContext>;
};

/** The authority is kept in `path`, because running programs go on trusting it after the proxy restarts. */
export async function openAuthority(path: string): Promise<Authority> {
  if (!existsSync(path)) replaceFile(path, JSON.stringify(await createAuthority()), 0o600);
  const stored = JSON.parse(readFileSync(path, 'utf8')) as Stored;
  const contexts = new Map<string, Promise<SecureContext>>();
  return {
    certificate: stored.certificate,
    contextFor(host) {
      if (contexts.size >= MAX_CACHED_HOSTS) contexts.clear();
      const context = contexts.get(host) ?? issue(stored, host);
      contexts.set(host, context);
      return context;
    },
  };
}

async function createKeys(): Promise<{ keys: webcrypto.CryptoKeyPair; pem: string }> {
  const keys = await webcrypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  const der = await webcrypto.subtle.exportKey('pkcs8', keys.privateKey);
  return { keys, pem: x509.PemConverter.encode(der, 'PRIVATE KEY') };
}

async function createAuthority(): Promise<Stored> {
  const { keys, pem } = await createKeys();
  const certificate = await x509.X509CertificateGenerator.createSelfSigned({
    name: `CN=Sandbox proxy ${randomUUID()}`,
    notBefore: new Date(Date.now() - DAY_MS),
    notAfter: new Date(Date.now() + LIFETIME_MS),
    keys,
    signingAlgorithm: ALGORITHM,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
      await x509.SubjectKeyIdentifierExtension.create(keys.publicKey),
    ],
  });
  return { version: 1, certificate: certificate.toString('pem'), key: pem };
}

async function issue(authority: Stored, host: string): Promise<SecureContext> {
  const issuer = new x509.X509Certificate(authority.certificate);
  const issuerKey = createPrivateKey(authority.key).export({ type: 'pkcs8', format: 'der' });
  const names = host === LOCALHOST ? LOOPBACK_HOSTS : [host];
  const { keys, pem } = await createKeys();
  const certificate = await x509.X509CertificateGenerator.create({
    // A common name ends at 64 characters, and clients go by the alternative names.
    subject: 'CN=Sandbox proxy',
    issuer: issuer.subject,
    notBefore: issuer.notBefore,
    notAfter: issuer.notAfter,
    publicKey: keys.publicKey,
    signingKey: await webcrypto.subtle.importKey('pkcs8', issuerKey, ALGORITHM, false, ['sign']),
    signingAlgorithm: ALGORITHM,
    extensions: [
      new x509.SubjectAlternativeNameExtension(
        names.map(value => ({ type: isIP(value) ? 'ip' : 'dns', value })),
      ),
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      // Python refuses a certificate without this.
      await x509.AuthorityKeyIdentifierExtension.create(issuer.publicKey),
    ],
  });
  return createSecureContext({ cert: certificate.toString('pem'), key: pem });
}
