# Publishes the web app. In the repository's settings, set Pages to deploy from GitHub Actions.
# A kiosk's config.toml and logo, if they are in tools/web/venue, go with it.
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
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: make web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/web
      - id: deployment
        uses: actions/deploy-pages@v5
