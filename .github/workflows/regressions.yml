# Fails a pull request that loses a board, needs more nodes, memory or instructions, or is surely
# slower. docs/regressions.md says how to use it elsewhere.
name: Regressions

on: pull_request

permissions:
  contents: read

concurrency:
  group: regressions-${{ github.ref }}
  cancel-in-progress: true

jobs:
  compare:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    defaults:
      run:
        # Naming the shell turns on pipefail, without which tee would hide the verdict.
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          # HEAD is the pull request merged into its base, so the first parent is the base.
          fetch-depth: 2
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal --no-self-update
      - name: Install valgrind
        run: sudo apt-get update && sudo apt-get install --yes valgrind
      - name: Compare time with the base
        run: scripts/compare-revisions HEAD^1 --format markdown | tee -a "$GITHUB_STEP_SUMMARY"
      - name: Compare instructions with the base
        if: ${{ !cancelled() }}
        run: scripts/compare-revisions HEAD^1 --instructions --format markdown | tee -a "$GITHUB_STEP_SUMMARY"
      - name: Keep the results
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: results
          path: |
            target/compare-revisions/results/*/*.csv*
            target/compare-revisions/instructions/*/*.csv*
