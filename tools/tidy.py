#!/usr/bin/env python3
"""Runs clang-tidy on all C++ code, or on the given folders.

Most of its time goes into the headers of Qt and the standard library, so each folder is checked as one translation
unit. BUILD is a folder that was configured with the preset `lint`.
"""
import argparse
import json
import os
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Older versions search the system's headers too, which takes twice as long.
CLANG_TIDY = "clang-tidy-22"
# It cannot parse Debian 12's Boost, and lacks libFuzzer's header.
OLDER_FOR = {"core/bench": "clang-tidy", "core/fuzz": "clang-tidy"}
ENTRY_POINTS = ("main", "LLVMFuzzerTestOneInput")


def compiler_flags(build: Path) -> list[str]:
    """Every include path and definition of the build, so that code outside it (fuzzers, the example) parses too."""
    flags: dict[str, str] = {}
    for entry in json.loads((build / "compile_commands.json").read_text("utf-8")):
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        for word in words:
            if word.startswith(("-I", "-isystem", "-D")):
                flags.setdefault(word.split("=")[0], word)
    return ["-std=c++20", "-fPIC", *flags.values()]


def unit_text(folder: Path) -> str:
    """Includes the folder's sources. Each may be a program of its own, so their entry points get different names."""
    lines = []
    for index, source in enumerate(sorted(folder.glob("*.cpp"))):
        lines += [f"#define {name} {name}{index}" for name in ENTRY_POINTS]
        lines.append(f'#include "{source}" // NOLINT(bugprone-suspicious-include)')
        lines += [f"#undef {name}" for name in ENTRY_POINTS]
    return "\n".join(lines) + "\n"


def check(folder: Path, build: Path, flags: list[str]) -> bool:
    name = folder.relative_to(ROOT).as_posix()
    unit = build / f"tidy_{name.replace('/', '_')}.cpp"
    unit.write_text(unit_text(folder), "utf-8")
    start = time.monotonic()
    done = subprocess.run(
        [OLDER_FOR.get(name, CLANG_TIDY), "--quiet", f"--config-file={ROOT / '.clang-tidy'}",
         "--header-filter=/(core|app)/", str(unit), "--", *flags],
        capture_output=True, encoding="utf-8", errors="replace", check=False)
    findings = f"\n{done.stdout}{done.stderr}" if done.returncode else ""
    print(f"clang-tidy {name}: {time.monotonic() - start:.0f} s{findings}", flush=True)
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, metavar="BUILD")
    parser.add_argument("folders", type=Path, nargs="*", metavar="FOLDER")
    options = parser.parse_args()
    folders = [folder.resolve() for folder in options.folders]
    folders = folders or sorted({source.parent for top in ("app", "core") for source in (ROOT / top).rglob("*.cpp")})
    flags = compiler_flags(options.build)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda folder: check(folder, options.build, flags), folders))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
