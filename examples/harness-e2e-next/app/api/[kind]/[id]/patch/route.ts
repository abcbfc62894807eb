import { chatRoute } from '../../../../../server/http.ts';
import { changesOf } from '../../../../../server/views.ts';

export const GET = chatRoute(async id => {
  const headers = { 'content-disposition': `attachment; filename="${id}.patch"` };
  return new Response((await changesOf(id)).patch, { headers });
});
