#!/usr/bin/env python3
"""Edits tile shapes of real Tiled files, writes them back, and asks Tiled itself what has changed."""
import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

LAYER = "written by graze"
# In pixels of the tile, before any stretch.
RECTANGLE: dict[str, Any] = {"x": 1, "y": 2, "width": 5, "height": 3.5}
TRIANGLE = [[1, 1], [7, 2], [3, 6]]


class Failure(Exception):
    pass


def run(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, check=False,
                          env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})
    if done.returncode != 0:
        raise Failure(f"{Path(command[0]).name} {command[1]} exited with {done.returncode}: {done.stderr.strip()}")


def is_map(file: Path) -> bool:
    return file.suffix in (".tmx", ".tmj")


def as_tiled_reads(file: Path) -> Any:
    """The file as JSON, with a map's tilesets in it."""
    exported = file.with_name("as-tiled-reads.json")
    options = ["--export-map", "json", "--embed-tilesets"] if is_map(file) else ["--export-tileset", "json"]
    run("tiled", *options, file, exported)
    return json.loads(exported.read_text(encoding="utf-8"))


def as_tiled_draws(file: Path) -> bytes:
    if not is_map(file):
        return b""
    picture = file.with_name("as-tiled-draws.png")
    run("tmxrasterizer", file, picture)
    return picture.read_bytes()


def take_shapes(document: Any) -> dict[tuple[int, int], list[Any]]:
    """Removes the collision objects from the document, and gives them by tileset and tile."""
    shapes = {}
    for index, tileset in enumerate(document.get("tilesets", [document])):
        tiles = tileset.get("tiles", [])
        for tile in tiles:
            shapes[index, tile["id"]] = tile.pop("objectgroup", {}).get("objects", [])
        tileset["tiles"] = [tile for tile in tiles if len(tile) > 1]
    return shapes


def edit_tiles(scene_file: Path) -> int:
    """Gives every other plain tile two more shapes, and says how many tiles that are."""
    scene = json.loads(scene_file.read_text(encoding="utf-8"))
    tiles = [asset for asset in scene.get("assets", {}).values()
             if asset.get("source", {}).get("part", "").startswith("tile ")
             and "stretch" not in asset and "durations" not in asset][::2]
    for asset in tiles:
        asset["colliders"] += [{"type": "rect", "layer": LAYER, **RECTANGLE},
                               {"type": "polygon", "layer": LAYER, "points": TRIANGLE}]
    scene_file.write_text(json.dumps(scene), encoding="utf-8")
    return len(tiles)


def check_new_shapes(shapes: list[Any]) -> None:
    rectangle, triangle = shapes
    points = [[triangle["x"] + point["x"], triangle["y"] + point["y"]] for point in triangle["polygon"]]
    if {key: rectangle[key] for key in RECTANGLE} != RECTANGLE or points != TRIANGLE:
        raise Failure(f"Tiled reads other shapes than were written: {shapes}")


def check_write_back(program: Path, file: Path) -> int:
    before, picture = as_tiled_reads(file), as_tiled_draws(file)
    scene = file.with_name("edited.graze")
    run(program, "convert", file, scene)
    edited = edit_tiles(scene)
    run(program, "sync", scene, "--write-back")
    run(program, "sync", scene, "--write-back", "--fail-if-stale")

    after = as_tiled_reads(file)
    old_shapes, new_shapes = take_shapes(before), take_shapes(after)
    if after != before:
        raise Failure("Tiled reads a change outside the collision shapes.")
    if as_tiled_draws(file) != picture:
        raise Failure("Tiled draws the map differently.")
    written = 0
    for tile in old_shapes | new_shapes:
        shapes = new_shapes.get(tile, [])
        old = old_shapes.get(tile, [])
        if shapes[:len(old)] != old:
            raise Failure(f"The other shapes of tile {tile[1]} have changed.")
        if len(shapes) > len(old):
            check_new_shapes(shapes[len(old):])
            written += 1
    if written != edited:
        raise Failure(f"{edited} tiles were edited, and Tiled reads new shapes on {written}.")
    return edited


def check_copies(program: Path, file: Path) -> None:
    """Tiled must read the same from a copy in another folder as from its own copy there, in either format."""
    folder = file.with_name("copies")
    folder.mkdir(exist_ok=True)
    exported = folder / "read.json"

    def read(tileset: Path) -> Any:
        run("tiled", "--export-tileset", "json", tileset, exported)
        document = json.loads(exported.read_text(encoding="utf-8"))
        for tile in document.get("tiles", []):
            tile.get("objectgroup", {}).pop("id", None)  # Tiled reads it from XML only.
        return document

    for suffix, name in ((".tsx", "tsx"), (".tsj", "json")):
        ours, theirs = folder / f"ours{suffix}", folder / f"theirs{suffix}"
        run(program, "convert", file, ours)
        run("tiled", "--export-tileset", name, file, theirs)
        if read(ours) != read(theirs):
            raise Failure(f"Tiled reads another tileset from the {suffix} copy.")


def check(program: Path, samples: Path, name: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        file = shutil.copytree(samples, Path(folder) / "samples", copy_function=shutil.copyfile) / name
        for path in (Path(folder) / "samples").glob("**/"):
            path.chmod(0o700)
        if not is_map(file):
            check_copies(program, file)
        return f"{check_write_back(program, file)} tiles"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the graze program")
    parser.add_argument("samples", type=Path, help="a folder with maps and tilesets; it is not changed")
    arguments = parser.parse_args()
    samples = arguments.samples / "tiled" if (arguments.samples / "tiled").is_dir() else arguments.samples
    names = sorted(path.relative_to(samples) for path in samples.rglob("*.t[ms][xj]"))
    failures = 0
    for name in names:
        try:
            print(f"{name}: {check(arguments.program.resolve(), samples, name)}")
        except Failure as failure:
            print(f"{name}: FAILED: {failure}")
            failures += 1
    print(f"{len(names) - failures} of {len(names)} files pass.")
    return 0 if names and failures == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
