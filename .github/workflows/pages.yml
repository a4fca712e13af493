# Publishes the game on GitHub Pages. In the repository's settings, set Pages > Source to GitHub Actions.
# For live play with a friend, add a variable named RELAY with a broker's wss:// address. See docs/relay.md.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - run: cargo test --locked
      - id: pages
        uses: actions/configure-pages@v6
      - run: scripts/build
        env:
          RELAY: ${{ vars.RELAY }}
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
