"""The lock: the codes of a best route, a click apart, and the codes at which it jams."""

from collections import deque
from collections.abc import Iterator

from problems.definition.drawing_settings import DrawingSettings
from problems.drawing.arguments import Arguments, sequence
from problems.drawing.picture import Drawing, Point, UndrawableError, arrowhead, box, label, svg
from problems.wording import counted, listed

MOST_WHEELS = 4
MOST_CODES = 36
_WHEEL = Point(20, 30)
_GAP = Point(24, 12)
_HEADING = 22
_WIDTH = 330


def draw_lock(settings: DrawingSettings, arguments: Arguments) -> Drawing:
    if not settings.start or not settings.goal:
        raise UndrawableError("A lock needs a start and a goal.")
    start, goal = (_code(arguments.value(each[0])) for each in (settings.start, settings.goal))
    jammed = [_code(each) for each in sequence(arguments.drawn, "The jammed codes")]
    if any(len(code) != len(start) for code in (goal, *jammed)):
        raise UndrawableError("A lock's codes all have the same number of digits.")
    route = _best_route(start, goal, set(jammed)) if settings.route else []
    size = Point(len(start) * _WHEEL.real, _WHEEL.imag)

    codes = route[:MOST_CODES] or [start, goal]
    places = _places(len(codes), size, 0)
    parts = [_heading("A best route" if route else "Start and goal", 0)]
    for index, (code, at) in enumerate(zip(codes, places, strict=True)):
        before = codes[index - 1] if route and index else code
        looks = ["plain" if old == new else "amber" for old, new in zip(before, code, strict=True)]
        parts += _wheels(code, at, looks)
        if index + 1 < len(route):
            parts.append(arrowhead(at + size.real / 2 + 17, 1, 10, "route-fill"))
    parts.append(box(places[0], size + 3 + 3j, "ring start", 7))
    if len(route) <= MOST_CODES:
        parts.append(box(places[-1], size + 6 + 6j, "ring goal", 8))
    if jammed:
        top = places[-1].imag + size.imag / 2 + _GAP.imag
        parts.append(_heading("Jammed", top))
        for code, at in zip(jammed, _places(min(len(jammed), MOST_CODES), size, top), strict=False):
            parts += _wheels(code, at, ["red"] * len(code))
            places.append(at)

    corner = Point(max(at.real for at in places), places[-1].imag) + size / 2 + Point(20, 6)
    legend = [("start", "Start"), ("goal", "Goal")]
    if len(route) > 1:
        legend.append(("look-amber", "The wheel just turned"))
    caption = []
    if route:
        caption.append(f"A best route takes {counted(len(route) - 1, 'click')}.")
    elif settings.route:
        caption.append(f"No route leads from {start} to {goal}.")
    if max(len(route), len(jammed)) > MOST_CODES:
        caption.append(f"Only the first {MOST_CODES} codes of a list are drawn.")
    told = f"A lock to turn from {start} to {goal}. Jammed: {listed(jammed) or 'none'}."
    if route:
        told += f" A best route: {listed(route)}."
    return Drawing(svg(parts, corner, told), " ".join(caption), tuple(legend), round(corner.real))


def _code(value: object) -> str:
    if isinstance(value, str) and value.isascii() and value.isdigit() and len(value) <= MOST_WHEELS:
        return value
    raise UndrawableError(f"Only codes of 1 to {MOST_WHEELS} digits are drawn.")


def _best_route(start: str, goal: str, jammed: set[str]) -> list[str]:
    """Empty where there is none. A click turns one wheel one place, and 9 is next to 0."""
    previous = {} if start in jammed else {start: ""}
    queue = deque(previous)
    while queue and goal not in previous:
        code = queue.popleft()
        for wheel, digit in enumerate(code):
            for step in (1, -1):
                turned = f"{code[:wheel]}{(int(digit) + step) % 10}{code[wheel + 1 :]}"
                if turned not in previous and turned not in jammed:
                    previous[turned] = code
                    queue.append(turned)
    route = []
    while goal in previous:
        route.append(goal)
        goal = previous[goal]
    return route[::-1]


def _places(count: int, size: Point, top: float) -> list[Point]:
    """The centres of so many codes, in rows below a heading."""
    step = size + _GAP
    first = Point(6, top + _HEADING) + size / 2
    cells = (divmod(index, int(_WIDTH // step.real)) for index in range(count))
    return [first + Point(column * step.real, row * step.imag) for row, column in cells]


def _heading(words: str, top: float) -> str:
    return label(words, Point(4, top + 8), "ruler numeral", 12)


def _wheels(code: str, centre: Point, looks: list[str]) -> Iterator[str]:
    for wheel, (digit, look) in enumerate(zip(code, looks, strict=True)):
        at = centre + (wheel - (len(code) - 1) / 2) * _WHEEL.real
        yield box(at, _WHEEL - 2 - 2j, f"tile look-{look}", 4)
        yield label(digit, at, "value", 15)
