import type { NextConfig } from 'next';
import { withWorkflow } from 'workflow/next';

const config: NextConfig = {
  // The workspace's `tsc --build` checks the types, so a start need not wait for that.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: ['@workflow/world-postgres', 'pg'],
  // The sandbox works on paths that are known only at run time. None of them has to be deployed.
  turbopack: { ignoreIssue: [{ path: '**/sandbox-local/**', title: /Dynamic filesystem access/ }] },
};

export default withWorkflow(config);
