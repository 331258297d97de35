"""The Lua module in LÖVE, without a window."""
import json
import shutil
from pathlib import Path
from typing import Any

import manual
import trials
from harness import DRIVERS, Engine, Harness, expect, installed, run

# Box2D 2 gives each polygon and chain a skin of 1 cm, and LÖVE has 30 px to the meter.
SKINS = 0.6
LARGE = 40_000  # Frames, each of which takes two of the 65,536 constants that LuaJIT allows a function.


def in_love(love: Path, folder: Path, *arguments: str) -> str:
    shutil.copytree(DRIVERS / "love", folder, dirs_exist_ok=True)
    return run(love, folder, *arguments, env={"XDG_DATA_HOME": str(folder)})


def check(harness: Harness, love: Path) -> None:
    pairs, layers, touching = trials.all_pairs(harness), trials.layer_pairs(harness), trials.touching_pairs(harness)
    timing = trials.timing_scene(harness)
    large = harness.save_scene("large.graze", {"sprites": [{"name": "long", "frame": LARGE - 1, "asset": {
        "width": 8, "height": 8, "frames": LARGE, "colliders": [{"type": "circle", "frames": [LARGE - 1]}]}}]})
    for scene in (pairs.scene, layers.scene, touching.scene, timing, large, trials.text_scene(harness),
                  trials.drop_scene(harness), trials.changing_scene(harness)):
        trials.export(harness, scene, "lua")
    trials.export_level(harness, "lua", icy=True)

    report: dict[str, Any] = json.loads(in_love(love, harness.folder))
    harness.notes.append(f"LÖVE {report['version']}")
    harness.notes.append("love.physics: " + pairs.compare(report["contacts"]["pairs"], SKINS))
    harness.notes.append("its filters: " + layers.compare(report["contacts"]["layers"], 0))
    harness.notes.append("hits(): " + pairs.compare(report["hits"]["pairs"], 0))
    layers.compare(report["hits"]["layers"], 0)
    touching.compare(report["hits"]["touching"], 0)
    expect("the colliders of a long asset's last frame", report["large"], 1)
    harness.notes.append(trials.check_changes(report["changes"]))
    harness.notes.append(trials.check_drops(report["drops"]))
    harness.notes.append(trials.check_level(report["level"]))
    harness.notes.append(trials.check_timing(harness, timing, report["timing"]))
    harness.notes.append(trials.check_text(report["text"]))

    folder = manual.follow_commands(harness, "love")
    for index, code in enumerate(manual.snippets("love", "lua")):
        (folder / "snippet.lua").write_text(code, encoding="utf-8")
        manual.expect_output("love", index, in_love(love, folder, "snippet"))
    harness.notes.append("the manual's code prints what it says")


ENGINE = Engine("love", lambda cache: installed("love"), check)
