"""Colliders exported by Graze. It needs Python 3.9 or later; only `attach` and `new_body` need pymunk.

Units are pixels, y grows down, angles are degrees, clockwise on screen, and frames count from 0.
"""
import math
from dataclasses import dataclass, field, replace
from typing import Any, Callable, Optional, Union

Vector = tuple[float, float]

_TOUCH = 1e-6  # An overlap no deeper than this is only a touch.
_SLACK = 1e-6  # Milliseconds. Durations such as 16.666... do not add up exactly.


@dataclass
class Layer:
    name: str
    number: int
    sensor: bool
    category: int
    mask: int


@dataclass
class Animation:
    name: str
    frames: list[int]  # One pass, in playing order.
    milliseconds: Optional[float] = None  # Of all repeats, unless it never ends.
    held: int = 0  # The frame that stays after the end.
    properties: Any = field(default_factory=dict)


@dataclass
class Collider:
    index: int
    layer: str
    type: str  # rect, circle, capsule, polygon or polyline
    points: list[Vector]  # A circle's center, a capsule's ends, a polyline, or corners, clockwise.
    name: str = ""
    radius: float = 0
    # Convex. Grown by the radius, they make up the collider. Those of a level's outline reach into the ground.
    pieces: list[list[Vector]] = field(default_factory=list)
    one_way: bool = False
    density: Optional[float] = None
    friction: Optional[float] = None
    restitution: Optional[float] = None
    properties: Any = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not self.pieces:
            sides = zip(self.points, self.points[1:])
            self.pieces = [list(side) for side in sides] if self.type == "polyline" else [self.points]


@dataclass
class Point:
    name: str
    x: float
    y: float
    properties: Any = field(default_factory=dict)


@dataclass
class Source:
    """Where a frame's pixels lie in the image."""
    x: int
    y: int
    width: int
    height: int
    offset: Vector = (0, 0)  # Where they go in a frame whose empty border was trimmed off.


@dataclass
class Frame:
    index: int
    milliseconds: float
    colliders: list[int]  # Indexes into the asset's lists.
    points: list[int] = field(default_factory=list)
    source: Optional[Source] = None


@dataclass
class Asset:
    """Its colliders and points are measured from the pivot."""
    name: str
    width: float
    height: float
    pivot: Vector
    frames: list[Frame]
    image: Optional[str] = None  # From this file's folder.
    stretch: Vector = (1, 1)
    body: Optional[str] = None  # area, static, character or rigid, as its layers say.
    animations: dict[str, Animation] = field(default_factory=dict)
    colliders: list[Collider] = field(default_factory=list)
    points: list[Point] = field(default_factory=list)
    properties: Any = field(default_factory=dict)


@dataclass
class Sprite:
    asset: Union[str, Asset]  # A key of ASSETS, or an asset itself.
    x: float = 0  # Where the asset's pivot is.
    y: float = 0
    animation: Optional[str] = None
    time: float = 0  # Seconds since the animation began.
    frame: int = 0  # Counts only without an animation.
    flip_x: bool = False
    flip_y: bool = False
    scale: float = 1
    rotation: float = 0
    name: str = ""
    properties: Any = field(default_factory=dict)


def _asset(asset: Union[str, Asset]) -> Asset:
    return ASSETS[asset] if isinstance(asset, str) else asset


def frame_at(asset: Union[str, Asset], name: str, seconds: float) -> tuple[int, bool]:
    """The frame that an animation shows after so many seconds, and whether it has ended."""
    animation, frames = _asset(asset).animations[name], _asset(asset).frames
    time = max(seconds * 1000, 0) + _SLACK
    if animation.milliseconds is not None and time >= animation.milliseconds:
        return animation.held, True
    time = math.fmod(time, sum(frames[index].milliseconds for index in animation.frames))
    for index in animation.frames:
        time -= frames[index].milliseconds
        if time < 0:
            break
    return index, False


def frame(sprite: Sprite) -> Frame:
    """The sprite's present frame."""
    index = sprite.frame if sprite.animation is None else frame_at(sprite.asset, sprite.animation, sprite.time)[0]
    if not 0 <= index < len(_asset(sprite.asset).frames):
        raise IndexError(f"{_asset(sprite.asset).name} has no frame {index}")
    return _asset(sprite.asset).frames[index]


