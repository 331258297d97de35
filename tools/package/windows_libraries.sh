#!/usr/bin/env bash
# windows_libraries.sh CACHE: builds Qt and the other libraries for Windows from Debian's sources, into CACHE/prefix.
# Each finished step is remembered, and an interrupted build goes on where it stopped. The sources are Debian 13's,
# whose Qt has unity builds and knows Windows 11. The system's package lists are left alone.
set -euo pipefail

suite=trixie
toolchain=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../../cmake/mingw.cmake")
mkdir -p "$1"
cd "$1"
cache=$PWD
prefix=$cache/prefix
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
mkdir -p apt/{lists/partial,archives/partial,parts} steps sources host prefix/{include,lib,share/cmake}
# Qt records the toolchain's path, and the cache outlives a checkout.
cmp --quiet "$toolchain" mingw.cmake || cp "$toolchain" mingw.cmake

apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$cache/apt/sources.list" -o "Dir::Etc::SourceParts=$cache/apt/parts" \
        -o "Dir::State::Lists=$cache/apt/lists" -o "Dir::State::status=$cache/apt/status" -o "Dir::Cache=$cache/apt" \
        -o Acquire::Languages=none -o "APT::Sandbox::User=$(id -un)" -o Debug::NoLocking=true "$@"
}

# step FUNCTION [ARGS]: runs it unless it has been run to its end.
step() {
    local stamp=steps/$1${2:+-$2}
    if [[ ! -e $stamp ]]; then
        echo "windows: $1 ${2:-}"
        "$@"
        touch "$stamp"
    fi
}

download() {
    local mirror=${GRAZE_DEBIAN_MIRROR:-} keyring=/usr/share/keyrings/debian-archive-keyring.gpg kind name
    if [[ -z $mirror ]]; then
        # shellcheck disable=SC2016 # apt fills it in.
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    fi
    for kind in deb deb-src; do
        echo "$kind [signed-by=$keyring] ${mirror:?Set GRAZE_DEBIAN_MIRROR to the address of a Debian mirror} $suite main"
    done >apt/sources.list
    : >apt/status
    apt update
    apt install --yes --download-only --no-install-recommends qt6-base-dev-tools qmake6 qt6-translations-l10n
    (cd apt/archives && apt download qt6-base-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools libqt6xml6 \
        mingw-w64-common libwine-dev)
    for name in qt6-base qt6-svg qt6-imageformats pugixml libzstd utf8proc libpolyclipping giflib libpng1.6; do
        (cd apt/archives && apt source --download-only "$name")
    done
}

unpack() {
    rm -rf "sources/$1"
    dpkg-source --no-check --no-copy --extract apt/archives/"$1"_*.dsc "sources/$1" >/dev/null
}

# Qt's code generators must be of the version that is built. They run on their own C library.
host_tools() {
    local package tool libraries=$cache/host/usr/lib/x86_64-linux-gnu
    for package in apt/archives/*.deb; do
        dpkg-deb --extract "$package" host
    done
    for tool in host/usr/lib/qt6/{libexec/{moc,rcc,uic,syncqt,cmake_automoc_parser},bin/lrelease}; do
        patchelf --set-interpreter "$libraries/ld-linux-x86-64.so.2" "$tool"
        patchelf --force-rpath --set-rpath "$libraries" "$tool"
    done
}

# cross NAME FOLDER [CMAKE_OPTIONS]: builds and installs the CMake project in that folder of the source.
cross() {
    step unpack "$1"
    cmake -G Ninja -S "sources/$1/$2" -B "build/$1" --toolchain "$cache/mingw.cmake" --no-warn-unused-cli -Wno-dev \
        -Wno-deprecated --log-level=WARNING --install-prefix "$prefix" "-DGRAZE_WINDOWS_CACHE=$cache" \
        -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF "-DCMAKE_"{C,CXX}"_FLAGS_RELEASE=-O2 -DNDEBUG -w" "${@:3}"
    cmake --build "build/$1" --parallel "$jobs"
    cmake --install "build/$1" >/dev/null
}

# qt NAME [CMAKE_OPTIONS]. -O1 is quicker to build, and none of the collision code is Qt's.
qt() {
    cross "$1" . -DBUILD_SHARED_LIBS=ON -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DQT_GENERATE_SBOM=OFF -DQT_UNITY_BUILD=ON \
        -DBUILD_WITH_PCH=OFF -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON \
        -DCMAKE_{SHARED,MODULE}_LINKER_FLAGS=-fstack-protector "-DCMAKE_"{C,CXX}"_FLAGS_RELEASE=-O1 -DNDEBUG -w" "${@:2}"
}

# Debian 12's MinGW lacks most of the interfaces for screen readers, and Debian takes those for tablets out of Qt.
missing_headers() {
    local plugin=sources/qt6-base/src/plugins/platforms/windows wine=host/usr/include/wine/wine/windows
    step unpack qt6-base
    cp host/usr/share/mingw-w64/include/uiautomation*.h "$wine/pktdef.h" "$plugin"
    printf '#define %s\n' 'API WINAPI' 'WINELIB_NAME_AW(name) name##W' 'DECL_WINELIB_TYPE_AW(type) typedef type##W type;' |
        cat - "$wine/wintab.h" >"$plugin/wintab.h"
}

# giflib comes with no CMake project.
giflib() {
    step unpack giflib
    (
        cd sources/giflib
        make --quiet --jobs "$jobs" CC=x86_64-w64-mingw32-gcc-posix AR=x86_64-w64-mingw32-ar libgif.a
        cp libgif.a "$prefix/lib"
        cp gif_lib.h "$prefix/include"
    )
}

step download
step host_tools
step missing_headers
# Qt GUI has no unity build for Windows, and GCC 12 crashes on stack clash protection there.
step qt qt6-base -DBUILD_WITH_PCH=ON -DFEATURE_stack_clash_protection=OFF \
    -DINPUT_{opengl,freetype}=no -DINPUT_{pcre,libpng,libjpeg,harfbuzz,doubleconversion}=qt \
    -DFEATURE_{network,sql,dbus,testlib,xml,concurrent,printsupport,pkg_config,zstd,vulkan,direct2d1_1,pdf}=OFF \
    -DFEATURE_{textodfwriter,textmarkdownreader,textmarkdownwriter,mdiarea,calendarwidget,datetimeedit,wizard}=OFF \
    -DFEATURE_{dial,lcdnumber,fontdialog,fontcombobox,splashscreen,columnview,toolbox,datawidgetmapper}=OFF
step qt qt6-svg
step qt qt6-imageformats -DFEATURE_{tiff,mng,jasper}=OFF
step cross pugixml .
step cross libzstd build/cmake -DZSTD_BUILD_{SHARED,PROGRAMS,TESTS,DICTBUILDER}=OFF -DZSTD_LEGACY_SUPPORT=OFF
step cross utf8proc .
step cross libpolyclipping cpp
step cross libpng1.6 . -DPNG_{SHARED,TESTS,TOOLS}=OFF
step giflib
# These are headers alone, and the same on every system.
cp -ru /usr/include/{tl,kainjow,stb} "$prefix/include"
cp -ru /usr/share/cmake/tl-expected "$prefix/share/cmake"
