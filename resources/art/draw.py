#!/usr/bin/env python3
"""Draws the examples' pictures: each SVG in this folder, and the two sheets, whose frames are worked out here.

Run it after changing the art. It needs rsvg-convert (Debian: librsvg2-bin).
"""

import math
import subprocess
from dataclasses import dataclass
from pathlib import Path

SOURCES = Path(__file__).resolve().parent
PICTURES = SOURCES.parent / "examples" / "art"

Point = tuple[float, float]


def path(points: list[Point], close: bool = False) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + ("z" if close else "")


def disc(center: Point, radius: float, fill: str, outline: str = "none") -> str:
    return (f'<circle cx="{center[0]:.2f}" cy="{center[1]:.2f}" r="{radius:.2f}" fill="{fill}" '
            f'stroke="{outline}" stroke-width="3"/>')


def sheet(frames: list[str], width: int, height: int, columns: int) -> str:
    """Lays the frames out row by row. Each is clipped to its own cell."""
    rows = math.ceil(len(frames) / columns)
    cells = "".join(
        f'<svg x="{index % columns * width}" y="{index // columns * height}" width="{width}" height="{height}">'
        f"{frame}</svg>" for index, frame in enumerate(frames))
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="{columns * width}" height="{rows * height}">{cells}</svg>'


# Degrees and distance from the middle of the frame; for a crater, also its radius.
ASTEROID_RIM = [(0, 28.5), (32, 27), (60, 23), (92, 26), (126, 28.5), (160, 27.5), (192, 28.5), (222, 24), (250, 22.5),
                (284, 26.5), (322, 28)]
ASTEROID_CRATERS = [(335, 13, 7), (140, 14, 5.5), (235, 11, 3.5), (62, 13, 2.5)]


def asteroid(turn: float) -> str:
    """The rock turns, and the light stays at the top left."""
    def at(degrees: float, distance: float, shift: float = 0) -> Point:
        angle = math.radians(degrees + turn)
        return 30 + shift + distance * math.cos(angle), 30 + shift + distance * math.sin(angle)

    rim = path([at(degrees, distance) for degrees, distance in ASTEROID_RIM], close=True)
    lit = path([at(degrees, distance - 4, -2.5) for degrees, distance in ASTEROID_RIM], close=True)
    craters = "".join(
        disc(at(degrees, distance), radius, "#7d6959")
        + disc(at(degrees, distance, radius / 6), radius * .75, "#998472")
        for degrees, distance, radius in ASTEROID_CRATERS)
    return (f'<path d="{rim}" fill="#8d7868"/><path d="{lit}" fill="#b9a591"/>{craters}'
            f'<path d="{rim}" fill="none" stroke="#6b584b" stroke-width="2.5" stroke-linejoin="round"/>')


@dataclass(frozen=True)
class Pose:
    lean: float  # How far the shoulders are ahead of the hips.
    crouch: float
    elbow: Point
    fist: Point


# Guard, dip, wind up, throw, land, draw back.
PUNCH = [
    Pose(2, 0, (104, 122), (134, 98)),
    Pose(0, 4, (100, 126), (130, 104)),
    Pose(-8, 6, (58, 124), (94, 112)),
    Pose(10, 3, (126, 104), (166, 90)),
    Pose(20, 2, (150, 88), (200, 84)),
    Pose(10, 1, (122, 112), (156, 96)),
]
OUTLINE = "#35568c"


def limb(joints: list[Point], width: float, fill: str) -> str:
    line = f'd="{path(joints)}" fill="none" stroke-linecap="round" stroke-linejoin="round"'
    return (f'<path {line} stroke="{OUTLINE}" stroke-width="{width + 6}"/>'
            f'<path {line} stroke="{fill}" stroke-width="{width}"/>')


def plate(x: float, y: float, width: float, height: float, radius: float, fill: str) -> str:
    return (f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}" '
            f'stroke="{OUTLINE}" stroke-width="3"/>')


def glove(center: Point, radius: float, fill: str) -> str:
    return disc(center, radius, fill, "#9c3d30") + disc((center[0] - 4, center[1] - 7), 4, "#ffd9cf")


def fighter(pose: Pose) -> str:
    """A boxing robot that faces right."""
    x, y = 76 + pose.lean, 88 + pose.crouch
    hip = (76 + pose.lean / 2, 148 + pose.crouch)
    return "".join([
        limb([(x + 8, y), (x + 34, y + 14), (x + 46, y - 10)], 11, "#9aa6bd"),
        glove((x + 48, y - 16), 15, "#d4543f"),
        limb([hip, (58 + pose.lean / 2, 180 + pose.crouch / 2), (40, 208)], 15, "#9aa6bd"),
        plate(26, 206, 38, 16, 7, "#3f76c4"),
        limb([hip, (104 + pose.lean / 2, 174 + pose.crouch / 2), (106, 208)], 15, "#c3cddf"),
        plate(92, 206, 40, 16, 7, "#5b9be8"),
        limb([(x, y + 8), (hip[0], hip[1] - 16)], 48, "#5b9be8"),
        plate(hip[0] - 27, hip[1] - 12, 54, 24, 8, "#3f76c4"),
        limb([(x - 6, y - 62), (x - 10, y - 74)], 0, OUTLINE),
        disc((x - 11, y - 78), 5, "#f27a63", "#9c3d30"),
        plate(x - 24, y - 66, 56, 48, 16, "#e3ebf7"),
        plate(x - 2, y - 54, 34, 19, 8, "#35568c"),
        disc((x + 10, y - 44.5), 4, "#7fe8dd"),
        disc((x + 23, y - 44.5), 4, "#7fe8dd"),
        disc((x - 13, y - 42), 4, "#9aa6bd"),
        limb([(x, y + 2), pose.elbow, pose.fist], 13, "#e3ebf7"),
        disc((x, y + 2), 12, "#bccbe3", OUTLINE),
        glove(pose.fist, 19, "#f27a63"),
    ])


def write_png(name: str, svg: str) -> None:
    subprocess.run(["rsvg-convert", "--output", str(PICTURES / f"{name}.png")], input=svg.encode(), check=True)


def main() -> None:
    for source in sorted(SOURCES.glob("*.svg")):
        write_png(source.stem, source.read_text(encoding="utf-8"))
    write_png("asteroids", sheet([asteroid(frame * 360 / 64) for frame in range(64)], 60, 60, 8))
    write_png("fighter", sheet([fighter(pose) for pose in PUNCH], 224, 224, 6))


if __name__ == "__main__":
    main()
