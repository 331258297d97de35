"""Godot 4: verdicts, the manual's scripts, a duel, animations, a walk across a level, rigid bodies and users' text."""
from collections.abc import Callable
from pathlib import Path
from typing import Any

from godot_project import fetch, play, write_picture
from harness import Engine, Failure, Harness, expect, expect_near
from manual import follow_commands, snippets
from pairs import KINDS, make_pairs

# What the driver is to do, and the check of its report, which gives a line for the summary.
Part = tuple[Any, Callable[[Any], str]]

PROJECT = """config_version=5

[layer_names]

2d_physics/layer_1="default"
2d_physics/layer_3="body"
2d_physics/layer_6="hurt"
2d_physics/layer_9="hit"
"""

IGNORE = [["hurt", "hurt"], ["hit", "hit"], ["hit", "body"], ["hit", "default"]]
DAMAGE = {2: 3, 3: 8, 4: 8}
TIPS = {2: [14, -22], 3: [26, -14]}
SWORDS: dict[int, dict[str, Any]] = {2: {"x": 18, "y": 6, "width": 14, "height": 4, "rotation": -30},
                                     3: {"x": 20, "y": 15, "width": 24, "height": 5},
                                     4: {"x": 24, "y": 24, "width": 9, "height": 3, "rotation": 20}}
HERO = {
    "image": "sheet.png", "width": 32, "height": 32, "frames": 6, "pivot": [16, 32],
    "durations": [100, 70, 50, 125, 40, 200],
    "animations": [{"name": "slash", "first": 1, "last": 5, "repeat": 1}, {"name": "idle", "first": 0, "last": 0}],
    "points": [{"name": "tip", "x": x + 16, "y": y + 32, "frames": [frame]} for frame, (x, y) in TIPS.items()],
    "colliders": [
        {"type": "rect", "x": 11, "y": 8, "width": 10, "height": 24, "layer": "body"},
        {"type": "capsule", "from": [16, 10], "to": [16, 26], "radius": 5, "layer": "hurt"},
        *({"type": "rect", "name": "sword", "layer": "hit", "frames": [frame], "properties": {"damage": DAMAGE[frame]},
           **box} for frame, box in SWORDS.items())]}
ENEMY = {"width": 24, "height": 28, "pivot": [8, 28], "colliders": [
    {"type": "polygon", "points": [[2, 28], [4, 2], [12, 2], [10, 12], [22, 16], [20, 28]], "layer": "hurt"}]}

# 1 is a block, 2 and 3 are slopes, and 4 is a one-way platform: one to jump onto, and one to walk through.
CELLS = [[int(cell) for cell in row] for row in (
    "10000000000000000001",
    "10000000000000000001",
    "14400000000000000001",
    "10000000211300000001",
    "10000002111130004401",
    "11111111111111111111")]
TILES = """<tileset name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/>
<tile id="0"><objectgroup><object x="0" y="0" width="16" height="16"/></objectgroup></tile>
<tile id="1"><objectgroup><object x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
<tile id="2"><objectgroup><object x="0" y="0"><polygon points="0,0 16,16 0,16"/></object></objectgroup></tile>
<tile id="3"><objectgroup><object x="0" y="0" width="16" height="4">
<properties><property name="one_way" type="bool" value="true"/></properties></object></objectgroup></tile></tileset>"""


def pairs_part(harness: Harness) -> Part:
    pairs = make_pairs(harness, kinds=(*KINDS, "polyline"))
    harness.graze("convert", pairs.scene, "pairs.tscn")
    return "res://pairs.tscn", lambda hits: pairs.compare(hits, 0.005)


