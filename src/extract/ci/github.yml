# Ingests daily and opens a pull request with what changed. Publishes the site when the default branch changes.
#
# Once, in the repository's settings:
# - Actions variable CARDLEDGER_SOURCE: where pip finds cardledger, as git+https://HOST/PATH@TAG or a wheel's URL.
#   cardledger is not on PyPI: a package of that name there would be a stranger's.
# - Actions, General: allow GitHub Actions to create pull requests.
# - Pages: deploy from GitHub Actions.
# - Optionally, the Actions secret CARDLEDGER_WEBHOOK.
name: cardledger

on:
  schedule:
    - cron: "17 6 * * *"
  workflow_dispatch:
  push:
    paths: ["sources/**", "review/**"]

permissions: {}

env:
  CARDLEDGER_SOURCE: ${{ vars.CARDLEDGER_SOURCE }}

jobs:
  ingest:
    if: github.event_name == 'schedule' || (github.event_name == 'workflow_dispatch' && github.ref_name == github.event.repository.default_branch)
    runs-on: ubuntu-latest
    timeout-minutes: 300
    concurrency: cardledger-ingest
    permissions:
      actions: read
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install cardledger
        run: pip install "cardledger @ ${CARDLEDGER_SOURCE:?Set this variable in the settings of the repository}"

      - name: Take the archive from the cache
        id: archive
        uses: actions/cache/restore@v4
        with:
          path: sources/archive
          key: cardledger-archive
          restore-keys: cardledger-archive-
      - name: Or from its last artifact, which the first run lacks
        if: steps.archive.outputs.cache-matched-key == ''
        continue-on-error: true
        run: |
          gh run download --name cardledger-archive --dir "$RUNNER_TEMP/archive"
          mkdir -p sources/archive
          cp -R "$RUNNER_TEMP/archive/." sources/archive
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Take the database from the cache, so that only what is new is read
        uses: actions/cache/restore@v4
        with:
          path: staging.duckdb
          key: cardledger-database
          restore-keys: cardledger-database-

      - name: Ingest, and open or update the pull request
        run: cardledger ci ingest
        env:
          GH_TOKEN: ${{ github.token }}
          CARDLEDGER_WEBHOOK: ${{ secrets.CARDLEDGER_WEBHOOK }}

      # A replaced edition can never be fetched again, so the archive is kept even after a failure, and twice.
      - name: See whether the archive has grown
        id: grown
        if: always() && hashFiles('sources/archive/*') != '' && steps.archive.outputs.cache-matched-key != format('cardledger-archive-{0}', hashFiles('sources/archive/*'))
        run: echo "key=cardledger-archive-${{ hashFiles('sources/archive/*') }}" >> "$GITHUB_OUTPUT"
      - if: always() && steps.grown.outputs.key
        uses: actions/cache/save@v4
        with:
          path: sources/archive
          key: ${{ steps.grown.outputs.key }}
      - if: always() && steps.grown.outputs.key
        uses: actions/upload-artifact@v4
        with:
          name: cardledger-archive
          path: sources/archive
          overwrite: true
      - if: ${{ !cancelled() && hashFiles('staging.duckdb') != '' }}
        uses: actions/cache/save@v4
        with:
          path: staging.duckdb
          key: cardledger-database-${{ github.run_id }}-${{ github.run_attempt }}

  publish:
    if: github.event_name == 'push' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    timeout-minutes: 120
    concurrency: cardledger-publish
    permissions:
      actions: read
      contents: write
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install cardledger
        run: pip install "cardledger @ ${CARDLEDGER_SOURCE:?Set this variable in the settings of the repository}"

      - name: Take the archive from the cache
        id: archive
        uses: actions/cache/restore@v4
        with:
          path: sources/archive
          key: cardledger-archive
          restore-keys: cardledger-archive-
      - name: Or from its last artifact
        if: steps.archive.outputs.cache-matched-key == ''
        continue-on-error: true
        run: |
          gh run download --name cardledger-archive --dir "$RUNNER_TEMP/archive"
          mkdir -p sources/archive
          cp -R "$RUNNER_TEMP/archive/." sources/archive
        env:
          GH_TOKEN: ${{ github.token }}

      - name: Add a release to the site's branch
        run: cardledger ci publish site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: pages
        uses: actions/deploy-pages@v4
