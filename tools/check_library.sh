#!/usr/bin/env bash
# check_library.sh BUILD: builds and runs core/example without Qt, once against the library installed from BUILD, and
# once with FetchContent from this repository's last commit.
set -euo pipefail

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# try_example NAME CMAKE_OPTIONS...
try_example() {
    local build=$scratch/$1 answer
    cmake -S "$root/core/example" -B "$build" -G Ninja --no-warn-unused-cli -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON \
        "${@:2}" >/dev/null
    cmake --build "$build" --parallel "$(nproc)"
    answer=$("$build/bullets")
    [[ $answer == "frame 33: bullet 50 is 1 px deep" ]]
    answer=$("$build/game" "$root/core/example/level.graze")
    echo "$1: $answer"
    [[ $answer == "frame 27: ball hits wall, 1 px deep" ]]
    answer=$("$build/tour")
    [[ $answer == "impact at 0.5"*"Exact shapes hits"*"0 false hits"*"crate.json, of at most 2000000 sprites" ]]
}

cmake --install "$1" --component library --prefix "$scratch/prefix" >/dev/null
try_example find_package -DCMAKE_PREFIX_PATH="$scratch/prefix"
try_example FetchContent -DGRAZE_URL="file://$root" -DGRAZE_TAG="$(git -C "$root" rev-parse HEAD)" -DCMAKE_UNITY_BUILD=ON
