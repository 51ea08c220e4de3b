#!/bin/sh
# Checks dist/ with sha256sum, desktop-file-validate, appstreamcli and lintian.
set -eu

cd "$(dirname "$0")/../../dist"
files=$(mktemp -d)
trap 'rm -rf "$files"' EXIT

sha256sum --check SHA256SUMS
dpkg-deb --fsys-tarfile ./*.deb | tar -x -C "$files" ./usr/share
desktop-file-validate "$files"/usr/share/applications/*.desktop
appstreamcli validate --no-net "$files"/usr/share/metainfo/*
lintian --allow-root --fail-on error,warning ./*.deb
