"""Scenes that test the exports for Phaser, LÖVE and Python alike, and what an engine must report of each.

An engine's driver loads `NAME.EXTENSION` for each scene here, and answers in JSON.
"""
import math
from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any

from harness import Failure, Harness, expect, expect_near
from pairs import CELL, KINDS, Pairs, judged, make_pairs

TEXTS = ["end", "class", "__proto__", "constructor", "a \"b\" 'c'", "]] ]=] --[[ */", "back\\slash\\",
         "line\nbreak\r\t", "nul\x001\x1a\x7f", "需要钥匙 café 🗡\u2028", '""" {0} %s ${x}',
         "define(function() end)"]
DATA: dict[str, Any] = {"damage": 12, "share": -1.5e-3,
                        "on": True, "off": False, "list": [1, ["two"], {"three": 3}]}
TICKS = (1, 2, 3, 5, 6, 8, 9, 11, 12, 14, 15, 17, 18, 20, 21, 24, 27, 30, 33, 36, 41, 47, 53, 59, 60, 67, 90, 200)
SUFFIXES = {"phaser": ".json", "lua": ".lua", "python": ".py"}
FLOOR = 200  # The y of the floors' tops.
BOX = 20  # The side of what falls on them.
TILE = 16
WALL = 40 * TILE  # The x at which the level's floor ends.
RUNNERS = 8  # Of each kind, which meet the tiles at different points of a step.


def export(harness: Harness, scene: Path, format_id: str) -> Path:
    path = scene.with_suffix(SUFFIXES[format_id])
    harness.graze("convert", scene, path, "--format", format_id)
    return path


def all_pairs(harness: Harness) -> Pairs:
    return make_pairs(harness, "pairs.graze", (*KINDS, "polyline"))


def layer_pairs(harness: Harness) -> Pairs:
    """Two overlapping squares for each two layers. Some of those are areas, and some pairs are ignored."""
    layers = {"default": {}, "hit": {}, "hurt": {"number": 9}, "coin": {"body": "area"}, "wall": {"number": 16}}
    assets = {name: {"width": 20, "height": 20, "colliders": [{"type": "rect", "layer": name}]} for name in layers}
    sprites = [{"name": f"{side}{i}", "asset": layer, "x": CELL * i + shift, "y": shift}
               for i, pair in enumerate(product(layers, repeat=2)) for side, layer, shift in zip("ab", pair, (0, 8))]
    ignore = [["hurt", "hurt"], ["hit", "hit"], ["wall", "coin"], ["default", "hurt"]]
    return judged(harness, "layers.graze", {"layers": layers, "ignore": ignore, "assets": assets, "sprites": sprites})


def touching_pairs(harness: Harness) -> Pairs:
    """Each kind of shape against a square that it touches exactly, and then 0.001 px deep, turned by right angles."""
    shapes = [{"type": "rect"}, {"type": "circle"}, {"type": "capsule", "from": [5, 10], "to": [15, 10], "radius": 5},
              {"type": "polygon", "points": [[0, 10], [10, 0], [20, 10], [10, 6]]},
              {"type": "polyline", "points": [[0, 0], [20, 0], [20, 20]]}]
    sprites = []
    for i, (shape, rotation, depth) in enumerate(product(shapes, (0, 180), (0, 0.001))):
        sprites += [{"name": f"a{i}", "asset": {"width": 20, "height": 20, "colliders": [shape]}, "x": CELL * i,
                     "rotation": rotation},
                    {"name": f"b{i}", "asset": {"width": 20, "height": 20}, "x": CELL * i + 20 - depth, "rotation": 90}]
    return judged(harness, "touching.graze", {"sprites": sprites})


