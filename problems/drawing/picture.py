"""What a drawing is, and the SVG that all drawings are made of."""

import cmath
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape

# x + yj, with y growing downward. Complex numbers give vector arithmetic for nothing.
Point = complex


class UndrawableError(Exception):
    """The input has not the shape that the drawing needs. The text says so to a learner."""


@dataclass(frozen=True)
class Drawing:
    """`svg` is safe markup, and empty where `caption` says why nothing could be drawn.

    `legend` pairs a look's class with what it means. `width` is the natural one, in pixels.
    """

    svg: str
    caption: str
    legend: tuple[tuple[str, str], ...] = ()
    width: int = 0


def element(name: str, look: str = "", content: str = "", **attributes: float | str) -> str:
    """`content` is markup; all else is escaped."""
    pairs = {"class": look, **attributes} if look else attributes
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else _short(value)}"'
        for key, value in pairs.items()
    )
    return f"<{name}{written}>{content}</{name}>"


def svg(parts: Iterable[str], size: Point, description: str, scale: float = 1) -> str:
    return element(
        "svg",
        content="".join(parts),
        role="img",
        preserveAspectRatio="xMinYMin",
        aria_label=description,
        viewBox=f"0 0 {_short(size.real)} {_short(size.imag)}",
        width=size.real * scale,
        height=size.imag * scale,
    )


def label(words: str, at: Point, look: str, size: float) -> str:
    return element("text", look, escape(words), x=at.real, y=at.imag, font_size=size)


def circle(at: Point, radius: float, look: str) -> str:
    return element("circle", look, cx=at.real, cy=at.imag, r=radius)


def box(centre: Point, size: Point, look: str, rounding: float) -> str:
    corner = centre - size / 2
    return element(
        "rect", look, x=corner.real, y=corner.imag, width=size.real, height=size.imag, rx=rounding
    )


def lines(strokes: Iterable[Sequence[Point]], look: str) -> str:
    path = "".join(
        "M" + " ".join(f"{_short(point.real)},{_short(point.imag)}" for point in stroke)
        for stroke in strokes
    )
    return element("path", look, d=path)


def arrowhead(tip: Point, heading: Point, length: float, look: str) -> str:
    back = -unit(heading) * length
    return lines([[tip, tip + back * (1 + 0.5j), tip + back * 0.8, tip + back * (1 - 0.5j)]], look)


def unit(vector: Point) -> Point:
    return cmath.rect(1, cmath.phase(vector))


def along(start: Point, end: Point, bend: float, share: float) -> tuple[Point, Point]:
    """A point and its heading, on an arc whose middle lies `bend` to the left of the way."""
    aside = unit(end - start) * -1j * bend * 4
    point = start + (end - start) * share + aside * share * (1 - share)
    return point, unit(end - start + aside * (1 - 2 * share))


def _short(number: float) -> str:
    return f"{number:.1f}".removesuffix(".0")
