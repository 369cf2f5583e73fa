name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  release:
    types: [published]

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, node: 20 }
          - { os: windows-latest, node: 24 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
      - run: npm ci --ignore-scripts
      - run: npm test
      - run: npm run test:package
      - name: Keep the screenshots of failed tests
        if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: test-results-${{ matrix.os }}
          path: test-results
          if-no-files-found: ignore
      - name: Keep the site
        if: runner.os == 'Linux' && github.event_name == 'push'
        uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web
      - name: Keep the single file
        if: runner.os == 'Linux'
        uses: actions/upload-artifact@v6
        with:
          name: single-file
          path: dist/lianliankan.html
          if-no-files-found: error

  # Debian 12 is where the old engines come from.
  engines:
    runs-on: ubuntu-latest
    container:
      image: node:20-bookworm
      options: --init --shm-size 1g
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: npm ci --ignore-scripts
      - run: npm run build
      - run: npm run test:engines

  # The jobs that may write run none of the project's code.
  # This one needs "GitHub Actions" as the source under Settings > Pages.
  site:
    if: github.event_name == 'push'
    needs: [test, engines]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: github.event_name == 'release'
    needs: [test, engines]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: single-file
      - run: gh release upload "$TAG" lianliankan.html --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
