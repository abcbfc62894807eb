/** The prompts that the pages offer, and the only ones that the scripted model knows. */
export const SUGGESTIONS = {
  fix: 'Fix the bug in cart.js and run the tests',
  ask: 'Ask me which currency the shop should use',
  explain: 'Explain at length how a turn outlives its request',
  soak: 'Run the tests four times, a few seconds apart, and keep a log',
} as const;
