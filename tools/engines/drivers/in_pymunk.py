"""Writes what trials.py asks about into report.json."""
import importlib
import json
import sys
from pathlib import Path
from typing import Any

import pymunk


def contacts(module: Any) -> list[bool]:
    space, met = pymunk.Space(), set()
    bodies = [module.new_body(space, sprite, "rigid" if i % 2 else "static") for i, sprite in enumerate(module.SPRITES)]
    space.on_collision(begin=lambda arbiter, *_: met.update(arbiter.bodies))
    space.step(1 / 60)
    return [body in met for body in bodies[::2]]


def drops(*modules: Any) -> dict[str, Any]:
    space = pymunk.Space()
    space.gravity = (0, 1000)
    space.on_collision(pre_solve=modules[-1].pre_solve)
    bodies = {}
    for module in modules:
        for sprite in module.SPRITES:
            bodies[sprite.name] = module.new_body(space, sprite)
            bodies[sprite.name].velocity = sprite.properties.get("velocity", (0, 0))
    report = {name: {"mass": body.mass, "path": []} for name, body in bodies.items()}
    for _ in range(90):
        space.step(1 / 60)
        for name, body in bodies.items():
            report[name]["path"].append(tuple(body.position))
    return report


def changes(module: Any) -> list[dict[str, Any]]:
    space, report = pymunk.Space(), []
    body = module.new_body(space, module.SPRITES[0])
    for frame, flipped in ((1, False), (1, True), (2, False), (0, False)):
        before = set(body.shapes)
        module.attach(body, module.Sprite("hero", frame=frame, flip_x=flipped))
        body.torque = 1e6
        space.step(1 / 60)
        report.append({"names": [shape.collider.name for shape in space.shapes],
                       "kept": len(before & set(body.shapes)), "angle": body.angle})
    return report


if __name__ == "__main__":
    sys.path.insert(0, str(Path.cwd()))
    load = importlib.import_module
    Path("report.json").write_text(json.dumps({
        "version": pymunk.version, "pairs": contacts(load("pairs")), "layers": contacts(load("layers")),
        "drops": drops(load("drops")), "level": drops(load("level"), load("runners")),
        "changes": changes(load("changes"))}), encoding="utf-8")
