#!/usr/bin/env bash
# Runs the quick tests. `--all` adds the slow ones, and `--all --skip-quick` runs only those.
set -euo pipefail

quick() {
  pnpm -F @ai-sdk/harness-opencode-stdio -F sandbox-local --workspace-concurrency=1 run test:quick
}

slow() {
  # These two spend most of their time waiting, so they share the machine. The others fill it alone.
  pnpm -F sandbox-local -F release-checks --parallel run test:slow
  # After a failure pnpm would still start the next package, whose output would bury that failure.
  packages=$(pnpm -F '!sandbox-local' -F '!release-checks' ls --depth -1 --parseable)
  while read -r package <&3; do pnpm -C "$package" run --if-present test:slow; done 3<<<"$packages"
}

case "$*" in
  '') quick ;;
  '--all') quick; slow ;;
  '--all --skip-quick') slow ;;
  *) echo "Unknown arguments: $*. The only option is: npm run test:all -- --skip-quick" >&2; exit 2 ;;
esac
