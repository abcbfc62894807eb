import type { ReactNode } from 'react';
import { NewRun } from '../../components/new-run.tsx';
import { readProjectName } from '../../server/settings.ts';

export default function NewRunPage(): ReactNode {
  return <NewRun project={readProjectName()} />;
}
