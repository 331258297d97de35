#!/usr/bin/env python3
"""Unpacks the zip for Windows or the portable folder under a Chinese name with spaces, and tries it there.

The commands run, and the editor is worked in a real window on a private X server. The zip runs under wine.
With the folder ../shared beside the checkout, the conformance cases run as well.
"""
from __future__ import annotations

import argparse
import json
import os
import shlex
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

HERE = Path(__file__).resolve().parent
SCENE, ART = "我的 场景.graze", "图 片.png"


def expect(holds: object, what: str) -> None:
    if not holds:
        raise SystemExit(f"check.py: failed: {what}")
    print(f"  {what}", flush=True)


def eventually(holds: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + 60
    while not (held := holds()) and time.monotonic() < deadline:
        time.sleep(0.3)
    expect(held, what)


@contextmanager
def running(process: subprocess.Popen[bytes]) -> Iterator[subprocess.Popen[bytes]]:
    try:
        yield process
    finally:
        process.kill()
        process.wait()


class Package:
    def __init__(self, archive: Path, scratch: Path, root: Path | None):
        self.is_windows = archive.suffix == ".zip"
        self.work = scratch / "我的 游戏"
        self.work.mkdir()
        shutil.unpack_archive(archive, scratch / "程序 文件")
        self.folder = next((scratch / "程序 文件").iterdir())
        self.environment = {"PATH": "/usr/sbin:/usr/bin:/bin", "HOME": str(scratch)}
        if self.is_windows:
            self.environment |= {"LANG": "C.UTF-8", "WINEDEBUG": "-all",
                                 "WINEDLLOVERRIDES": "winemenubuilder.exe,winedbg.exe,mscoree,mshtml=",
                                 "WINEPREFIX": str(scratch / "wine")}
            self.command = ["wine", str(self.folder / "graze.com")]
            self.editor = ["wine", str(self.folder / "graze.exe")]
        elif root:
            home, work, folder = (Path("/", path.relative_to(root)) for path in (scratch, self.work, self.folder))
            self.environment["HOME"] = str(home)
            self.command = self.editor = ["chroot", str(root), "env", f"--chdir={work}", str(folder / "graze")]
        else:
            self.command = self.editor = [str(self.folder / "graze")]

    def call(self, *words: str) -> tuple[int, str]:
        """The status, and both outputs, which must be UTF-8."""
        done = subprocess.run(words, cwd=self.work, env=self.environment, stdin=subprocess.DEVNULL,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=120, check=False)
        return done.returncode, done.stdout.decode()

    def graze(self, *words: str) -> tuple[int, str]:
        return self.call(*self.command, *words)

    def start(self, *words: str) -> subprocess.Popen[bytes]:
        return subprocess.Popen(words, cwd=self.work, env=self.environment, stdin=subprocess.DEVNULL,
                                stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def paint(self, color: str, name: str = ART) -> None:
        subprocess.run(["convert", "-size", "600x400", f"xc:{color}", self.work / name], check=True)

    def write_scene(self, name: str, art: str) -> None:
        scene = {"format": "graze-scene", "version": 1, "world": {"width": 600, "height": 400},
                 "sprites": [{"name": "勇者", "asset": {"image": art}, "x": 0, "y": 0}]}
        (self.work / name).write_text(json.dumps(scene), "utf-8")


def check_commands(package: Package) -> None:
    shutil.copytree(package.folder / "examples", package.work / "课程")
    example = "课程/first-steps.graze"
    for language, words in (("en", "Exact shapes"), ("zh_CN", "精确形状"), ("zh_TW", "精確形狀")):
        status, answer = package.graze("check", example, "--method", "shape", "--lang", language)
        expect(status == 0 and words in answer and "\r" not in answer, f"a command answers in {language}")
    status, answer = package.graze("check", "没有 😀.graze")
    expect(status == 2 and "没有 😀.graze" in answer, "a missing file is named, with status 2")
    for suffix in ("png", "jpg", "gif", "webp", "bmp", "tga"):
        package.paint("red", f"图.{suffix}")
        package.write_scene("图.graze", f"图.{suffix}")
        expect(package.graze("check", "图.graze", "--method", "pixel")[0] == 0, f"{suffix} is read")
    for name in ("副 本.graze", "副 本.graze", "画 面.png", "画 面.svg"):
        status, _ = package.graze("convert" if name.endswith(".graze") else "render", example, name)
        expect(status == 0 and (package.work / name).stat().st_size > 0, f"{name} is written")
    expect(package.graze("convert", "图.graze", "图.tga")[0] == 2, "a scene's own art is not written over")


def check_windows(package: Package) -> None:
    for name, subsystem, kind in (("graze.exe", 2, "no"), ("graze.com", 3, "a")):
        program = (package.folder / name).read_bytes()
        header = struct.unpack_from("<I", program, 0x3C)[0]
        expect(struct.unpack_from("<H", program, header + 92)[0] == subsystem, f"{name} has {kind} console")
    expect(package.call(*package.editor, "--version")[1].startswith("graze "), "graze.exe prints to a pipe")
    share = Path(package.environment["WINEPREFIX"], "dosdevices/unc/server/share")
    share.parent.mkdir(parents=True)
    share.symlink_to(package.work)
    status, _ = package.graze("convert", r"\\server\share\图.graze", r"\\server\share\课程\网络.graze")
    expect(status == 0 and '"../图.tga"' in (package.work / "课程/网络.graze").read_text("utf-8"),
           "a scene on a network share is read and saved")


def check_judge(package: Package) -> None:
    compiler = "x86_64-w64-mingw32-gcc-posix" if package.is_windows else "gcc"
    subprocess.run([compiler, "-static", HERE / "learner.c", "-o", package.work / "learner.exe"], check=True)
    for mode, wanted, words in (("right", 0, ""), ("wrong", 1, ""), ("crash", 2, "crashed"),
                                ("deaf", 2, "did not read"), ("hang", 2, "hangs")):
        status, answer = package.graze("judge", "--problem", "circle-circle", "--fail-on-wrong", "--lang", "en",
                                       "--timeout", "5", "--", "./learner.exe", mode)
        expect(status == wanted and words in answer, f"judge tells the program that is {mode}")
    beats = (package.work / "beats.txt").read_text()
    time.sleep(1)
    expect((package.work / "beats.txt").read_text() == beats, "what that program started has ended with it")


def check_conformance(package: Package, cases: Path) -> None:
    shutil.copytree(cases, package.work / "用 例")
    program = package.work / "program"
    settings = [f"{name}={value}" for name, value in package.environment.items()]
    program.write_text(f'#!/bin/sh\nexec env -i {shlex.join(settings + package.command)} "$@"\n', "utf-8")
    program.chmod(0o755)
    groups = sorted(str(path.parent.relative_to(cases)) for path in cases.rglob("cases.json"))
    done = subprocess.run([sys.executable, package.work / "用 例/run", "--program", program, *groups],
                          env=os.environ | {"TMPDIR": str(package.work)}, check=False)
    expect(done.returncode == 0, "the conformance cases pass")


def check_window(package: Package, pictures: Path | None) -> None:
    def xdotool(words: str) -> str:
        return package.call("xdotool", *words.split())[1]

    def shows(*color: int) -> bool:
        seen = package.call("import", "-window", "root", "-crop", "1x1+640+330", "-format",
                            "%[fx:round(r)] %[fx:round(g)] %[fx:round(b)]", "info:")[1]
        return seen.split() == [str(channel) for channel in color]

    def title() -> str:
        return xdotool("getactivewindow getwindowname")

    def drag() -> None:
        xdotool("mousemove 600 360 sleep 0.5 mousedown 1 sleep 0.3 mousemove 615 360 sleep 0.3 mousemove 630 360 "
                "sleep 0.3 mouseup 1")
        eventually(lambda: "*" in title(), "a drag changes the scene")

    def saved_x() -> float:
        return float(json.loads((package.work / SCENE).read_text("utf-8"))["sprites"][0].get("x", 0))

    def save() -> None:
        before = saved_x()
        xdotool("key ctrl+s")
        eventually(lambda: saved_x() > before and "*" not in title(), "the drag is saved")

    def photograph(name: str) -> None:
        if pictures:
            package.call("import", "-window", "root", str(pictures.resolve() / f"{name}.png"))

    package.paint("lime")
    package.write_scene(SCENE, ART)
    with running(package.start(*package.editor, SCENE, "--lang", "en")):
        eventually(lambda: "我的 场景" in title() and shows(0, 1, 0), "the editor shows the scene")
        drag()
        save()
        package.paint("blue")
        eventually(lambda: shows(0, 0, 1), "changed art is followed")
        photograph("en")
        drag()
        time.sleep(4)  # For the copy to be written, before the editor is killed.
    with running(package.start(*package.editor, SCENE, "--lang", "zh_CN")) as editor:
        eventually(lambda: "Graze" in title() and "我的 场景" not in title(), "the editor starts again")
        time.sleep(3)
        photograph("recovery")
        xdotool("key Return")
        eventually(lambda: "*" in title(), "the lost work is restored")
        save()
        photograph("zh_CN")
        xdotool("key ctrl+shift+s")
        eventually(lambda: "另存为" in title(), "a file dialog opens")
        xdotool("sleep 1 key Home shift+End type copy.graze")
        xdotool("key Return")
        eventually((package.work / "copy.graze").exists, "a copy is saved")
        # Wine does not give the focus back after a file dialog.
        xdotool("sleep 1 mousemove 1200 300 click 1 sleep 1 key ctrl+q")
        eventually(lambda: editor.poll() == 0, "the editor quits")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--root", type=Path, help="a minimal system to try the portable folder in; needs root")
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots")
    options = parser.parse_args()
    root = options.root and options.root.resolve()
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory(dir=root and root / "tmp"))
        package = Package(options.archive, Path(scratch), root)
        server = stack.enter_context(subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1366x768x24"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
        stack.callback(server.terminate)
        assert server.stdout
        package.environment["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        stack.enter_context(running(package.start("openbox")))
        if package.is_windows:
            start_wine(package, stack)
        check_commands(package)
        if package.is_windows:
            check_windows(package)
        check_judge(package)
        check_window(package, options.pictures)
        cases = HERE.parents[2] / "shared/conformance"
        if cases.is_dir() and not root:
            check_conformance(package, cases)
        else:
            print("  skipped: the conformance cases need ../shared, and do not run with --root")
    print(f"The package works: {options.archive}")


def start_wine(package: Package, stack: ExitStack) -> None:
    """Its services stay up, or each command would start them and hand them its output."""
    Path(package.environment["WINEPREFIX"]).mkdir()
    package.start("wineserver", "--persistent").wait()
    stack.callback(package.call, "wineserver", "--kill")
    package.start("wine", "wineboot").wait()
    package.start("wine", "winecfg", "/v", "win10").wait()


if __name__ == "__main__":
    main()
