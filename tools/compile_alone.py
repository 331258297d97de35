#!/usr/bin/env python3
"""Has the compiler check each source file, and each public header, on its own.

The presets compile a folder as one unit, where a neighbor can hide a missing include. BUILD is a folder that was
configured to compile file by file, as the presets `lint` and `libcxx` do. Nothing is built.
"""
import argparse
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def commands(build: Path) -> dict[Path, list[str]]:
    """The compiler and its flags for each file of the project's own."""
    found = {}
    for entry in json.loads((build / "compile_commands.json").read_text("utf-8")):
        source = Path(entry["file"])
        if source.is_relative_to(ROOT / "core") or source.is_relative_to(ROOT / "app"):
            words = shlex.split(entry["command"])
            found[source] = words[:words.index("-o")]
    library = next(words for source, words in found.items() if source.is_relative_to(ROOT / "core/src"))
    as_a_game = [word for word in library if word != f"-I{ROOT / 'core/src'}"]
    return found | {header: as_a_game for header in (ROOT / "core/include").rglob("*.h")}


def check(file: Path, words: list[str]) -> bool:
    done = subprocess.run([*words, "-fsyntax-only", "-x", "c++", "-" if file.suffix == ".h" else str(file)],
                          input=f'#include "{file}"\n', capture_output=True, encoding="utf-8", errors="replace",
                          check=False)
    print(done.stderr, end="", flush=True)
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, metavar="BUILD")
    parser.add_argument("only", type=Path, nargs="*", metavar="PATH", help="only these files and folders")
    options = parser.parse_args()
    wanted = [path.resolve() for path in options.only] or [ROOT]
    files = {file: words for file, words in commands(options.build).items() if any(map(file.is_relative_to, wanted))}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(check, files, files.values()))
    print(f"{options.build}: {sum(passed)} of {len(passed)} files compile on their own")
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
