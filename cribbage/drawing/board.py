"""The pegboard: streets of holes in numbered fives, with a lane for each side."""

import json
from math import ceil

Point = tuple[float, float]

_SHORTEST_STREET = 30
_PITCH = 10
_FIVES_GAP = 5
_LANE = 12
_MARGIN = 48
# Each side's peg has its own shape as well as its own colour.
PEGS = (
    ("M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0", "#fffefb"),
    ("M-4.5-4.5h9v9h-9z", "#17457f"),
    ("M0-6l6 10h-12z", "#f2c230"),
    ("M0-6l6 6-6 6-6-6z", "#1e7a4c"),
)


def board(target: int, sides: int) -> str:
    """`data-holes` lists the first lane's holes from -1, where the back peg starts, to home."""
    length = _street_length(target)
    streets = ceil((target - 1) / length)
    width = 2 * _MARGIN + _along(length - 1)
    street = sides * _LANE + 17

    def place(hole: int) -> Point:
        row, step = divmod(hole - 1, length)
        return _MARGIN + _along(length - 1 - step if row % 2 else step), 17 + row * street

    holes = [place(hole) for hole in range(1, target)]
    ahead = 1 if streets % 2 else -1
    home = (holes[-1][0] + 22 * ahead, holes[-1][1])
    holes = [(_MARGIN - 30, 17), (_MARGIN - 18, 17), *holes, home]
    height = streets * street + 13
    middle = (sides - 1) * _LANE // 2
    turns = [place(row * length + end) for row in range(streets) for end in (1, length)]
    turns[0], turns[-1] = (holes[0][0] - 8, holes[0][1]), (home[0] + 8 * ahead, home[1])
    dots = "".join(f"M{x} {y}h0" for x, y in holes)
    numbers = "".join(
        f'<text x="{x}" y="{y + (sides - 1) * _LANE + 17}">{hole}</text>'
        for hole, (x, y) in enumerate(holes, -1)
        if hole > 0 and (hole % 5 == 0 or hole == target)
    )
    lanes = "".join(
        f'<g class="lane" transform="translate(0 {side * _LANE})">'
        f'<path d="{dots}" stroke="#4a2f15" stroke-width="4.2" stroke-linecap="round"/>'
        f"{_peg(side, 'back', holes[0])}{_peg(side, 'front', holes[1])}</g>"
        for side in range(sides)
    )
    listed = json.dumps(holes, separators=(",", ":"))
    return (
        f'<svg class="board" viewBox="0 0 {width} {height}" role="img"'
        f' aria-label="A pegboard for a game to {target}" data-holes="{listed}">'
        f'<rect class="wood" x="1" y="1" width="{width - 2}" height="{height - 2}" rx="12"'
        ' fill="#d3a368" stroke="#8a5f2e" stroke-width="2"/>'
        f'<path class="street" d="{_track(turns, street)}" transform="translate(0 {middle})"'
        f' fill="none" stroke="#ecd0a2" stroke-width="{sides * _LANE + 1}"/>'
        '<g font-family="Arial,Helvetica,sans-serif" font-size="10" text-anchor="middle"'
        f' fill="#33200c">{numbers}</g>{lanes}</svg>'
    )


def _street_length(target: int) -> int:
    """In whole fives. Games to 61, 121 and 181 come out as 2, 3 and 4 full streets."""
    holes = target - 1
    streets = ceil(holes / 60) + 1
    return max(5 * ceil(holes / streets / 5), _SHORTEST_STREET)


def _along(step: int) -> int:
    return step * _PITCH + step // 5 * _FIVES_GAP


def _track(ends: list[Point], street: int) -> str:
    """A line through the ends of each street, bending round from one to the next."""
    path = "M{} {}".format(*ends[0])
    for number, (x, y) in enumerate(ends[1:]):
        bend = f"A{street // 6} {street / 2} 0 0 {1 if number % 4 == 1 else 0}"
        path += f"{bend} {x} {y}" if number % 2 else f"L{x} {y}"
    return path


def _peg(side: int, which: str, at: Point) -> str:
    shape, colour = PEGS[side]
    return (
        f'<path class="peg {which}" d="{shape}" fill="{colour}" stroke="#26221c"'
        f' style="transform:translate({at[0]}px,{at[1]}px)"/>'
    )
