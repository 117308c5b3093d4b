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

env:
  # Shown on the About page.
  FICHEALL_SOURCE: ${{ github.server_url }}/${{ github.repository }}/tree/${{ github.ref_type == 'tag' && github.ref_name || github.sha }}

jobs:
  source:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: Pack
        run: |
          scripts/notices --check
          git archive --prefix ficheall/ --output ficheall-source.tar.gz HEAD
      - uses: actions/upload-artifact@v7
        with:
          name: source
          path: ficheall-source.tar.gz

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Built in an older system than the runner's, so that the program runs on an older C library.
          - { name: linux-x86_64, os: ubuntu-latest, container: "rust:1-bookworm", target: x86_64-unknown-linux-gnu }
          - { name: macos-arm64, os: macos-latest, target: aarch64-apple-darwin }
          - { name: macos-x86_64, os: macos-15-intel, target: x86_64-apple-darwin }
          # A school's laptop may lack the C runtime, and a teacher may not install it.
          - { name: windows-x86_64, os: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
    needs: source
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      NAME: ficheall-${{ matrix.name }}
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v7
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
          cargo +stable build --locked --release --target "$TARGET"
      - name: Audit the course with the built program
        run: |
          "target/$TARGET/release/ficheall" check
      - uses: actions/download-artifact@v8
        with:
          name: source
      - name: Pack
        run: |
          mkdir "$NAME" archives
          cp -R README.md LICENSE NOTICES.txt ficheall-source.tar.gz docs "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then
            cp "target/$TARGET/release/ficheall.exe" "$NAME"
            7z a "archives/$NAME.zip" "$NAME"
          else
            cp "target/$TARGET/release/ficheall" "$NAME"
            tar -czf "archives/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: archives

  site:
    needs: source
    runs-on: ubuntu-latest
    env:
      RUSTUP_TOOLCHAIN: stable
    steps:
      - uses: actions/checkout@v7
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown --no-self-update
          version=$(cargo pkgid --locked wasm-bindgen)
          cargo install wasm-bindgen-cli --version "${version##*@}" --bin wasm-bindgen
          scripts/build-web
      - uses: actions/download-artifact@v8
        with:
          name: source
      - name: Pack
        run: |
          mkdir archives
          cp -R target/web ficheall-web
          cp LICENSE ficheall-source.tar.gz ficheall-web
          zip -r archives/ficheall-web.zip ficheall-web
      - uses: actions/upload-artifact@v7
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
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Draft the release
        run: |
          sha256sum ficheall-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes ficheall-* SHA256SUMS
