#!/usr/bin/env bash
# Installs, upgrades and removes the amd64 package in a new Debian trixie, and moves a box of the first release to it.
# It needs root. No systemd runs there, so the unit's command is run by hand, as the unit's user.
set -euo pipefail
cd "$(dirname "$0")/../.."

((EUID == 0)) || { echo "A chroot needs root. Run: sudo npm run test:deb" >&2; exit 1; }
if ! command -v debootstrap >/dev/null; then
  echo "Installing debootstrap"
  apt-get -qq update
  DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends debootstrap >/dev/null
fi

FIRST_RELEASE=1d247b5
root=$PWD/build/trixie
deb=build/casilla_$(node -p 'require("./package.json").version')_amd64.deb

inside() {
  unshare --pid --fork --mount-proc="$root/proc" chroot "$root" \
    env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive SYSTEMD_IN_CHROOT=1 "$@"
}

rm -rf --one-file-system "$root"
debootstrap --variant=minbase --include=systemd,udev,iproute2,curl trixie "$root" \
  "${DEBIAN_MIRROR:-http://deb.debian.org/debian}" >/dev/null
cp "$deb" "$root/tmp/casilla.deb"
cp scripts/deb/trials.sh "$root/tmp/"

# Where npm would have put it, with today's copies of its dependencies.
earlier=$root/usr/local/lib/node_modules/casilla
mkdir -p "$earlier"
git archive "$FIRST_RELEASE" | tar -x -C "$earlier"
npx tsc --noCheck -p "$earlier"
dpkg-deb --fsys-tarfile "$deb" | tar -x -C "$earlier" --strip-components=4 ./usr/lib/casilla/node_modules

inside bash /tmp/trials.sh
rm -rf --one-file-system "$root"
