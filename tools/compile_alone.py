#!/usr/bin/env python3
"""Has the compiler check each source file, and each public header, on its own.

The presets compile a folder as one unit, where a neighbor can hide a missing include. BUILD is a folder that was
configured to compile file by file, as the preset `lint` does. Nothing is built.

Most of the time would go into the headers of Qt and the standard library. So files share a precompiled header, which
holds only system headers that each of them includes anyway, and is deleted once they are checked.
"""
import argparse
import functools
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FILES_TO_REPAY_A_HEADER = 3

Words = tuple[str, ...]
Headers = frozenset[str]


def commands(build: Path) -> dict[Path, Words]:
    """The compiler and its flags for each file of the project's own."""
    found = {}
    for entry in json.loads((build / "compile_commands.json").read_text("utf-8")):
        source = Path(entry["file"])
        if source.is_relative_to(ROOT / "core") or source.is_relative_to(ROOT / "app"):
            words = shlex.split(entry["command"])
            found[source] = tuple(word for word in words[:words.index("-o")] if word != "-g")
    library = next(words for source, words in found.items() if source.is_relative_to(ROOT / "core/src"))
    as_a_game = tuple(word for word in library if word != f"-I{ROOT / 'core/src'}")
    return found | {header: as_a_game for header in (ROOT / "core/include").rglob("*.h")}


@functools.cache
def system_headers(file: Path, words: Words) -> Headers:
    """Those that the file includes whatever the platform, itself or through the project's headers."""
    folders = [file.parent, *(Path(word[2:]) for word in words if word.startswith(f"-I{ROOT}"))]
    found: set[str] = set()
    depth = 0
    for directive, rest in re.findall(r"^#(if|endif|include)(.*)", file.read_text("utf-8"), re.MULTILINE):
        depth += {"if": 1, "endif": -1}.get(directive, 0)
        if directive == "include" and depth == 0:
            name = re.split(r'["<>]', rest)[1]
            own = next((folder / name for folder in folders if (folder / name).is_file()), None)
            found |= system_headers(own, words) if own else {name}
    return frozenset(found)


def batches(files: list[Path], words: Words) -> list[tuple[Headers, list[Path]]]:
    """Each time, the headers whose precompiling saves most, with the files that include them all."""
    left = {file: system_headers(file, words) for file in files}

    def saving(headers: Headers) -> int:
        weight = sum(5 if re.match(r"Q|gtest|gmock", name) else 1 for name in headers)
        return (sum(headers <= own for own in left.values()) - FILES_TO_REPAY_A_HEADER) * weight ** 2

    found = []
    while left:
        distinct = set(left.values())
        best = max(sorted({a & b for a in distinct for b in distinct}, key=sorted), key=saving)
        best = best if saving(best) > 0 else frozenset()
        found.append((best, [file for file, own in left.items() if best <= own]))
        left = {file: own for file, own in left.items() if not best <= own}
    return found


def run(words: list[str], text: str = "") -> bool:
    done = subprocess.run(words, input=text, capture_output=True, encoding="utf-8", errors="replace", check=False)
    print(done.stderr, end="", flush=True)
    return done.returncode == 0


def check(words: Words, headers: Headers, files: list[Path]) -> int:
    """How many of the files compile."""
    with tempfile.TemporaryDirectory() as scratch:
        shared = Path(scratch) / "shared.h"
        shared.write_text("".join(f"#include <{name}>\n" for name in sorted(headers)), "utf-8")
        run([*words, "-x", "c++-header", str(shared), "-o", f"{shared}.gch"])
        alone = [*words, "-include", str(shared), "-fsyntax-only", "-x", "c++"]
        return sum(run([*alone, "-" if file.suffix == ".h" else str(file)], f'#include "{file}"\n') for file in files)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, metavar="BUILD")
    parser.add_argument("only", type=Path, nargs="*", metavar="PATH", help="only these files and folders")
    options = parser.parse_args()
    wanted = [path.resolve() for path in options.only] or [ROOT]
    files = {file: words for file, words in commands(options.build).items() if any(map(file.is_relative_to, wanted))}
    work = [(words, headers, batch) for words in set(files.values())
            for headers, batch in batches([file for file in files if files[file] == words], words)]
    work.sort(key=lambda job: -len(job[2]))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = sum(pool.map(lambda job: check(*job), work))
    print(f"{options.build}: {passed} of {len(files)} files compile on their own")
    return 0 if files and passed == len(files) else 1


if __name__ == "__main__":
    sys.exit(main())
