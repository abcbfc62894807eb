packages:
  - packages/*
  - examples/*
  - tools/checkers

# Makes the packages of tools/checkers usable everywhere.
publicHoistPattern:
  - '@changesets/cli'
  - 'knip'
  - 'konsistent'
  - 'oxfmt'
  - 'oxlint'
  - 'oxlint-tsgolint'
  - 'publint'
  - 'turbo'
  - 'update-ts-references'
  - 'vitest'

# pnpm would read the executables of Node and OpenCode as text for each wrapper script, and copy them
# into its store. Together that is half the time of a first install.
preferSymlinkedExecutables: true
sideEffectsCache: false

ignoredBuiltDependencies:
  - protobufjs

# The tests run the same OpenCode as the bootstrap; its install script picks the binary for this CPU.
onlyBuiltDependencies:
  - node
  - opencode-ai

# A second copy of provider-utils breaks type checks, and this package lags one version behind.
overrides:
  '@ai-sdk/sandbox-vercel>@ai-sdk/harness': 1.0.122
  '@ai-sdk/sandbox-vercel>@ai-sdk/provider-utils': 5.0.46
