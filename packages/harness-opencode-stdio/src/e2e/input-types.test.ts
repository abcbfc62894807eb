import { expect, it } from 'vitest';
import { CLAUDE, createRig, PIXEL } from './rig.ts';

it('gives an image only to a model whose `inputTypes` have it', async () => {
  const modelInfo = name => ({
    contextTokens: 100_000,
    outputTokens: 1000,
    inputTypes: name === CLAUDE ? ['text'] : ['image'],
  });
  const rig = await createRig({ settings: { modelInfo } });
  const session = await rig.open();
  const show = model =>
    rig.ask(session, [{ type: 'image', image: PIXEL }], { by: rig.createAgent({ model }) });
  rig.model.script('Seen.');

  expect((await show(CLAUDE)).error.message).toMatch(/cannot take image\/png/);
  expect((await show('anthropic/unlisted')).text).toBe('Seen.');
  expect(rig.lastRequest().text).toContain(PIXEL);
});
