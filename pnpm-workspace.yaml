packages:
  - packages/*
  - examples/*

# The tests run the same OpenCode as the bootstrap; its install script picks the binary for this CPU.
onlyBuiltDependencies:
  - node
  - opencode-ai
