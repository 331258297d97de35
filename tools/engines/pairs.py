"""A seeded scene of posed pairs of sprites, and Graze's verdict on each."""
import math
import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness import Failure, Harness

COUNT = 400
KINDS = ("rect", "circle", "capsule", "convex", "concave")
FRAMES = 3
ASSETS = 30  # For each side of a pair.
COLUMNS = 20
CELL = 400  # Pixels between pairs, so that no two pairs meet.
FAR = 20.0  # Larger gaps count as this.


@dataclass(frozen=True)
class Pair:
    a: str  # The sprites' names.
    b: str
    hit: bool
    separation: float  # The least gap between their colliders, or minus the greatest depth.
    normal: tuple[float, float]


@dataclass(frozen=True)
class Pairs:
    scene: Path
    pairs: list[Pair]  # Pair i is the sprites 2i and 2i + 1.

    def compare(self, hits: Sequence[bool], margin: float) -> str:
        """Fails where the engine differs on a pair whose gap or depth is `margin` or more. Gives a line to report."""
        if len(hits) != len(self.pairs):
            raise Failure(f"{len(hits)} verdicts for {len(self.pairs)} pairs")
        different = [pair for pair, hit in zip(self.pairs, hits) if hit != pair.hit]
        wrong = [f"{pair.a} and {pair.b} at {pair.separation:+.4f} px" for pair in different
                 if abs(pair.separation) >= margin]
        if wrong:
            raise Failure(f"{len(wrong)} pairs differ outside the margin of {margin} px: {', '.join(wrong[:10])}")
        line = f"{len(hits) - len(different)} of {len(hits)} pairs agree, with {sum(hits)} hits"
        if different:
            worst = max(abs(pair.separation) for pair in different)
            line += f"; the others are within {worst:.3f} px of touching, and {margin} is allowed"
        return line


def ring(rng: random.Random, x: float, y: float, radii: list[float]) -> list[list[float]]:
    """Points around (x, y), in either winding."""
    start = rng.uniform(0, math.tau)
    way = rng.choice((1, -1))
    angles = [start + way * math.tau * (i + rng.uniform(-0.2, 0.2)) / len(radii) for i in range(len(radii))]
    return [[round(x + r * math.cos(angle), 2), round(y + r * math.sin(angle), 2)] for r, angle in zip(radii, angles)]


def random_collider(rng: random.Random, kind: str, width: int, height: int) -> dict[str, Any]:
    x, y = round(rng.uniform(0.3, 0.7) * width, 2), round(rng.uniform(0.3, 0.7) * height, 2)
    size = round(rng.uniform(10, 24), 2)
    if kind == "rect":
        return {"type": "rect", "x": x - size, "y": y - size / 2, "width": 2 * size, "height": rng.randint(6, 30),
                "rotation": rng.choice((0, rng.randint(1, 179)))}
    if kind == "circle":
        return {"type": "circle", "x": x, "y": y, "radius": size}
    if kind == "capsule":
        start, end = ring(rng, x, y, [size, size])
        return {"type": "capsule", "from": start, "to": end, "radius": rng.randint(3, 12)}
    if kind == "convex":
        return {"type": "polygon", "points": ring(rng, x, y, [size] * rng.randint(3, 14))}
    if kind == "concave":
        return {"type": "polygon", "points": ring(rng, x, y, [size * 1.3, size * 0.45] * rng.randint(3, 7))}
    return {"type": "polyline", "points": ring(rng, x, y, [rng.uniform(8, 30) for _ in range(6)])[:rng.randint(2, 6)]}


def random_asset(rng: random.Random, kinds: Sequence[str], index: int) -> dict[str, Any]:
    """Each frame has a collider of its own, and some assets another on all frames."""
    width, height = rng.randint(40, 64), rng.randint(40, 64)
    colliders = [{**random_collider(rng, kinds[(index + frame) % len(kinds)], width, height), "frames": [frame]}
                 for frame in range(FRAMES)]
    if rng.random() < 0.4:
        colliders.append(random_collider(rng, rng.choice(kinds), width, height))
    pivot = rng.choice(([width / 2, height / 2], [width / 2, height], [rng.randint(0, width), rng.randint(0, height)]))
    return {"width": width, "height": height, "pivot": pivot, "frames": FRAMES, "colliders": colliders}


def random_sprite(rng: random.Random, name: str, asset: str, assets: dict[str, Any], x: float,
                  y: float) -> dict[str, Any]:
    """Its pivot lands on (x, y)."""
    scale = rng.choice((1, round(rng.uniform(0.6, 1.8), 2)))
    pivot = assets[asset]["pivot"]
    return {"name": name, "asset": asset, "x": x - scale * pivot[0], "y": y - scale * pivot[1], "scale": scale,
            "rotation": rng.choice((0, 90 * rng.randint(1, 3), rng.uniform(-180, 180), rng.uniform(-180, 180))),
            "flip_x": rng.random() < 0.4, "flip_y": rng.random() < 0.25, "frame": rng.randrange(FRAMES)}


def judged(harness: Harness, name: str, content: dict[str, Any]) -> Pairs:
    """Saves a scene whose sprites are a0, b0, a1, b1 and so on, and asks Graze about each pair."""
    scene = harness.save_scene(name, content)
    pairs = {f"a{i}": Pair(f"a{i}", f"b{i}", False, FAR, (1, 0)) for i in range(len(content["sprites"]) // 2)}
    for contact in harness.ask("check", scene, "--margin", str(FAR))["contacts"]:
        pair = pairs.get(contact["a"])
        if pair is None or pair.b != contact["b"]:
            raise Failure(f"{contact['a']} and {contact['b']} of different pairs meet")
        separation = -contact["depth"] if contact["hit"] else contact["gap"]
        if separation < pair.separation:
            x, y = contact["normal"]
            pairs[pair.a] = Pair(pair.a, pair.b, contact["hit"], separation, (x, y))
    return Pairs(scene, list(pairs.values()))


def make_pairs(harness: Harness, name: str = "pairs.graze", kinds: Collection[str] = KINDS, seed: int = 1) -> Pairs:
    """Every other pair is moved to within 2 px of touching, where a small fault in an export changes the verdict.

    Only a pair's first sprite has polylines, since few engines test two lines against each other.
    """
    rng = random.Random(seed)
    sides = {"a": list(kinds), "b": [kind for kind in kinds if kind != "polyline"]}
    assets = {f"{side}_asset{i}": random_asset(rng, its_kinds, i)
              for side, its_kinds in sides.items() for i in range(ASSETS)}
    sprites = []
    for i in range(COUNT):
        for side in sides:
            x, y = (CELL * (place + 0.5) + rng.uniform(-25, 25) for place in (i % COLUMNS, i // COLUMNS))
            sprites.append(random_sprite(rng, f"{side}{i}", f"{side}_asset{rng.randrange(ASSETS)}", assets, x, y))
    content = {"world": {"width": CELL * COLUMNS, "height": CELL * COUNT // COLUMNS}, "assets": assets,
               "sprites": sprites}
    for pair, sprite in list(zip(judged(harness, name, content).pairs, sprites[1::2]))[::2]:
        if pair.separation < FAR:
            move = rng.choice((1, -1)) * rng.uniform(0.05, 2) - pair.separation
            sprite["x"] += pair.normal[0] * move
            sprite["y"] += pair.normal[1] * move
    result = judged(harness, name, content)
    hits = sum(pair.hit for pair in result.pairs)
    if not COUNT / 4 < hits < COUNT * 3 / 4:
        raise Failure(f"{hits} hits in {COUNT} pairs are too lopsided to prove anything")
    return result
