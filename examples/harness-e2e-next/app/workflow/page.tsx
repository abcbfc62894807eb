import type { ReactNode } from 'react';
import { NewRun } from '../../components/new-run.tsx';
import { readSettings } from '../../server/settings.ts';

export default function NewRunPage(): ReactNode {
  return <NewRun sliceSeconds={readSettings().sliceMs / 1000} />;
}
