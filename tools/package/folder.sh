# shellcheck shell=bash
# What the folders for Windows and for Linux have in common. It is read from the repository's root.

# begin_folder BUILD SYSTEM: sets `folder` to a new one in build/packages, with the lessons and the manual.
begin_folder() {
    local version page
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt")
    folder=$PWD/build/packages/graze-$version-$2-x64
    rm -rf "$folder" "$folder".{zip,tar.gz}
    mkdir -p "$folder/licenses"
    cp -r resources/{examples,schema} docs README*.md "$folder"
    cp LICENSE "$folder/LICENSE.txt"
    find "$folder" -name '*.md' -not -path "$folder/examples/*" | while read -r page; do
        page_as_html "$page" >"${page%.md}.html"
        rm "$page"
    done
    # Debian's copyright files refer to these.
    cp -rL /usr/share/common-licenses "$folder/licenses"
}

page_as_html() {
    local language=en
    [[ $1 != *zh_CN* ]] || language=zh-CN
    pandoc --from gfm --standalone --wrap none --metadata "pagetitle=$(sed -n '1s/^# //p' "$1")" \
        --variable "lang=$language" --variable mainfont=sans-serif --variable maxwidth=60em "$1" |
        sed -E 's/(href="[^":]*)\.md([#"])/\1.html\2/g; s/(href="[./]*LICENSE)"/\1.txt"/g'
}

# add_qt_files PROGRAM_FOLDER PLUGINS TRANSLATIONS PLUGIN...: where the program's own Qt finds them.
add_qt_files() {
    local plugin
    printf '[Paths]\nPrefix = .\nPlugins = plugins\nTranslations = translations\n' >"$1/qt.conf"
    install -D -m 644 -t "$1/translations" "$3"/qtbase_{en,zh_CN,zh_TW}.qm
    for plugin in "${@:4}"; do
        install -D -m 644 "$2/$plugin" "$1/plugins/$plugin"
    done
}

# add_license FILE...: the copyright file of each installed Debian package that holds one of these.
add_license() {
    local file owner package
    for file; do
        # Debian lists a library under /lib or under /usr/lib.
        file=$(realpath "$file")
        owner=$(dpkg-query --search "$file" 2>/dev/null || dpkg-query --search "${file#/usr}")
        package=${owner%%:*}
        cp "/usr/share/doc/$package/copyright" "$folder/licenses/$package.txt"
        # shellcheck disable=SC2016 # dpkg fills it in.
        dpkg-query --show --showformat '${source:Package} ${source:Version}\n' "$package" >>"$folder/licenses/SOURCES.txt"
    done
}

finish_licenses() {
    local sources
    add_license /usr/include/{tl/expected.hpp,kainjow/mustache.hpp,stb/stb_image.h}
    sources=$(sort -u "$folder/licenses/SOURCES.txt")
    cat >"$folder/licenses/SOURCES.txt" <<TEXT
The libraries in this folder were built from the Debian source packages below, which
https://snapshot.debian.org keeps. Qt is used under the LGPL, version 3: you may replace its files with your own build.

$sources
TEXT
}
