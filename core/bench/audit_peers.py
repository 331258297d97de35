"""Times pygame and SciPy at finding every position at which two masks overlap. The program audit_bench runs it.

Usage: audit_peers.py FOLDER

FOLDER holds the masks a.pgm and b.pgm, and Graze's answer sum.pgm. It prints each peer's name and best time in ms to
FOLDER/times.txt, and fails if a peer's answer differs.
"""

import os
import sys
import time
from importlib.metadata import version
from pathlib import Path
from typing import Any, Callable

import numpy as np
from numpy.typing import NDArray
from scipy.signal import fftconvolve

Pixels = NDArray[np.bool_]


def read_pixels(path: Path) -> Pixels:
    header, data = path.read_bytes().split(b"\n", 1)
    width, height = (int(word) for word in header.split()[1:3])
    return np.frombuffer(data, dtype=np.uint8).reshape(height, width).astype(np.bool_)


def best_time(work: Callable[[], Any]) -> tuple[float, Any]:
    """The best time in ms of at least two runs, and of as many as fit in 0.3 s, with the result."""
    times: list[float] = []
    while len(times) < 2 or sum(times) < 0.3:
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return min(times) * 1000, result


def by_pygame(a: Pixels, b: Pixels) -> tuple[float, Pixels]:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    def mask_of(pixels: Pixels) -> Any:
        rgba = np.repeat(pixels.astype(np.uint8) * 255, 4).tobytes()
        return pygame.mask.from_surface(pygame.image.frombuffer(rgba, (pixels.shape[1], pixels.shape[0]), "RGBA"))

    first, second = mask_of(a), mask_of(b)
    milliseconds, result = best_time(lambda: first.convolve(second))
    return milliseconds, pygame.surfarray.array_red(result.to_surface()).T > 0


def by_scipy(a: Pixels, b: Pixels) -> tuple[float, Pixels]:
    # Single precision is the quickest, and still exact at these sizes.
    first, second = a.astype(np.float32), b[::-1, ::-1].astype(np.float32)
    return best_time(lambda: fftconvolve(first, second) > 0.5)


def main() -> None:
    folder = Path(sys.argv[1])
    a, b, ours = (read_pixels(folder / f"{name}.pgm") for name in ("a", "b", "sum"))
    lines = []
    for name, peer in (("pygame", by_pygame), ("SciPy", by_scipy)):
        milliseconds, answer = peer(a, b)
        if not np.array_equal(answer, ours):
            sys.exit(f"{name} finds other positions than Graze.")
        lines.append(f"{name}-{version(name)} {milliseconds}\n")
    (folder / "times.txt").write_text("".join(lines))


if __name__ == "__main__":
    main()