def duel_part(harness: Harness) -> Part:
    """The two are exported apart, so only the project's names can make their layers agree."""
    for name, asset, target in (("hero", HERO, "hero.tscn"), ("enemy", ENEMY, "foes/enemy.tscn")):
        scene = harness.save_scene(f"{name}.graze", {"ignore": IGNORE, "assets": {name: asset}, "sprites": []})
        (harness.folder / target).parent.mkdir(exist_ok=True)
        harness.graze("convert", scene, target, "--asset", name)
    both = harness.save_scene("duel.graze", {"ignore": IGNORE, "sprites": [
        {"name": "hero", "asset": HERO}, {"name": "enemy", "asset": ENEMY, "y": 4, "flip_x": True}]})
    slash = harness.ask("reach", both, "hero", "enemy")["moves"][0]
    ranges = {each["frame"]: each["ranges"] for each in slash["frames"]}
    ends = [end for stretches in ranges.values() for stretch in stretches for end in stretch]
    distances = [x + 0.37 for x in range(-12, 52, 4)] + [end + side for end in ends for side in (-0.02, 0.02)]

    def check(bouts: Any) -> str:
        for distance, bout in zip(distances, bouts, strict=True):
            frames = [tick["frame"] for tick in bout["ticks"]]
            expect("the frames of the slash", sorted(set(frames) - {0}), [1, 2, 3, 4, 5])
            lands = [any(low < distance < high for low, high in ranges.get(frame, [])) for frame in frames]
            expect(f"the ticks that hit at {distance} px", [tick["hit"] for tick in bout["ticks"]], lands)
            expect(f"how often area_entered comes at {distance} px", bout["landed"],
                   sum(now and not before for before, now in zip([False, *lands], lands)))
            expect("whether the sword is off in mid-swing, and after a cancel", bout["off"], [False, True])
            for frame, tick in zip(frames, bout["ticks"]):
                if frame in DAMAGE:
                    expect(f"the sword's data on frame {frame}", tick["data"], {"damage": DAMAGE[frame]})
                expect(f"the tip on frame {frame}", tick["tip"][:2] if tick["tip"][2] else None, TIPS.get(frame))
        landed = sum(bout["landed"] > 0 for bout in bouts)
        if not 0 < landed < len(bouts):
            raise Failure(f"the sword lands in {landed} of {len(bouts)} bouts, which proves nothing")
        return f"a duel of two exports agrees with reach on every tick at {len(bouts)} distances; {landed} land"

    return distances, check


def timing_part(harness: Harness) -> Part:
    ticks = 48
    clips = [{"name": f"{direction} {repeat}", "first": 1, "last": 4, "direction": direction, "repeat": repeat}
             for direction in ("forward", "reverse", "pingpong", "pingpong_reverse") for repeat in (0, 1, 2)]
    asset = {**HERO, "animations": clips, "colliders": []}
    plays = [{"name": clip["name"]} for clip in clips] + [{"first": 1, "last": 5, "step": -2, "ticks": 7}]
    scene = harness.save_scene("timing.graze", {"assets": {"mime": asset}, "sprites": [
        {"name": f"mime {i}", "asset": "mime", "frame": 3, "animation": each} for i, each in enumerate(plays)]})
    harness.graze("convert", scene, "timing.tscn")
    ours = [harness.ask("run", scene, "--ticks", str(tick + 1))["sprites"] for tick in range(ticks)]

    def check(frames: Any) -> str:
        for i, each in enumerate(plays):
            expect(f"the frames of {each}", frames[f"mime {i}"], [sprites[i]["frame"] for sprites in ours])
        return f"{len(plays)} animations show the frames that play does, on each of {ticks} ticks"

    return ticks, check


