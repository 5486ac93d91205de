"""When two numbers count as the same."""


def is_close(expected: float, actual: float, absolute: float = 0.0, relative: float = 0.0) -> bool:
    """Either tolerance will do. Put this way round, the test fails for NaN."""
    return abs(expected - actual) <= max(absolute, relative * abs(expected))
