"""Gets Godot 4, and runs it on a project."""
import json
import os
import re
import shutil
import struct
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from harness import DRIVERS, Failure, Unavailable, cached, download, installed, run

KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
# Half of the download is graphics drivers, which nothing loads without a screen.
UNNEEDED = ("mesa-", "libllvm", "libz3", "libc-gconv")


def debian_mirror() -> str:
    sources = download(installed("apt-get"), "indextargets", "--no-release-info", "--format", "$(REPO_URI)").split()
    for source in sources:
        if source.rstrip("/").endswith("/debian"):
            return source
    raise Unavailable("no Debian mirror is among this system's apt sources")


def unpack_from_unstable(folder: Path) -> None:
    """Godot with every library that it needs, down to the loader. The system's packages and lists stay as they are."""
    apt = folder / "apt"
    for name in ("lists/partial", "archives/partial", "empty"):
        (apt / name).mkdir(parents=True)
    (apt / "status").touch()
    (apt / "sources.list").write_text(f"deb [signed-by={KEYRING}] {debian_mirror()} unstable main\n")
    settings = {"Dir::Etc::SourceList": apt / "sources.list", "Dir::Etc::SourceParts": apt / "empty",
                "Dir::State::Lists": apt / "lists", "Dir::State::status": apt / "status", "Dir::Cache": apt,
                "Dir::Cache::pkgcache": apt / "packages.bin", "APT::Update::Error-Mode": "any",
                "Acquire::IndexTargets::deb::DEP-11::DefaultEnabled": "false", "Acquire::GzipIndexes": "false",
                "Acquire::Languages": "none"}
    options = [f"--option={key}={value}" for key, value in settings.items()]
    download("apt-get", *options, "update")
    plan = download("apt-get", *options, "install", "--simulate", "--no-install-recommends", "godot")
    names = [name for name in re.findall(r"^Inst (\S+)", plan, re.MULTILINE) if not name.startswith(UNNEEDED)]
    download("apt-get", *options, "download", *names, cwd=apt / "archives")
    packages = sorted((apt / "archives").glob("*.deb"), key=lambda package: -package.stat().st_size)
    (folder / "root").mkdir()
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda package: run("dpkg-deb", "--extract", package, folder / "root"), packages))
    shutil.rmtree(apt)


def fetch(cache: Path) -> Path:
    """Debian 12 has only Godot 3."""
    return cached(cache / "godot-unstable", unpack_from_unstable) / "root"


def command_in(root: Path) -> list[str | Path]:
    loader = next(path for path in (root / "usr/lib").glob("*-linux-gnu*/ld-linux*.so*"))
    folders = [loader.parent, loader.parent / "pulseaudio", loader.parent / "libproxy", root / "usr/lib"]
    return [loader, "--library-path", os.pathsep.join(map(str, folders)), root / "usr/bin/godot"]


def write_picture(path: Path, width: int, height: int) -> None:
    """A gray PNG."""
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
                     + chunk(b"IDAT", zlib.compress((b"\0" + b"\x80" * width) * height)) + chunk(b"IEND", b""))


def run_godot(root: Path, project: Path, *arguments: str) -> str:
    """What it printed. Any error or warning is a failure."""
    log = project.parent / "godot.log"
    homes = {f"XDG_{kind}_HOME": str(project.parent / "home") for kind in ("CONFIG", "DATA", "CACHE")}
    run(*command_in(root), "--headless", "--path", project, "--log-file", log, *arguments, env=homes, timeout=200)
    text = log.read_text(encoding="utf-8", errors="replace")
    if "ERROR" in text or "WARNING" in text:
        raise Failure(f"Godot complains:\n{text[-3000:]}")
    return text


def play(root: Path, project: Path, plan: dict[str, Any]) -> tuple[Any, str]:
    """The driver's report on the plan, and what was printed."""
    shutil.copy(DRIVERS / "godot.gd", project)
    (project / "plan.json").write_text(json.dumps(plan), encoding="utf-8")
    run_godot(root, project, "--import")
    printed = run_godot(root, project, "--fixed-fps", "60", "--quit-after", "20000", "--script", "godot.gd")
    # Godot leaves control characters in its JSON unescaped.
    return json.loads((project / "report.json").read_text(encoding="utf-8"), strict=False), printed
