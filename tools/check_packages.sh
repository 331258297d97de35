#!/usr/bin/env bash
# check_packages.sh FOLDER: unpacks the program's Debian package far from the checkout, and tries it there.
set -euo pipefail
trap 'echo "check_packages.sh: line $LINENO failed: $BASH_COMMAND" >&2' ERR

packages=("$(realpath "$1")"/graze_*.deb)
package=${packages[0]}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
dpkg-deb --extract "$package" "$scratch"
cd "$scratch/usr"

depends=$(dpkg-deb --field "$package" Depends)
for needed in libqt6gui6 libqt6svg6 libgif7 libstb0 libpugixml qt6-image-formats-plugins; do
    [[ $depends == *"$needed"* ]]
done

desktop-file-validate share/applications/graze.desktop
appstreamcli validate --no-net share/metainfo/*.xml >/dev/null
XDG_DATA_HOME=$PWD/share update-mime-database share/mime
grep -q '^application/x-graze:\*\.graze$' share/mime/globs
[[ -z $(gzip -dc share/man/man1/graze.1.gz | groff -man -ww -z 2>&1) ]]
test -s share/icons/hicolor/scalable/apps/graze.svg
compgen -G 'share/graze/schema/*.json' >/dev/null

# Under the method `pixel`, an example whose art was left out is refused.
for example in share/graze/examples/*.graze; do
    bin/graze check "$example" --method pixel >/dev/null
done
for expected in 'en Exact shapes' 'zh_CN 精确形状' 'zh_TW 精確形狀'; do
    answer=$(bin/graze check share/graze/examples/first-steps.graze --method shape --lang "${expected%% *}")
    [[ $answer == *"${expected#* }"* ]]
done
bin/graze render share/graze/examples/first-steps.graze picture.png >/dev/null
echo "The package works: $package"
