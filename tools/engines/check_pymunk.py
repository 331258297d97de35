"""The Python module in pymunk, which Debian lacks: it comes from conda-forge, where there is a micromamba."""
import json
from pathlib import Path

import manual
import trials
from harness import DRIVERS, Engine, Harness, cached, download, installed, run

VERSION = "7.1.0"
ROUNDING = 1e-4


def fetch(cache: Path) -> Path:
    def create(folder: Path) -> None:
        download(installed("micromamba"), "create", "--yes", "--quiet", "--prefix", folder / "env",
                 "--override-channels", "--channel", "conda-forge", f"pymunk={VERSION}", "python=3.12")

    return cached(cache / f"pymunk-{VERSION}", create) / "env" / "bin" / "python"


def check(harness: Harness, python: Path) -> None:
    pairs, layers = trials.all_pairs(harness), trials.layer_pairs(harness)
    for scene in (pairs.scene, layers.scene, trials.drop_scene(harness), trials.changing_scene(harness)):
        trials.export(harness, scene, "python")
    trials.export_level(harness, "python")

    run(python, "-I", DRIVERS / "in_pymunk.py", cwd=harness.folder)
    report = json.loads((harness.folder / "report.json").read_text(encoding="utf-8"))
    harness.notes.append(f"pymunk {report['version']}: " + pairs.compare(report["pairs"], ROUNDING))
    harness.notes.append("its filters: " + layers.compare(report["layers"], 0))
    harness.notes.append(trials.check_changes(report["changes"]))
    harness.notes.append(trials.check_drops(report["drops"]))
    harness.notes.append(trials.check_level(report["level"]))

    folder = manual.follow_commands(harness, "python")
    (folder / "snippet.py").write_text(manual.snippets("python", "python")[1], encoding="utf-8")
    manual.expect_output("python", 1, run(python, "snippet.py", cwd=folder))
    harness.notes.append("the manual's code prints what it says")


ENGINE = Engine("pymunk", fetch, check)
