"""What the check of every engine works with: the program, a scratch folder and a cache of downloads."""
import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
DRIVERS = Path(__file__).resolve().parent / "drivers"


class Failure(Exception):
    """The engine and Graze disagree, or something broke."""


class Unavailable(Exception):
    """The engine cannot be downloaded. Nothing else makes a check a skip."""


def run(*command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None,
        timeout: float = 300) -> str:
    """The command's standard output. `env` adds to the environment."""
    name = Path(command[0]).name
    try:
        done = subprocess.run(command, cwd=cwd, env={**os.environ, **(env or {})}, stdin=subprocess.DEVNULL,
                              capture_output=True, encoding="utf-8", errors="replace", timeout=timeout, check=False)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Failure(f"{name}: {error}") from error
    if done.returncode != 0:
        raise Failure(f"{name} exited with {done.returncode}:\n{(done.stdout + done.stderr).strip()[-3000:]}")
    return done.stdout


def installed(program: str) -> Path:
    """A program on the PATH."""
    found = shutil.which(program)
    if found is None:
        raise Unavailable(f"{program} is not installed")
    return Path(found)


def download(*command: str | Path, cwd: Path | None = None) -> str:
    """Runs a package manager."""
    try:
        return run(*command, cwd=cwd, timeout=900)
    except Failure as error:
        raise Unavailable(str(error)) from error


def cached(folder: Path, fill: Callable[[Path], object]) -> Path:
    """Has `fill` make the folder, unless an earlier run finished it. Its name should hold the pinned version."""
    stamp = folder / "fetched"
    if not stamp.exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        fill(folder)
        stamp.touch()
    return folder


def expect(what: str, got: object, wanted: object) -> None:
    if got != wanted:
        raise Failure(f"{what}: the engine gives {got!r:.1500}, not {wanted!r:.1500}")


def expect_near(what: str, got: float, wanted: float, margin: float) -> None:
    if not abs(got - wanted) <= margin:
        raise Failure(f"{what}: the engine gives {got}, which is not within {margin} of {wanted}")


@dataclass
class Harness:
    program: Path
    folder: Path  # The check's own, and empty at the start.
    notes: list[str] = field(default_factory=list)  # What was proved, a line each, for the summary.

    def graze(self, *arguments: str | Path, cwd: Path | None = None) -> str:
        return run(self.program, "--lang", "en", *arguments, cwd=cwd or self.folder)

    def ask(self, *arguments: str | Path) -> Any:
        """A command's answer in JSON."""
        return json.loads(self.graze(*arguments, "--json"))

    def save_scene(self, name: str, content: Mapping[str, Any]) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"format": "graze-scene", "version": 2, **content}), encoding="utf-8")
        return path

    def new_folder(self, prefix: str) -> Path:
        return Path(tempfile.mkdtemp(prefix=f"{prefix}-", dir=self.folder))


@dataclass(frozen=True)
class Engine:
    name: str
    fetch: Callable[[Path], Path]  # Given the cache, it gives what `check` needs, such as the engine's program.
    check: Callable[[Harness, Path], None]
