#!/usr/bin/env bash
# Runs the quick tests. `--all` adds the slow ones, and `--all --skip-quick` runs only those.
set -euo pipefail

quick() {
  pnpm -F @ai-sdk/harness-opencode-stdio -F sandbox-local --workspace-concurrency=1 run test:quick
}

slow() {
  # These two spend most of their time waiting, so they share the machine. The others fill it alone.
  pnpm -F sandbox-local -F release-checks --parallel run test:slow
  pnpm -F '!sandbox-local' -F '!release-checks' --workspace-concurrency=1 run test:slow
}

case "$*" in
  '') quick ;;
  '--all') quick; slow ;;
  '--all --skip-quick') slow ;;
  *) echo "Unknown arguments: $*. The only option is: npm run test:all -- --skip-quick" >&2; exit 2 ;;
esac
