import { commandCases, directoryCases, stdinCases } from './testing/command-cases.ts';
import { fileCases } from './testing/file-cases.ts';
import { createTestSession } from './testing/helpers.ts';
import { onEveryTarget } from './testing/targets.ts';

onEveryTarget(createSubject => {
  const createSession = async () => createTestSession((await createSubject()).provider);

  commandCases(createSession);
  stdinCases(createSession);
  directoryCases(createSession);
  fileCases(createSession);
});
