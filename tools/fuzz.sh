#!/usr/bin/env bash
# fuzz.sh BUILD SECONDS: runs each fuzzer for so long. What they learn stays in BUILD/corpus for the next run, and an
# input that breaks one goes to BUILD/findings.
set -euo pipefail

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
failed=()
mkdir -p "$1/findings"
for fuzzer in "$1"/fuzz/*_fuzz; do
    name=$(basename "$fuzzer" _fuzz)
    mkdir -p "$1/corpus/$name"
    seeds=("$root/resources/examples")
    if [[ -d $root/core/fuzz/seeds/$name ]]; then
        seeds=("$root/core/fuzz/seeds/$name")
    fi
    "$fuzzer" -max_total_time="$2" -timeout=20 -artifact_prefix="$1/findings/$name-" "$1/corpus/$name" "${seeds[@]}" ||
        failed+=("$name")
done
if ((${#failed[@]} > 0)); then
    echo "These fuzzers found a fault, kept in $1/findings: ${failed[*]}" >&2
    exit 1
fi
