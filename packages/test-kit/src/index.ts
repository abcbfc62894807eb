export { HABITS, withHabit, type Habit } from './habits.ts';
export { createHostedService, type HostedProcess } from './hosted-service.ts';
export { INSTALLED_OPENCODE, offlineEnvironment, testEnvironment } from './installed-opencode.ts';
export {
  findProcesses,
  findProxies,
  killProcesses,
  RUN_VARIABLE,
  type ProcessInfo,
} from './processes.ts';
export { requireProgram } from './require-program.ts';
export { observeSandbox, type ObservedSandbox, type SandboxLog } from './observed-sandbox.ts';
export {
  call,
  startScriptedModel,
  type ModelRequest,
  type Reply,
  type ScriptedModel,
} from './scripted-model.ts';
export { isSshServerAvailable, startSshServer, type SshServer } from './ssh-server.ts';
export { wrapSandbox, type Session } from './wrap-sandbox.ts';
