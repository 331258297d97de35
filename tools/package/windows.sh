#!/usr/bin/env bash
# windows.sh BUILD CACHE: makes the zip for Windows in build/packages. It runs in the repository's root.
set -euo pipefail
# shellcheck source=tools/package/folder.sh
source tools/package/folder.sh

build=$1 cache=$2
begin_folder "$build" windows
cp "$build"/bin/graze.{exe,com} "$cache"/prefix/bin/Qt6{Core,Gui,Widgets,Svg}.dll "$folder"
add_qt_files "$folder" "$cache/prefix/plugins" "$cache/host/usr/share/qt6/translations" platforms/qwindows.dll \
    imageformats/q{gif,jpeg,svg,webp}.dll iconengines/qsvgicon.dll
for name in libstdc++-6 libgcc_s_seh-1 libssp-0 libwinpthread-1 zlib1; do
    library=$(x86_64-w64-mingw32-g++-posix -print-file-name="$name.dll")
    cp "$library" "$folder"
    add_license "$library"
done
find "$folder" \( -name '*.dll' -o -name '*.exe' -o -name '*.com' \) -exec x86_64-w64-mingw32-strip {} +

for source in "$cache"/sources/*; do
    cp "$source/debian/copyright" "$folder/licenses/${source##*/}.txt"
    sed -nE '1s/^(\S+) \((\S+)\).*/\1 \2/p' "$source/debian/changelog" >>"$folder/licenses/SOURCES.txt"
done
cp -r "$cache/sources/qt6-base/LICENSES" "$folder/licenses/qt6"
cp "$cache/host/usr/share/doc/qt6-translations-l10n/copyright" "$folder/licenses/qt6-translations.txt"
finish_licenses

cmake -E chdir "$folder/.." cmake -E tar cf "$folder.zip" --format=zip "${folder##*/}"
rm -r "$folder"
echo "$folder.zip"