def text_scene(harness: Harness) -> Path:
    """Each text names an asset, its collider, layer, point and animation, and a posed sprite, and is in their data."""
    assets: dict[str, Any] = {}
    sprites: list[dict[str, Any]] = []
    for text in TEXTS:
        named: dict[str, Any] = {"name": text, "properties": {**DATA, text: text}}
        assets[text] = {"width": 40, "height": 40, "pivot": [10, 40], "points": [{**named, "x": 30, "y": 35}],
                        "colliders": [{**named, "type": "rect", "layer": text}],
                        "animations": [{"name": text, "first": 0, "last": 0}]}
        sprites.append({**named, "asset": text, "x": 100, "y": 200, "scale": 2, "flip_x": True, "rotation": 30,
                        "animation": {"name": text}})
    return harness.save_scene("text.graze", {"assets": assets, "sprites": sprites})


def check_text(report: Sequence[Mapping[str, Any]]) -> str:
    """For each sprite: `names`, the `data` of the sprite, its collider and its point, and where that `point` is."""
    expect("the number of sprites", len(report), len(TEXTS))
    cos, sin = math.cos(math.radians(30)), math.sin(math.radians(30))
    for text, sprite in zip(TEXTS, report):
        expect("names", sprite["names"], [text] * 6)
        expect("data", sprite["data"], [DATA | {text: text}] * 3)
        # From the pivot the point is at (20, -5); flipped and doubled, at (-40, -10).
        expect_near("a point's x", sprite["point"][0], 120 - 40 * cos + 10 * sin, 1e-6)
        expect_near("a point's y", sprite["point"][1], 280 - 40 * sin - 10 * cos, 1e-6)
    return f"{len(TEXTS)} awkward texts come through as names and as data"


def timing_scene(harness: Harness) -> Path:
    clips = [{"name": f"{direction} {repeat} from {first}", "first": first, "last": 4, "direction": direction,
              "repeat": repeat}
             for direction, repeat, first in product(("forward", "reverse", "pingpong", "pingpong_reverse"),
                                                     (0, 1, 2, 3), (1, 3, 4))]
    asset = {"width": 8, "height": 8, "frames": 5, "durations": [100, 50, 1000 / 60, 100, 35], "animations": clips,
             "colliders": []}
    sprites = [{"name": clip["name"], "asset": "clock", "animation": {"name": clip["name"]}} for clip in clips]
    return harness.save_scene("timing.graze", {"assets": {"clock": asset}, "sprites": sprites})


def check_timing(harness: Harness, scene: Path, report: Sequence[Sequence[int]]) -> str:
    """For each sprite, its frame after each of the first 200 ticks."""
    for tick in TICKS:
        sprites = harness.ask("run", scene, "--ticks", str(tick))["sprites"]
        expect("the number of sprites", len(report), len(sprites))
        for sprite, frames in zip(sprites, report):
            expect(f"the frame of “{sprite['name']}” after tick {tick}", frames[tick - 1], sprite["frame"])
    return f"{len(report)} animations show the frames of `graze run` at {len(TICKS)} moments"


