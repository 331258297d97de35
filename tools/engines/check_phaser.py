"""The Phaser export in Phaser's Matter, in a headless Chromium."""
import shutil
import tarfile
from pathlib import Path

import manual
import trials
from browser import report_of_page
from harness import DRIVERS, Engine, Failure, Harness, cached, download, expect_near, installed
from pairs import make_pairs

# Matter's circles are polygons up to 0.49 px inside, and the pairs are scaled by up to 1.8.
CURVES = 0.9
ROUNDING = 0.01


def fetch(cache: Path, version: str) -> Path:
    def unpack(folder: Path) -> None:
        archive = folder / download(installed("npm"), "pack", "--silent", f"phaser@{version}", cwd=folder).split()[-1]
        with tarfile.open(archive) as package:
            script = package.extractfile("package/dist/phaser.min.js")
            if script is None:
                raise Failure("Phaser's package holds no phaser.min.js")
            (folder / "phaser.js").write_bytes(script.read())
        archive.unlink()

    installed("chromium")
    return cached(cache / f"phaser-{version}", unpack) / "phaser.js"


def check(harness: Harness, phaser: Path) -> None:
    pairs, layers = trials.all_pairs(harness), trials.layer_pairs(harness)
    polygons = make_pairs(harness, "polygons.graze", ("rect", "convex", "concave"), seed=2)
    timing = trials.timing_scene(harness)
    folder = manual.follow_commands(harness, "phaser")
    for scene in (pairs.scene, polygons.scene, layers.scene, timing, trials.text_scene(harness),
                  trials.drop_scene(harness)):
        shutil.copy(trials.export(harness, scene, "phaser"), folder)
    for path in (phaser, *trials.export_level(harness, "phaser")):
        shutil.copy(path, folder)
    shutil.copytree(DRIVERS / "phaser", folder, dirs_exist_ok=True)
    one_line, *game, level = manual.snippets("phaser", "js")
    code = [*game, "function oneLine(shapes) {", one_line, "return dummy; }", "function addLevel(shapes) {", level, "}"]
    (folder / "snippet.js").write_text("\n".join(code), encoding="utf-8")

    report = report_of_page(installed("chromium"), folder)
    if "error" in report:
        raise Failure(report["error"])
    harness.notes.append(f"Phaser {report['version']}: " + pairs.compare(report["pairs"], CURVES))
    harness.notes.append("without curves and lines: " + polygons.compare(report["polygons"], ROUNDING))
    harness.notes.append("its filters: " + layers.compare(report["layers"], 0))
    expect_near("how far a body is off its art", max(report["offsets"]), 0, ROUNDING)
    harness.notes.append(f"{len(report['offsets'])} bodies sit on their art")
    harness.notes.append(trials.check_drops(report["drops"]))
    harness.notes.append(trials.check_level(report["level"]))
    harness.notes.append(trials.check_timing(harness, timing, report["timing"]))
    harness.notes.append(trials.check_text(report["text"]))
    manual.expect_output("phaser", 0, "\n".join(report["printed"]))
    harness.notes.append("the manual's code prints what it says")


ENGINE = Engine("phaser", lambda cache: fetch(cache, "4.3.0"), check)
