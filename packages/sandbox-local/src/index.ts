export { findBubblewrapObstacle, isBubblewrapAvailable } from './bubblewrap/availability.ts';
export { createExecSandbox, type ExecSandboxSettings } from './exec/exec-sandbox.ts';
export { createSandboxSession, type HostedSandboxSession } from './hosted/sandbox-session.ts';
export type { SandboxService, ServiceProcess } from './hosted/service.ts';
export { createLocalSandbox, type LocalSandboxSettings } from './local/local-sandbox.ts';
export type { LocalSandboxProvider } from './provider.ts';
export { LocalSandboxError, type LocalSandboxErrorCode } from './sandbox-error.ts';
export type { BasicSandboxSession } from './session/basic-session.ts';
export type { LocalSandboxSession } from './session/open-session.ts';
