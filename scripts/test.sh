#!/usr/bin/env bash
# Installs what the tests need, then runs the linter, the type checker and the tests.
set -euo pipefail
cd "$(dirname "$0")/.."

missing=()
need() { command -v "$1" >/dev/null || missing+=("${@:2}"); }
need avr-gcc gcc-avr avr-libc
need avrdude avrdude
need socat socat
need espeak-ng espeak-ng
need aplay alsa-utils
need chromium-headless-shell chromium-headless-shell
need git git
need openscad openscad
need systemd-analyze systemd
if command -v avr-gcc >/dev/null && ! echo '#include <avr/io.h>' | avr-gcc -mmcu=atmega328p -E - >/dev/null 2>&1; then
  missing+=(avr-libc)
fi

if ((${#missing[@]})); then
  if ! command -v apt-get >/dev/null; then
    echo "The tests need these, by their Debian names: ${missing[*]}" >&2
    exit 1
  fi
  as_root=()
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
fi

# Installing also builds, and the tests run what was built.
rm -rf dist
JOBS=max npm ci --include=dev --no-audit

# They get the time in which the tests wait.
nice -n 19 npm run lint &
lint=$!
nice -n 19 npm run typecheck &
typecheck=$!

counts=$(mktemp)
trap 'rm -f "$counts"' EXIT
status=0
npx vitest run --mode built --tags-filter='!long' \
  --reporter=default --reporter=json --outputFile.json="$counts" || status=$?
wait "$lint" || status=$?
wait "$typecheck" || status=$?
node dist/scripts/test-counts.js "$counts"
exit "$status"
