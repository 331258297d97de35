"""The Python module in pygame, without a window."""
import json
import shutil
from pathlib import Path

import manual
import trials
from harness import DRIVERS, Engine, Failure, Harness, Unavailable, run

# The masks have 4 of their pixels to one of ours, and pygame draws at whole ones.
MASK_MARGIN = 0.6
NO_WINDOW = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}


def fetch(cache: Path) -> Path:
    """The system's package is for the system's Python, which need not be the first on the PATH."""
    for python in filter(None, (shutil.which("python3"), shutil.which("python3", path="/usr/bin"))):
        try:
            run(python, "-c", "import importlib.util, sys; sys.exit(not importlib.util.find_spec('pygame'))")
            return Path(python)
        except Failure:
            continue
    raise Unavailable("pygame is not installed")


def check(harness: Harness, python: Path) -> None:
    pairs, layers, touching = trials.all_pairs(harness), trials.layer_pairs(harness), trials.touching_pairs(harness)
    timing = trials.timing_scene(harness)
    for scene in (pairs.scene, layers.scene, touching.scene, timing, trials.text_scene(harness)):
        trials.export(harness, scene, "python")

    report = json.loads(run(python, DRIVERS / "in_pygame.py", cwd=harness.folder, env=NO_WINDOW))
    harness.notes.append(f"pygame {report['version']}, with hits(): " + pairs.compare(report["pairs"], 0))
    harness.notes.append("with its own masks: " + pairs.compare(report["masks"], MASK_MARGIN))
    harness.notes.append("layers: " + layers.compare(report["layers"], 0))
    harness.notes.append("exact touches: " + touching.compare(report["touching"], 0))
    harness.notes.append(trials.check_timing(harness, timing, report["timing"]))
    harness.notes.append(trials.check_text(report["text"]))

    folder = manual.follow_commands(harness, "python")
    (folder / "snippet.py").write_text(manual.snippets("python", "python")[0], encoding="utf-8")
    manual.expect_output("python", 0, run(python, "snippet.py", cwd=folder, env=NO_WINDOW))
    harness.notes.append("the manual's code prints what it says")


ENGINE = Engine("pygame", fetch, check)
