# Puts the site on GitHub Pages, and the one file and the archives in a release. See docs/installing.md.
name: Publish

on:
  workflow_dispatch:
  push:
    tags: ["v[0-9]*"]

# Each job asks for what it needs. The one that runs the build's own code can only read.
permissions: {}

concurrency: publish

jobs:
  package:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    outputs:
      version: ${{ steps.version.outputs.version }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # With the tags, for the check below.
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - run: ./package
      - name: Hold the tag to the version that was built
        id: version
        run: |
          version=$(java -jar target/potluck.jar --version | cut -d ' ' -f 2)
          if [ "$GITHUB_REF_TYPE" = tag ] && [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the version in pom.xml is $version."
            exit 1
          fi
          if tagged=$(git rev-parse -q --verify "v$version^{commit}") && [ "$tagged" != "$(git rev-parse HEAD)" ]; then
            echo "::error::v$version is the tag of another commit. Raise the version in pom.xml."
            exit 1
          fi
          echo "version=$version" >> "$GITHUB_OUTPUT"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site
      - uses: actions/upload-artifact@v7
        with:
          name: downloads
          path: |
            target/potluck.html
            target/potluck-*.tar.gz
            target/potluck-*.zip
          if-no-files-found: error

  site:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5
        id: deployment

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: downloads
      - name: Make the release, or replace its files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          VERSION: ${{ needs.package.outputs.version }}
        run: |
          if gh release view "v$VERSION" > /dev/null 2>&1; then
            gh release upload "v$VERSION" potluck* --clobber
          else
            gh release create "v$VERSION" potluck* --target "$GITHUB_SHA" --title "Potluck $VERSION" \
              --notes "To play, download potluck.html and open it. CHANGELOG.md says what is new."
          fi
