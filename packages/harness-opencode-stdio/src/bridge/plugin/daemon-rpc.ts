import { connect, type NetConnectOpts } from 'node:net';
import {
  openPluginRpc,
  PLUGIN_RPC_FD,
  sendRpcMessage,
  type DaemonApi,
  type PluginApi,
  type PluginOptions,
  type PluginProfile,
  type Remote,
} from '../opencode/plugin-rpc.ts';
import { OWNER_VARIABLE, sweepProcesses } from '../os/process-sweep.ts';
import {
  backdateMessages,
  listMessages,
  readSessions,
  shrinkHistory,
  writeMessages,
} from './database.ts';
import { EventForwarder } from './event-forwarder.ts';

/** `_client` is private to OpenCode. It is the only way to its API without a listening socket. */
export interface OpenCodeClient {
  _client?: { getConfig?: () => { fetch?: (request: Request) => Promise<Response> } };
}

export interface DaemonRpc {
  daemon: Remote<DaemonApi>;
  events: EventForwarder;
  profile: () => PluginProfile;
}

export function connectToDaemon(client: OpenCodeClient, { historyFile }: PluginOptions): DaemonRpc {
  // Bun opens an inherited socket through `connect`; Node's types do not know the option.
  const stream = connect({ fd: PLUGIN_RPC_FD } as unknown as NetConnectOpts);
  const events = new EventForwarder(
    event => sendRpcMessage(stream, { event }),
    progress => void daemon.onToolProgress.asEvent(progress),
  );
  const fetchInProcess = client._client?.getConfig?.().fetch;
  let profile: PluginProfile | undefined;

  const functions: PluginApi = {
    configure: next => void (profile = next),
    ping: () => undefined,
    readSessions: id => readSessions(historyFile, id),
    listMessages: id => listMessages(historyFile, id),
    backdateMessages: id => backdateMessages(historyFile, id),
    writeMessages: sessions => writeMessages(historyFile, sessions),
    shrinkHistory: () => shrinkHistory(historyFile),
    async request({ url, ...init }) {
      if (!fetchInProcess) throw new Error('OpenCode has no in-process API.');
      const response = await fetchInProcess(new Request(url, init));
      const headers = Object.fromEntries(response.headers);
      return { status: response.status, headers, body: await response.text() };
    },
  };
  const daemon = openPluginRpc<DaemonApi>({ stream, functions, beforeSend: () => events.flush() });

  // Once the daemon is gone, nothing else would end this process or the commands that it started.
  const exit = (): void =>
    void sweepProcesses(String(process.env[OWNER_VARIABLE])).finally(() => process.exit(1));
  stream.on('close', exit).on('error', exit);

  void daemon.ready({ hasApi: fetchInProcess !== undefined });
  return {
    daemon,
    events,
    profile() {
      if (!profile) throw new Error('The daemon has not configured the plugin.');
      return profile;
    },
  };
}
