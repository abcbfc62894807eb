// The app has no login and runs commands, so a site that points its own name at 127.0.0.1 must
// not reach it. Other requests bypass the proxy, as the Workflow SDK needs for its own routes.
export const config = {
  matcher: [
    {
      source: '/:path*',
      missing: [{ type: 'header', key: 'host', value: '(?:127\\.0\\.0\\.1|localhost)(?::\\d+)?' }],
    },
  ],
};

export function proxy(): Response {
  return new Response('This app answers only at 127.0.0.1 and localhost.', { status: 403 });
}
