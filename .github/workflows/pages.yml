name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    # Not ubuntu-latest, whose packages and browsers change without notice.
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/cache@v6
        with:
          path: ~/.cache/forkcast
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/setup.sh') }}
      - id: pages
        uses: actions/configure-pages@v6
      # Ubuntu denies programs the user namespaces that WebKit's sandbox is built on.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      # A failure here stops the job, so nothing untested is published.
      - run: make test
      - run: make dist
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
