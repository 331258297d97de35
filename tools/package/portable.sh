#!/usr/bin/env bash
# portable.sh BUILD: makes the folder for any Linux, packed, in build/packages. It runs in the repository's root.
# The folder has all its libraries, the C library and its loader too, so the system's versions do not matter.
set -euo pipefail
# shellcheck source=tools/package/folder.sh
source tools/package/folder.sh

begin_folder "$1" linux
lib=$folder/lib
mkdir "$lib"
install --strip "$1/bin/graze" "$lib"
install tools/package/portable/graze "$folder"
cp resources/icons/graze.svg "$folder"
ln -s ../examples "$lib/examples"

plugins=$(qtpaths6 --query QT_INSTALL_PLUGINS)
translations=$(qtpaths6 --query QT_INSTALL_TRANSLATIONS)
wanted=(platforms/libq{xcb,offscreen}.so imageformats/libq{gif,jpeg,svg,webp}.so iconengines/libqsvgicon.so
    platforminputcontexts/lib{compose,ibus,fcitx5}platforminputcontextplugin.so)
add_qt_files "$lib" "$plugins" "$translations" "${wanted[@]}"
# ldd names the loader too.
needed=$(ldd "$lib/graze" "${wanted[@]/#/$plugins/}" | sed -nE 's/^\s(\S+ => )?(\/\S+) \(.*/\2/p' | sort -u)
mapfile -t libraries <<<"$needed"
cp "${libraries[@]}" "$lib"

fonts=(/usr/share/fonts/{truetype/noto/NotoSans-{Regular,Bold}.ttf,opentype/noto/NotoSansCJK-Regular.ttc})
install -D -m 644 -t "$lib/fonts" "${fonts[@]}" tools/package/portable/fonts.conf
add_license "${libraries[@]}" "${fonts[@]}" "${wanted[@]/#/$plugins/}" "$translations/qtbase_en.qm"
finish_licenses

tar --create --gzip --owner 0 --group 0 --file "$folder.tar.gz" --directory "$folder/.." "${folder##*/}"
rm -r "$folder"
echo "$folder.tar.gz"