def drop_scene(harness: Harness) -> Path:
    """Boxes, each over a floor of its own. A sprite's data may give it a `velocity`, in pixels a second."""
    sprites: list[dict[str, Any]] = []

    def lane(name: str, floor: Mapping[str, Any], box: Mapping[str, Any], y: float = 100,
             velocity: tuple[float, float] = (0, 0), flipped: bool = False) -> None:
        # The post keeps the floor's body static, whatever the floor is.
        post = {"type": "rect", "x": 390, "y": 0, "width": 10, "height": 10, "layer": "ground"}
        top = {"type": "rect", "layer": "ground", **floor}
        left = 600 * len(sprites)
        sprites.append({"name": f"{name} floor", "x": left, "y": FLOOR, "flip_x": flipped,
                        "asset": {"width": 400, "height": 20, "colliders": [top, post]}})
        sprites.append({"name": name, "x": left + 100, "y": y - BOX / 2, "flip_x": flipped,
                        "properties": {"velocity": velocity},
                        "asset": {"width": BOX, "height": BOX, "colliders": [{"type": "rect", "layer": "box", **box}]}})

    arch = [[0, 0], [20, 0], [20, 20], [15, 20], [15, 8], [6, 8], [6, 20], [0, 20]]
    upright = {"layer": "walker"}  # In Matter, what can turn does not come to rest on a line.
    lane("solid", {}, {"density": 1.5})
    lane("heavy", {}, {"density": 4})
    lane("flipped", {}, {"type": "polygon", "points": arch}, flipped=True)
    lane("capsule", {}, {"type": "capsule", "from": [2, 14], "to": [18, 14], "radius": 6})
    lane("line", {"type": "polyline", "points": [[0, 5], [50, 0], [50.01, 0], [380, 0]]}, upright, y=170)
    lane("loop", {"type": "polyline", "points": [[0, 20], [380, 20], [380, 0], [0, 0], [0, 20]]}, upright, y=170)
    lane("sliver", {"type": "polygon", "points": [[0, 0], [380, 0], [380, 0.02], [0, 0.02]]}, upright, y=170)
    lane("sensor", {"layer": "zone"}, {})
    lane("ignored", {"layer": "ghost"}, {})
    lane("bouncy", {"restitution": 0.9}, {"type": "circle", "restitution": 0.9})
    lane("ball", {}, {"type": "circle", "restitution": 0.9})
    lane("dull", {"restitution": 0}, {"restitution": 0})
    lane("ice", {"friction": 0}, {"friction": 0.8}, y=FLOOR - BOX / 2, velocity=(150, 0))
    lane("rough", {"friction": 0.8}, {"friction": 0.8}, y=FLOOR - BOX / 2, velocity=(150, 0))
    lane("jumping", {"one_way": True}, {}, y=260, velocity=(0, -500))
    lane("halfway", {"one_way": True}, {}, y=260, velocity=(0, -365))
    lane("landing", {"type": "polyline", "points": [[0, 0], [380, 0]], "one_way": True}, upright, y=230,
         velocity=(0, -400))
    lane("bumping", {}, {}, y=260, velocity=(0, -500))
    layers = {"ground": {"body": "static"}, "ghost": {"body": "static"}, "zone": {"body": "area"},
              "box": {"body": "rigid"}, "walker": {"body": "character"}}
    return harness.save_scene("drops.graze", {"layers": layers, "ignore": [["box", "ghost"]], "sprites": sprites})


def check_drops(report: Mapping[str, Any]) -> str:
    """By name, each sprite's `path` over 90 steps of 1/60 s at 1000 px/s², and its `mass` with lengths in pixels."""
    def end(name: str) -> tuple[float, float]:
        (start, _), *_, (x, y) = report[name]["path"]
        return x - start, y

    def demand(what: str, holds: bool) -> None:
        if not holds:
            raise Failure(f"it is not so that {what}")

    rest = FLOOR - BOX / 2
    for name in ("solid", "flipped", "capsule", "line", "loop", "sliver", "ice", "rough", "jumping", "landing"):
        expect_near(f"where the box “{name}” comes to rest", end(name)[1], rest, 1)
    for name in ("sensor", "ignored", "halfway", "bumping"):
        demand(f"the box “{name}” falls out of sight", end(name)[1] > FLOOR + 100)
    for name, bounces in (("bouncy", True), ("ball", True), ("dull", False), ("solid", False)):
        heights = [y for _, y in report[name]["path"]]
        landing = next(step for step, y in enumerate(heights) if y > rest - 8)
        demand(f"“{name}” bounces as its restitution says", (min(heights[landing:]) < rest - 25) == bounces)
    demand("a box slides on ice, and stops on rough ground", end("ice")[0] > 120 and end("rough")[0] < 40)
    expect_near("a light box's mass", report["solid"]["mass"], 1.5 * BOX * BOX, 0.01)
    expect_near("a heavy box's mass", report["heavy"]["mass"], 4 * BOX * BOX, 0.01)
    return "dropped boxes obey sensors, filters, one-way, density, friction and restitution"


