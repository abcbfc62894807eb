import * as v from 'valibot';
import { text } from './values.ts';

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t -~\u0080-\u00FF]*$/;
const OWN_HEADERS = /^(host|connection|content-length|transfer-encoding)$/i;

const urlSchema = v.pipe(
  text,
  v.check(
    url => /^https?:$/.test(URL.parse(url)?.protocol ?? ''),
    'must be a whole URL that begins with http:// or https://',
  ),
  v.check(
    url => !URL.parse(url)?.username && !URL.parse(url)?.password,
    'must hold no user or password; put them in an `authorization` header',
  ),
);

const headersSchema = v.pipe(
  // A record's schema would take a `Headers` object for an empty one.
  v.custom<Record<string, string>>(
    value => typeof value === 'object' && value !== null && !(Symbol.iterator in value),
    'must be a plain object',
  ),
  v.record(
    v.pipe(
      v.string(),
      v.regex(HEADER_NAME, 'is not a valid name for a header'),
      v.check(name => !OWN_HEADERS.test(name), 'is set by the request itself; remove it'),
    ),
    v.pipe(
      v.string('must be a string'),
      v.regex(HEADER_VALUE, 'holds a line break or another character that a header cannot'),
    ),
  ),
);

export const notifySchema = v.strictObject(
  { url: urlSchema, headers: v.optional(headersSchema, {}) },
  ({ expected }) => {
    if (expected === 'never') return 'is no part of `notify`, which has `url` and `headers`';
    return expected === 'Object' ? 'must be `{ url }` or `{ url, headers }`' : 'is required';
  },
);