def _placement(sprite: Sprite) -> Callable[[float, float], Vector]:
    quarters: dict[float, Vector] = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}
    angle = math.radians(sprite.rotation)
    cos, sin = quarters.get(sprite.rotation % 360, (math.cos(angle), math.sin(angle)))
    scale_x = -sprite.scale if sprite.flip_x else sprite.scale
    scale_y = -sprite.scale if sprite.flip_y else sprite.scale
    return lambda x, y: (sprite.x + x * scale_x * cos - y * scale_y * sin,
                         sprite.y + x * scale_x * sin + y * scale_y * cos)


def colliders(sprite: Sprite, layer: Optional[str] = None) -> list[Collider]:
    """The colliders of the sprite's present frame where they are in the world: all, or those of one layer."""
    place, result = _placement(sprite), []
    for index in frame(sprite).colliders:
        original = _asset(sprite.asset).colliders[index]
        if layer is None or original.layer == layer:
            way = -1 if sprite.flip_x != sprite.flip_y and original.type in ("rect", "polygon") else 1
            outline, *pieces = ([place(*each) for each in part[::way]] for part in (original.points, *original.pieces))
            result.append(replace(original, points=outline, pieces=pieces, radius=original.radius * sprite.scale))
    return result


def points(sprite: Sprite) -> list[Point]:
    """The named points of the sprite's present frame where they are in the world."""
    place = _placement(sprite)
    originals = (_asset(sprite.asset).points[index] for index in frame(sprite).points)
    return [Point(each.name, *place(each.x, each.y), each.properties) for each in originals]


def point(sprite: Sprite, name: str) -> Optional[Point]:
    """The point of that name, if the present frame has one."""
    return next((each for each in points(sprite) if each.name == name), None)


def can_hit(layer_a: str, layer_b: str) -> bool:
    """Whether the scene lets two layers hit."""
    return (layer_a, layer_b) not in IGNORE and (layer_b, layer_a) not in IGNORE


def _gap_along(a: list[Vector], b: list[Vector], axis_x: float, axis_y: float) -> float:
    span_a, span_b = ([x * axis_x + y * axis_y for x, y in piece] for piece in (a, b))
    return max(min(span_a) - max(span_b), min(span_b) - max(span_a))


def _near(a: list[Vector], b: list[Vector], reach: float) -> bool:
    return _gap_along(a, b, 1, 0) < reach and _gap_along(a, b, 0, 1) < reach


def _separation(a: list[Vector], b: list[Vector]) -> float:
    """The distance between two convex pieces, or minus the depth of their overlap."""
    gaps, distance = [], math.inf
    for piece, other in ((a, b), (b, a)):
        for (x1, y1), (x2, y2) in zip(piece, piece[1:] + piece[:1]):
            length = math.hypot(x2 - x1, y2 - y1)
            unit_x, unit_y = (x2 - x1) / (length or 1), (y2 - y1) / (length or 1)
            if length > 0:
                gaps.append(_gap_along(a, b, -unit_y, unit_x))
            for x, y in other:
                along = max(0, min(length, (x - x1) * unit_x + (y - y1) * unit_y))
                distance = min(distance, math.hypot(x - x1 - along * unit_x, y - y1 - along * unit_y))
    gap = max(gaps, default=0)
    return gap if gap < -_TOUCH else distance


def overlap(a: Collider, b: Collider) -> bool:
    """Whether two placed colliders overlap. To touch is not to overlap."""
    reach = a.radius + b.radius
    return _near(a.points, b.points, reach) and any(
        _near(one, other, reach) and _separation(one, other) < reach - _TOUCH for one in a.pieces for other in b.pieces)


def hits(a: Sprite, b: Sprite, layer_a: Optional[str] = None,
         layer_b: Optional[str] = None) -> list[tuple[Collider, Collider]]:
    """The pairs of a collider of `a` and one of `b` that hit: all, or those of the given layers."""
    others = colliders(b, layer_b)
    return [(one, other) for one in colliders(a, layer_a) for other in others
            if can_hit(one.layer, other.layer) and overlap(one, other)]