def export_level(harness: Harness, format_id: str, icy: bool = False) -> list[Path]:
    """`level`, the outlines of a tiled floor that ends in a wall, and apart from it `runners`, to be dropped there.
    In an `icy` one, every other column has a friction of its own."""
    cells = [(column, row) for column in range(WALL // TILE + 3) for row in range(-12, 2)
             if row >= 0 or column >= WALL // TILE]
    tile = {"width": TILE, "height": TILE}
    tiles = harness.save_scene("tiles.graze", {
        "world": {"width": WALL + 100, "height": FLOOR + 100},
        "assets": {"rock": tile, "ice": {**tile, "colliders": [{"type": "rect", "friction": 0.01}]}},
        "sprites": [{"name": f"{x},{y}", "asset": "ice" if icy and x % 2 else "rock", "x": TILE * x,
                     "y": FLOOR + TILE * y} for x, y in cells]})
    level = harness.folder / f"level{SUFFIXES[format_id]}"
    harness.graze("level", tiles, "-o", level, "--format", format_id)

    sprites = [{"name": f"{kind} {i}", "asset": "box", "x": x, "y": y, "properties": {"velocity": velocity}}
               for i in range(RUNNERS)
               for kind, x, y, velocity in (("slide", 30 + 3 * i, FLOOR - BOX, (60 + 40 * i, 0)),
                                            ("fall", 100, 40 + 3 * i, (0, 800)),
                                            ("ram", WALL - 200 + 3 * i, FLOOR - BOX, (900, 0)))]
    box = {"width": BOX, "height": BOX, "colliders": [{"type": "rect", "layer": "box", "friction": 0}]}
    runners = harness.save_scene("runners.graze", {
        "layers": {"box": {"number": 5, "body": "character"}}, "ignore": [["box", "box"]], "assets": {"box": box},
        "sprites": sprites})
    return [level, export(harness, runners, format_id)]


def check_level(report: Mapping[str, Any]) -> str:
    """As for the drops."""
    for i in range(RUNNERS):
        path = report[f"slide {i}"]["path"]
        steps = [after[0] - before[0] for before, after in zip(path, path[1:])]
        # Matter's air takes 1% of the speed on each step.
        if not all(after > 0.98 * before > 0 for before, after in zip(steps, steps[1:])):
            raise Failure(f"the box “slide {i}” catches on the floor")
        for kind in ("slide", "fall", "ram"):
            expect_near(f"the height of the box “{kind} {i}”", report[f"{kind} {i}"]["path"][-1][1], FLOOR - BOX / 2, 1)
        if not WALL - 2 * BOX < max(x for x, _ in report[f"ram {i}"]["path"]) < WALL + BOX:
            raise Failure(f"the wall does not stop the box “ram {i}”")
    return "boxes slide over a level's outlines without catching, and fast ones do not go through"


def changing_scene(harness: Harness) -> Path:
    """A character with a body on two of its three frames, and another sensor on each."""
    colliders = [{"type": "rect", "name": "body", "layer": "feet", "frames": [0, 1]},
                 *({"type": "circle", "name": f"blow {i}", "layer": "hit", "frames": [i]} for i in range(3))]
    return harness.save_scene("changes.graze", {"layers": {"feet": {"body": "character"}}, "sprites": [
        {"name": "hero", "asset": {"width": 20, "height": 40, "frames": 3, "colliders": colliders}}]})


def check_changes(report: Sequence[Mapping[str, Any]]) -> str:
    """After attaching frame 1, that frame flipped, frame 2 and frame 0 in turn, each with a step under torque: the
    `names` of the body's colliders, how many of its shapes were `kept`, and its `angle`."""
    expect("what a body holds as its frames change", [(sorted(step["names"]), step["kept"]) for step in report],
           [(["blow 1", "body"], 1), (["blow 1", "body"], 0), (["blow 2"], 0), (["blow 0", "body"], 0)])
    expect("a character's angle", [step["angle"] for step in report], [0] * 4)
    return "a body follows its sprite's frames, and keeps the shapes that stay"
