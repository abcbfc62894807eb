// Signs requests and reads responses for Bedrock, when OpenCode calls it by name.
import { AwsV4Signer } from 'aws4fetch';

export type AwsCredentialProvider = () => Promise<{
  accessKeyId: string;
  secretAccessKey: string;
  sessionToken?: string | undefined;
}>;

/** AWS's own chain reads the variables once, and would miss a token that is renewed in mid-turn. */
export const credentialsFromEnv: AwsCredentialProvider = () => {
  const { AWS_ACCESS_KEY_ID = '', AWS_SECRET_ACCESS_KEY = '', AWS_SESSION_TOKEN } = process.env;
  return Promise.resolve({
    accessKeyId: AWS_ACCESS_KEY_ID,
    secretAccessKey: AWS_SECRET_ACCESS_KEY,
    sessionToken: AWS_SESSION_TOKEN,
  });
};

/** The headers for a request whose body has changed. An AWS signature covers the body, so it is made again. */
export async function signAgain(
  url: string,
  { method, body, headers: given }: RequestInit,
  credentials: AwsCredentialProvider,
): Promise<Headers> {
  const headers = new Headers(given);
  const [, region, service] =
    /^AWS4-HMAC-SHA256 Credential=[^/]*\/\d+\/([^/]+)\/([^/]+)\//.exec(
      headers.get('authorization') ?? '',
    ) ?? [];
  if (!region) return headers;
  const signer = new AwsV4Signer({
    ...(await credentials()),
    url,
    method,
    body,
    headers,
    region,
    service,
  });
  return (await signer.sign()).headers;
}

/**
 * Gives `onEvent` the JSON of each message in AWS's binary event stream. A message is its length and its
 * headers' length, a checksum, the headers, the payload and another checksum, which the SDK checks.
 */
export function createAwsEventReader(onEvent: (json: string) => void): (chunk: Uint8Array) => void {
  let unread = Buffer.alloc(0);
  return chunk => {
    unread = Buffer.concat([unread, chunk]);
    while (unread.length >= 16 && unread.length >= unread.readUInt32BE(0)) {
      const length = Math.max(unread.readUInt32BE(0), 16);
      onEvent(unread.toString('utf8', 12 + unread.readUInt32BE(4), length - 4));
      unread = unread.subarray(length);
    }
  };
}