def walk_part(harness: Harness) -> Part:
    write_picture(harness.folder / "tiles.png", 64, 16)
    (harness.folder / "tiles.tsx").write_text(TILES)
    data = ",".join(str(cell) for row in CELLS for cell in row)
    (harness.folder / "level.tmx").write_text(
        f'<map width="20" height="{len(CELLS)}" tilewidth="16" tileheight="16"><tileset firstgid="1" '
        f'source="tiles.tsx"/><layer name="Ground"><data encoding="csv">{data}</data></layer></map>')
    harness.graze("convert", "level.tmx", "level.tscn")
    harness.graze("level", "level.tmx", "-o", "outlines.tscn")
    harness.graze("convert", "tiles.tsx", "tiles.tres")
    ground = [[16, 0], [16, 80], [112, 80], [144, 48], [176, 48], [208, 80], [304, 80], [304, 0]]
    lines = [{"type": "polyline", "points": ground},
             {"type": "polyline", "points": [[16, 32], [48, 32]], "one_way": True}]
    harness.graze("convert", harness.save_scene("lines.graze", {"sprites": [
        {"name": "ground", "asset": {"width": 320, "height": 96, "colliders": lines}}]}), "lines.tscn")
    (harness.folder / "walker.gd").write_text(snippets("godot", "gdscript")[1])
    levels = ["res://level.tscn", "res://outlines.tscn", "res://lines.tscn", "res://tiles.tres"]

    def check(trails: Any) -> str:
        for level, trail in zip(levels, trails, strict=True):
            for stop, (x, y, facing) in zip(trail["stops"], ((299, 80, 1), (21, 80, -1), (21, 32, -1)), strict=True):
                expect_near(f"x in {level}", stop[0], x, 0.2)
                expect_near(f"y in {level}", stop[1], y, 0.2)
                expect(f"standing and facing in {level}", stop[2:], [True, facing])
            expect_near(f"the top of the hill in {level}", trail["highest"], 48, 4)
        return "a character crosses a level as instances, outlines, polylines and a TileMapLayer, one-way included"

    return {"levels": levels, "cells": CELLS, "start": [60, 70], "jump": 340, "script": "res://walker.gd"}, check


def drop_part(harness: Harness) -> Part:
    """Rigid bodies fall onto one-way shelves, which must hold them however the sprite is turned."""
    def crate(restitution: float) -> dict[str, Any]:
        return {"width": 20, "height": 20, "pivot": [10, 0], "colliders": [
            {"type": "rect", "layer": "body", "density": 50, "friction": 0.25, "restitution": restitution}]}

    poses: list[dict[str, Any]] = [{}, {"flip_y": True}, {"rotation": 180}, {"rotation": 90, "flip_x": True}]
    sprites = [{"name": f"shelf {i}", "asset": "shelf", "x": 200 * i, "y": 100, **pose} for i, pose in enumerate(poses)]
    sprites += [{"name": f"crate {i}", "asset": "crate", "x": 200 * i + 20, "y": 40, "scale": 2, "flip_y": i == 1}
                for i in range(len(poses))]
    sprites += [{"name": "wire", "asset": "wire", "x": 1000, "y": 100},
                {"name": "ball", "asset": crate(0.8), "x": 1030},
                {"name": "roof", "asset": "wire", "x": 1200, "y": 100},
                {"name": "riser", "asset": "crate", "x": 1230, "y": 130, "properties": {"velocity": [0, -450]}},
                {"name": "rink", "asset": "rink", "x": 2000, "y": 100},
                {"name": "hammer", "asset": "hammer", "x": 4000, "flip_x": True}]
    sprites += [{"name": name, "asset": "crate", "x": x, "y": 80, "properties": {"velocity": [100, 0]}}
                for name, x in (("on rock", 2000), ("on ice", 2500))]
    rink = {"width": 1000, "height": 20, "colliders": [
        {"type": "rect", "width": 500, "layer": "ground"},
        {"type": "rect", "x": 500, "width": 500, "layer": "ground", "friction": 0}]}
    hammer = {"width": 40, "height": 20, "pivot": [0, 20], "colliders": [
        {"type": "polygon", "points": [[0, 0], [20, 0], [20, 20], [0, 20]], "layer": "body", "density": 1},
        {"type": "rect", "x": 20, "width": 20, "layer": "body", "density": 3}]}
    harness.graze("convert", harness.save_scene("drop.graze", {
        "layers": {"body": {"body": "rigid"}}, "sprites": sprites, "assets": {
            "rink": rink, "hammer": hammer,
            "crate": crate(0), "shelf": {"width": 80, "height": 80, "colliders": [{"type": "rect", "one_way": True}]},
            "wire": {"width": 80, "height": 8, "colliders": [
                {"type": "polyline", "points": [[0, 0], [80, 0]], "one_way": True}]}}}), "drop.tscn")

    def check(bodies: Any) -> str:
        for i in range(len(poses)):
            body = bodies[f"crate {i}"]
            expect_near(f"where crate {i} rests", body["y"], 100 if i == 1 else 60, 1)
            expect_near("a crate's mass", body["mass"], 50 * 0.4 * 0.4, 1e-4)
            expect("a crate's friction", body["friction"], 0.25)
        expect_near("the speed of a bounce", bodies["ball"]["rises"], 0.8 * (2 * 980 * 80) ** 0.5, 25)
        expect_near("where a crate rests that rose through a one-way line", bodies["riser"]["y"], 80, 1)
        expect_near("the speed left on rock", bodies["on rock"]["speed"], 0, 1)
        expect_near("the speed left on ice, after 3 s of Godot's damping", bodies["on ice"]["speed"], 74, 1)
        expect("the center of mass of a flipped hammer", bodies["hammer"]["center"], [-25, -10])
        return "posed rigid bodies have their mass, friction and bounce, and rest on one-way shapes and lines"

    return "res://drop.tscn", check


