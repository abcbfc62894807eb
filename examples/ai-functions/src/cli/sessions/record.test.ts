import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { isGranted } from '../input/approval.ts';
import { parseRecord, serializeRecord, stateOf } from './record.ts';

const fixture = (name: string): string =>
  readFileSync(join(import.meta.dirname, `__fixtures__/session-${name}.json`), 'utf8');

it.each(['unversioned', 'v1', 'v2'])('keeps all of a %s record when it saves it again', name => {
  const { version: _version, ...stored } = JSON.parse(fixture(name));
  expect(parseRecord(serializeRecord(parseRecord(fixture(name))))).toMatchObject(stored);
});

it.each(['unversioned', 'v1'])('takes a %s record for a session that has ended', name => {
  expect(parseRecord(fixture(name))).toMatchObject({ state: 'ended', rules: [], flags: {} });
});

it('honours an "always" that version 1 stored', () => {
  const call = { toolName: 'bash', input: { command: 'npm test', description: 'Test' } };
  expect(isGranted(call, parseRecord(fixture('v1')))).toBe(true);
});

it('refuses a record of a later version', () => {
  expect(() => parseRecord(fixture('v2').replace('"version":2', '"version":3'))).toThrow('version');
});

it.each([
  [{ state: 'idle', turnStatus: 'aborted' }, 'ended'],
  [{ state: 'idle', turnStatus: 'failed' }, 'failed'],
  [{ state: 'running' }, 'running'],
  [{ state: 'waiting', waitingFor: [{ type: 'approval' }] }, 'waiting'],
  [{ state: 'waiting', waitingFor: [{ type: 'host' }] }, 'interrupted'],
])('lists the status %j as %s', (status, state) => {
  expect(stateOf({ waitingFor: [], ...status })).toBe(state);
});
