from collections.abc import Iterator
from random import Random

LONGEST_SIDE = 50
LAST_COLOUR = 9

Click = tuple[list[list[int]], int, int, int]


def validate(image: list[list[int]], row: int, column: int, colour: int) -> None:
    if not 1 <= len(image) <= LONGEST_SIDE:
        raise ValueError(f"the image must have 1 to {LONGEST_SIDE} rows, not {len(image)}")
    width = len(image[0])
    if not 1 <= width <= LONGEST_SIDE:
        raise ValueError(f"a row must have 1 to {LONGEST_SIDE} pixels, not {width}")
    for y, pixels in enumerate(image):
        if len(pixels) != width:
            raise ValueError(
                f"all rows must have the same length: image[0] has length {width}, "
                f"but image[{y}] has length {len(pixels)}"
            )
        for x, pixel in enumerate(pixels):
            if not 0 <= pixel <= LAST_COLOUR:
                raise ValueError(f"image[{y}][{x}] is {pixel}, but must be from 0 to {LAST_COLOUR}")
    for name, value, last in (
        ("row", row, len(image) - 1),
        ("column", column, width - 1),
        ("colour", colour, LAST_COLOUR),
    ):
        if not 0 <= value <= last:
            raise ValueError(f"{name} is {value}, but must be from 0 to {last}")


def generate(rng: Random, size: float) -> Click:
    """One colour is common, so that its patches are large and ragged."""
    longest = 2 + round(8 * size + (LONGEST_SIDE - 10) * size**4)
    sides = [longest, longest if size == 1 else rng.randint(longest // 2, longest)]
    height, width = rng.sample(sides, 2)
    palette = range(4 if size < 0.3 else LAST_COLOUR + 1)
    common, *others = rng.sample(palette, rng.randint(2, 4))
    share = rng.choice([0.5, 0.6, 0.65, 0.7, 0.85])
    image = [
        [common if rng.random() < share else rng.choice(others) for _ in range(width)]
        for _ in range(height)
    ]
    row, column = rng.randrange(height), rng.randrange(width)
    if rng.random() < 0.8:
        image[row][column] = common
    return image, row, column, rng.choice([rng.choice(others), rng.choice(palette)])


def shrink(image: list[list[int]], row: int, column: int, colour: int) -> Iterator[Click]:
    """When rows or columns before the click are cut, the click must move with its pixel."""
    for start, end in _cuts(len(image), row):
        yield image[:start] + image[end:], row - (end - start) * (start < row), column, colour
    for start, end in _cuts(len(image[0]), column):
        narrower = [pixels[:start] + pixels[end:] for pixels in image]
        yield narrower, row, column - (end - start) * (start < column), colour
    used = sorted({colour}.union(*image))
    if used[-1] >= len(used):
        renamed = [[used.index(pixel) for pixel in pixels] for pixels in image]
        yield renamed, row, column, used.index(colour)
    for y, pixels in enumerate(image):
        for x, pixel in enumerate(pixels):
            if pixel:
                blanked = [*pixels[:x], 0, *pixels[x + 1 :]]
                yield [*image[:y], blanked, *image[y + 1 :]], row, column, colour


def _cuts(length: int, kept: int) -> Iterator[tuple[int, int]]:
    """Ranges that leave out `kept`: all on either side of it, and then each line alone."""
    ranges = [(0, kept), (kept + 1, length), *((at, at + 1) for at in range(length) if at != kept)]
    return ((start, end) for start, end in dict.fromkeys(ranges) if start < end)
