// A bundle of its own, which the daemon loads at its first notification. Node 20 ignores the proxy
// variables, and in the default sandbox the proxy is the only way out.
import * as http from 'node:http';
import * as https from 'node:https';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { getProxyForUrl } from 'proxy-from-env';
import type { Post } from '../../protocol/notify.ts';

/** It follows no redirect, since that could take the headers to another site. */
export const post: Post = ({ url, headers, body, signal }) =>
  new Promise((resolve, reject) => {
    const proxy = getProxyForUrl(url);
    const agent = proxy ? new HttpsProxyAgent(proxy) : false;
    const { request } = new URL(url).protocol === 'https:' ? https : http;
    // The agent does not give up on a proxy that never answers.
    signal.addEventListener('abort', () => reject(signal.reason as Error));
    request(url, { method: 'POST', headers, agent, signal }, response => {
      resolve(response.statusCode ?? 0);
      response.destroy();
    })
      .on('error', reject)
      .end(body);
  });
