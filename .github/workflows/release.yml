# Builds the archives of a release. A tag such as v0.1.0 also drafts the release; a manual run only builds.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older system, so that the program runs on an older C library.
          - { name: linux-x86_64, os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { name: macos-arm64, os: macos-latest, target: aarch64-apple-darwin }
          - { name: macos-x86_64, os: macos-15-intel, target: x86_64-apple-darwin }
          # A school's laptop may lack the C runtime, and a teacher may not install it.
          - { name: windows-x86_64, os: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    env:
      NAME: ficheall-${{ matrix.name }}
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v4
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
          cargo +stable build --locked --release --target "$TARGET"
      - name: Audit the course with the built program
        run: |
          "target/$TARGET/release/ficheall" check
      - name: Pack
        run: |
          mkdir "$NAME" archives
          cp -R README.md LICENSE docs "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then
            cp "target/$TARGET/release/ficheall.exe" "$NAME"
            7z a "archives/$NAME.zip" "$NAME"
          else
            cp "target/$TARGET/release/ficheall" "$NAME"
            tar -czf "archives/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: archives

  site:
    runs-on: ubuntu-latest
    env:
      RUSTUP_TOOLCHAIN: stable
    steps:
      - uses: actions/checkout@v4
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown --no-self-update
          version=$(cargo pkgid --locked wasm-bindgen)
          cargo install wasm-bindgen-cli --version "${version##*@}" --bin wasm-bindgen
          scripts/build-web
      - name: Pack
        run: |
          mkdir archives
          cp -R target/web ficheall-web
          cp LICENSE ficheall-web
          zip -r archives/ficheall-web.zip ficheall-web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: archives

  draft:
    if: github.ref_type == 'tag'
    needs: [desktop, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        run: |
          sha256sum ficheall-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes ficheall-* SHA256SUMS
