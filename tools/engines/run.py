#!/usr/bin/env python3
"""Loads Graze's exports in real game engines, and compares what they do with what Graze says."""
import argparse
import importlib
import os
import sys
import tempfile
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import ROOT, Engine, Failure, Harness, Unavailable


def all_engines() -> dict[str, Engine]:
    """Each check_NAME.py beside this file has an ENGINE."""
    modules = sorted(path.stem for path in Path(__file__).parent.glob("check_*.py"))
    engines: list[Engine] = [importlib.import_module(module).ENGINE for module in modules]
    return {engine.name: engine for engine in engines}


def prove(engine: Engine, program: Path, cache: Path, scratch: Path) -> tuple[bool, str]:
    """Whether it did not fail, and its report."""
    start = time.monotonic()
    harness = Harness(program, Path(tempfile.mkdtemp(prefix=f"{engine.name}-", dir=scratch)))
    verdict, cause = "passed", []
    try:
        engine.check(harness, engine.fetch(cache))
    except Unavailable as error:
        verdict, cause = "skipped", [f"It cannot be downloaded: {error}"]
    except Failure as error:
        verdict, cause = "FAILED", [str(error)]
    except Exception:  # The other engines still get their turn.
        verdict, cause = "FAILED", [traceback.format_exc()]
    lines = "\n".join(harness.notes + cause).splitlines()
    heading = f"{engine.name:<8} {verdict:<8} {time.monotonic() - start:4.0f} s"
    return verdict != "FAILED", "\n    ".join([heading, *lines])


def main() -> int:
    engines = all_engines()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the graze program")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(engines)}; all by default")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="work in this folder, and leave the files there")
    arguments = parser.parse_intermixed_args()
    for name in arguments.names:
        if name not in engines:
            parser.error(f"there is no engine named {name}; there are {', '.join(engines)}")
    chosen = [engine for name, engine in engines.items() if name in arguments.names or not arguments.names]
    cache = Path(os.environ.get("GRAZE_ENGINES_CACHE") or ROOT / "build-engines").resolve()

    passed = True
    with tempfile.TemporaryDirectory(prefix="graze-engines-") as temporary, ThreadPoolExecutor(8) as pool:
        scratch = (arguments.keep or Path(temporary)).resolve()
        scratch.mkdir(parents=True, exist_ok=True)
        for ok, report in pool.map(lambda each: prove(each, arguments.program.resolve(), cache, scratch), chosen):
            print(report, flush=True)
            passed &= ok
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
