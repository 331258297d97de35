#!/usr/bin/env python3
"""Runs the benchmark programs in a folder, one after the other, and prints their rows as one Markdown table."""
import argparse
import os
import subprocess
import sys
from pathlib import Path

TITLES = ["Work", "Case", "Peer", "Ours (ms)", "Peer (ms)", "Ratio", "Target", "Verdict"]


def print_table(rows: list[list[str]]) -> None:
    widths = [max(len(cell) for cell in column) for column in zip(TITLES, *rows)]
    for row in (TITLES, ["-" * width for width in widths], *rows):
        print("| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths)) + " |")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", help="only programs whose names start so")
    options = parser.parse_args()
    files = [path for path in options.folder.iterdir() if path.name.startswith(tuple(options.names) or "")]
    programs = sorted(path for path in files if path.is_file() and os.access(path, os.X_OK))
    if not programs:
        parser.error("there is no such benchmark")

    rows, failed = [], []
    for program in programs:
        print(f"Running {program.name}", file=sys.stderr, flush=True)
        done = subprocess.run([program], stdout=subprocess.PIPE, encoding="utf-8", check=False,
                              env={"QT_QPA_PLATFORM": "offscreen", **os.environ})
        lines = [line.split("\t") for line in done.stdout.splitlines()]
        rows += [line for line in lines if len(line) == len(TITLES)]
        if done.returncode or any(len(line) != len(TITLES) for line in lines):
            failed.append(program.name)

    print_table(rows)
    verdicts = [row[-1] for row in rows]
    print(f"\nTargets: {verdicts.count('met')} met, {verdicts.count('missed')} missed.")
    if failed:
        print(f"These failed, or printed something other than rows: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
