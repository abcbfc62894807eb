import { expect, it } from 'vitest';
import { restoreSavedSettings, takeSavedSettings } from './saved-turn-settings.ts';

const SAVED = { model: 'for/this-call', skills: [], tools: [{ name: 'find' }] };
const LIVE = {
  model: 'the/default',
  instructions: 'Later',
  skills: [],
  tools: [{ name: 'find' }, { name: 'new' }],
};
function resume(turnSettings, position = {}) {
  takeSavedSettings({ turnSettings }, position);
  return position;
}

it('continues with the settings that the turn began with, through a second resume', () => {
  const position = resume(SAVED);
  restoreSavedSettings(LIVE, position);
  expect(restoreSavedSettings(LIVE, resume(LIVE, position))).toEqual(SAVED);
});

it('keeps no copy of settings that the framework will store itself', () => {
  const position = resume(SAVED);
  restoreSavedSettings(SAVED, position);
  expect(position).toEqual({});
});

it('names a tool that the agent no longer has', () => {
  expect(() => restoreSavedSettings({ ...LIVE, tools: [] }, resume(SAVED))).toThrow(
    /"find" is no longer available/,
  );
});
