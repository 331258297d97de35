#!/usr/bin/env bash
# Draws graze.ico and graze.icns from the program's icon. It needs librsvg2-bin, icoutils and icnsutils.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
for size in 16 24 32 48 128 256 512; do
    rsvg-convert --width "$size" ../icons/graze.svg --output "$scratch/$size.png"
done
icotool --create --output graze.ico "$scratch"/{16,24,32,48}.png --raw "$scratch/256.png"
png2icns graze.icns "$scratch"/{16,32,128,256,512}.png
