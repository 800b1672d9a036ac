#!/usr/bin/env bash
# Builds target/debian/pawnpost_VERSION_ARCH.deb. It needs dpkg-dev.
#
#   deploy/debian/build.sh [BINARY]    without BINARY, it makes a release build first
set -euo pipefail
binary=${1:+$(realpath "$1")}
cd "$(dirname "$0")/../.."
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
if [ -z "$binary" ]; then
    cargo build --release --locked
    binary=$target/release/pawnpost
fi

umask 022
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
root=$scratch/debian/pawnpost
docs=$root/usr/share/doc/pawnpost

install -D --strip "$binary" "$root/usr/bin/pawnpost"
install -D -t "$root/usr/sbin" deploy/pawnpostctl
install -D -m 644 -t "$root/lib/systemd/system" deploy/pawnpost.service
install -D -m 644 -t "$docs" docs/*.md
install -D -m 644 -t "$docs/examples" config/pawnpost.example.toml deploy/{Caddyfile,nginx.conf,postfix-main.cf}
install -m 644 deploy/debian/copyright "$docs"
install -D -t "$root/DEBIAN" deploy/debian/{postinst,prerm,postrm}

# dpkg-shlibdeps wants to be in a source package.
touch "$scratch/debian/control"
libraries=$(cd "$scratch" && dpkg-shlibdeps -O "$root/usr/bin/pawnpost")
cat >"$root/DEBIAN/control" <<CONTROL
Package: pawnpost
Version: $("$binary" --version | cut -d ' ' -f 2)
Architecture: $(dpkg --print-architecture)
Maintainer: ${DEBFULLNAME:-The pawnpost authors} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk "$root" | cut -f 1)
Depends: ${libraries#shlibs:Depends=}, adduser, ca-certificates, init-system-helpers
Section: mail
Priority: optional
Description: referee for a chess club that plays by email
 Members play by replying to mail. It checks the moves, keeps the clocks
 and the leave, and runs the ladder, the cup and the championship.
CONTROL
(cd "$root" && find usr lib -type f -exec md5sum {} + >DEBIAN/md5sums)

mkdir -p "$target/debian"
dpkg-deb --root-owner-group --build "$root" "$target/debian"
