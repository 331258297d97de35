"""Prints what trials.py asks about as JSON."""
import importlib
import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame

ZOOM = 4


def hits(module: Any) -> list[bool]:
    sprites = [pygame.sprite.Sprite() for _ in module.SPRITES]
    poses = dict(zip(sprites, module.SPRITES))
    for sprite in sprites:
        sprite.rect = pygame.Rect(0, 0, 0, 0)  # pygame wants one, though `collided` decides.

    def collided(a: Any, b: Any) -> bool:
        return bool(module.hits(poses[a], poses[b]))

    return [bool(pygame.sprite.spritecollide(a, pygame.sprite.Group(b), False, collided))
            for a, b in zip(sprites[::2], sprites[1::2])]


def mask_of(colliders: list[Any], window: Any) -> Any:
    picture = pygame.Surface(window.size, depth=8)
    picture.set_colorkey(0)
    for collider in colliders:
        points = [pygame.Vector2(point) * ZOOM - window.topleft for point in collider.points]
        radius = collider.radius * ZOOM
        if collider.type == "polyline":
            pygame.draw.lines(picture, 1, False, points)
        elif radius == 0:
            pygame.draw.polygon(picture, 1, points)
        else:
            way = (points[-1] - points[0]).normalize() if len(points) > 1 else pygame.Vector2(1, 0)
            pygame.draw.polygon(picture, 1, [end + way.rotate(start + angle) * radius for end, start in
                                             ((points[-1], -90), (points[0], 90)) for angle in range(0, 181, 5)])
    return pygame.mask.from_surface(picture)


def masks(module: Any) -> list[bool]:
    """The module only places the colliders. pygame draws and compares them."""
    verdicts = []
    for a, b in zip(module.SPRITES[::2], module.SPRITES[1::2]):
        colliders = module.colliders(a)
        boxes = [pygame.Rect(x * ZOOM, y * ZOOM, 0, 0).inflate([2 * ZOOM * (collider.radius + 1)] * 2)
                 for collider in colliders for x, y in collider.points]
        window = boxes[0].unionall(boxes)
        verdicts.append(mask_of(colliders, window).overlap(mask_of(module.colliders(b), window), (0, 0)) is not None)
    return verdicts


def timing(module: Any) -> list[list[int]]:
    return [[module.frame(replace(sprite, time=tick / 60)).index for tick in range(1, 201)]
            for sprite in module.SPRITES]


def text(module: Any) -> list[dict[str, Any]]:
    report = []
    for sprite in module.SPRITES:
        asset, point = module.ASSETS[sprite.asset], module.point(sprite, sprite.name)
        collider, = module.colliders(sprite, sprite.name)
        report.append({"names": [sprite.name, asset.name, asset.animations[sprite.animation].name, collider.name,
                                 module.LAYERS[collider.layer].name, point.name],
                       "data": [sprite.properties, collider.properties, point.properties],
                       "point": [point.x, point.y]})
    return report


if __name__ == "__main__":
    sys.path.insert(0, str(Path.cwd()))
    load = importlib.import_module
    print(json.dumps({"version": pygame.version.ver, "masks": masks(load("pairs")), "timing": timing(load("timing")),
                      "text": text(load("text")),
                      **{name: hits(load(name)) for name in ("pairs", "layers", "touching")}}))
