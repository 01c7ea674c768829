name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency: pages

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
    # The tests are known to pass as root on Debian 12, with its browsers.
    container:
      image: python:3.11-bookworm
      # Browsers leave orphans to reap, and can outgrow Docker's 64 MB of shared memory.
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Let root use the runner's clone
        run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      # Left to itself, build.py would try Playwright's browsers first.
      - name: Install Debian's browsers
        run: |
          apt-get update -qq
          apt-get install -y -qq chromium firefox-esr fonts-dejavu-core \
            webkit2gtk-driver xvfb libgl1-mesa-dri libgles2
        env:
          DEBIAN_FRONTEND: noninteractive
      - run: python build.py test --all

  build:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v6
      - run: python build.py --address "$ADDRESS/" --source "$SOURCE"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          SOURCE: ${{ github.server_url }}/${{ github.repository }}
      # This leaves out .nojekyll, which only a site published from a branch needs.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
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
        uses: actions/deploy-pages@v5
