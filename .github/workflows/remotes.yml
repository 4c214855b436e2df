# Tests the remotes that a change affects, and on main publishes them. Promoting stays a person's decision.
# Each remote needs a GitHub environment of its own name, with the variable BRANDWRIGHT_URL and the secret BRANDWRIGHT_TOKEN.
name: Remotes

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  CYPRESS_INSTALL_BINARY: '0'
  ONNXRUNTIME_NODE_INSTALL: skip

jobs:
  affected:
    runs-on: ubuntu-latest
    outputs:
      remotes: ${{ steps.find.outputs.remotes }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - id: find
        name: Check compatibility, and find the affected remotes
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          # A first or forced push has no earlier commit to compare with.
          if git cat-file -e "$BASE^{commit}"; then
            npm run compatibility -- --base "$BASE"
            filter=(--affected --base "$BASE" --head HEAD)
          else
            npm run compatibility
            filter=()
          fi
          remotes=$(npx nx show projects "${filter[@]}" --projects 'mfe-*' --json)
          echo "remotes=$remotes" >> "$GITHUB_OUTPUT"

  test:
    needs: affected
    if: needs.affected.outputs.remotes != '[]'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        remote: ${{ fromJSON(needs.affected.outputs.remotes) }}
    env:
      REMOTE: ${{ matrix.remote }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npx nx run "$REMOTE:lint"
      - run: npx tsc -p tsconfig.web.json
      - run: npm run jest -- "$REMOTE/"
      - run: npm run build -- "$REMOTE"

  publish:
    needs: [affected, test]
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        remote: ${{ fromJSON(needs.affected.outputs.remotes) }}
    environment: ${{ matrix.remote }}
    env:
      REMOTE: ${{ matrix.remote }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npm run build -- "$REMOTE"
      - name: Publish
        env:
          BRANDWRIGHT_URL: ${{ vars.BRANDWRIGHT_URL }}
          BRANDWRIGHT_TOKEN: ${{ secrets.BRANDWRIGHT_TOKEN }}
        run: |
          release=$(npm run --silent remote -- publish "$REMOTE" --commit "$GITHUB_SHA")
          echo "Published $REMOTE $release" >> "$GITHUB_STEP_SUMMARY"