def _pymunk_shapes(body: Any, collider: Collider) -> list[Any]:
    import pymunk
    if collider.type == "circle":
        return [pymunk.Circle(body, collider.radius, collider.points[0])]
    if len(collider.pieces[0]) > 2:
        return [pymunk.Poly(body, piece) for piece in collider.pieces]
    line = collider.points
    segments = [pymunk.Segment(body, start, end, collider.radius) for start, end in collider.pieces]
    # What slides along a polyline does not catch on the ends of segments that know their neighbors.
    padded = [line[-2], *line, line[1]] if line[0] == line[-1] else [line[0], *line, line[-1]]
    for segment, before, after in zip(segments, padded, padded[3:]):
        segment.set_neighbors(before, after)
    return segments


def _add_shapes(body: Any, collider: Collider, key: object, usual_density: float) -> None:
    import pymunk
    layer = LAYERS[collider.layer]
    density = collider.density if collider.density is not None else 0 if layer.sensor else usual_density
    # pymunk multiplies the values of two shapes, so a wall that has none leaves it to what hits it.
    usual = 1 if body.body_type == body.STATIC else 0
    for shape in _pymunk_shapes(body, collider):
        shape.collider, shape.attached_as = collider, key
        shape.sensor = layer.sensor
        shape.filter = pymunk.ShapeFilter(categories=layer.category, mask=layer.mask)
        shape.friction = usual if collider.friction is None else collider.friction
        shape.elasticity = usual if collider.restitution is None else collider.restitution
        if density > 0:
            shape.density = density
        body.space.add(shape)


def attach(body: Any, sprite: Sprite) -> None:
    """Gives a pymunk body, which is in a space, the colliders of the sprite's present frame.

    The pivot goes to the body's origin. The body has a place and an angle of its own, so the sprite's do not count.
    Call it again at any time: it replaces what it attached before, and leaves the shapes that have not changed.
    Each shape has its `collider`.
    """
    if body.space is None:
        raise ValueError("add the body to a space before attaching colliders")
    pose = (id(_asset(sprite.asset)), sprite.flip_x, sprite.flip_y, sprite.scale)
    wanted = {(pose, each.index): each for each in colliders(replace(sprite, x=0, y=0, rotation=0))}
    old = [shape for shape in body.shapes if hasattr(shape, "attached_as")]
    mass, moment = body.mass, body.moment
    has_own_mass = mass > 0 and not any(shape.density > 0 for shape in old)
    for shape in old:
        if shape.attached_as not in wanted:
            body.space.remove(shape)
            shape.body = None
    kept = {shape.attached_as for shape in old}
    for key, collider in wanted.items():
        if key not in kept:
            _add_shapes(body, collider, key, 0 if has_own_mass else 1)
    if body.body_type == body.DYNAMIC:
        if body.mass == 0:  # Sensors and lines weigh nothing, and pymunk refuses to move that.
            body.mass, body.moment = mass or 1, moment or 1
        if moment == math.inf:
            body.moment = moment


def new_body(space: Any, sprite: Sprite, kind: Optional[str] = None) -> Any:
    """Adds a body to a pymunk space, at the sprite's place and with its colliders.

    `kind` is "static", "rigid", "character", which never turns, or "area", which never falls. By default it is the
    asset's `body`, or else "static".
    """
    import pymunk
    kind = kind or _asset(sprite.asset).body or "static"
    types = {"static": pymunk.Body.STATIC, "area": pymunk.Body.KINEMATIC, "rigid": pymunk.Body.DYNAMIC,
             "character": pymunk.Body.DYNAMIC}
    body = pymunk.Body(moment=math.inf if kind == "character" else 0, body_type=types[kind])
    body.position, body.angle = (sprite.x, sprite.y), math.radians(sprite.rotation)
    space.add(body)
    attach(body, sprite)
    return body


def pre_solve(arbiter: Any, space: Any, data: Any) -> None:
    """A `pre_solve` callback of pymunk 7 for one-way colliders: they stop only what comes down on them from above."""
    a, b = arbiter.shapes
    parting = (b.body.velocity - a.body.velocity).dot(arbiter.normal) > 1
    for shape, upward in ((a, -arbiter.normal.y), (b, arbiter.normal.y)):
        if hasattr(shape, "attached_as") and shape.collider.one_way and (parting or upward < 0.5):
            arbiter.process_collision = False


PROPERTIES: Any = {}
LAYERS: dict[str, Layer] = {}
IGNORE: set[tuple[str, str]] = set()
ASSETS: dict[str, Asset] = {}
SPRITES: list[Sprite] = []