def text_part(harness: Harness) -> Part:
    names = ['门 "a"', "../x:y%z", "]\n[node name=\"x\"]", "back\\slash \\u0041", "😀 café", "Sprite", "con"]
    data: dict[str, Any] = {"提示": "需要钥匙 café 😀", "odd": ["\r\n\t\"\\", "\ufeffx", "\u2028\x01", ""],
                            "deep": {"": [None, True]}, "numbers": [2**63 - 1, -2**63, 0.1, 1e300, -5e-8]}
    sprites = [{"name": name, "properties": {**data, "huge": 2**70}, "asset": {
        "image": "sheet.png", "width": 32, "height": 32, "frames": 2,
        "animations": [{"name": "RESET", "first": 1, "last": 1}, {"name": name, "first": 1, "last": 1}],
        "points": [{"name": name, "x": 1, "y": 1, "frames": [1]}],
        "colliders": [{"type": "circle", "name": name, "layer": name, "frames": [1]}]}} for name in names]
    harness.graze("convert", harness.save_scene("text.graze", {"sprites": sprites}), "文 字.tscn")

    def check(report: Any) -> str:
        for name, sprite in zip(names, report, strict=True):
            expect("a name", sprite["name"], name)
            expect("the data", sprite["properties"], {**data, "huge": str(2**70)})
            expect(f"whether each of {sprite['animations']} enables the box", sprite["switched"],
                   [animation != "RESET" for animation in sprite["animations"]])
            expect("the number of animations, and the filter", [len(sprite["animations"]), sprite["filter"]], [3, 1])
        return "names and data stay as they were written"

    return "res://文 字.tscn", check


def check_all(outer: Harness, root: Path) -> None:
    harness = Harness(outer.program, follow_commands(outer, "godot"))
    (harness.folder / "project.godot").write_text(PROJECT)
    (harness.folder / "first_hit.gd").write_text(snippets("godot", "gdscript")[0])
    write_picture(harness.folder / "sheet.png", 192, 32)
    parts = {"pairs": pairs_part(harness), "duel": duel_part(harness), "timing": timing_part(harness),
             "walk": walk_part(harness), "drop": drop_part(harness), "text": text_part(harness)}
    plan = {"manual": "res://first_hit.gd", **{name: part[0] for name, part in parts.items()}}
    report, printed = play(root, harness.folder, plan)
    outer.notes.append(f"Godot {report['version']} loads all without an error or a warning")
    expect("what the manual's script prints", [line for line in printed.splitlines() if "punch" in line],
           ["The punch lands on frame 4"])
    for name, (_, check) in parts.items():
        outer.notes.append(check(report[name]))


ENGINE = Engine("godot", fetch, check_all)
