# undici is pinned, as packages/transport/src/undici leans on its internals. This tells whether the pin can move.
name: Newest undici

on:
  schedule:
    - cron: '17 5 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  transport:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    container: node:24-bookworm
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: npm install --global pnpm@10
      - run: pnpm install
      - name: Move to the newest 7.x
        run: |
          newest=$(npm view undici@7 version --json | grep -o '[0-9.]*' | sort -V | tail -1)
          pnpm --filter @netweir/transport add --save-exact "undici@$newest"
      - run: pnpm build --filter=@netweir/transport...
      - run: pnpm --filter @netweir/transport test
