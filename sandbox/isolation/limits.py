"""What a program may use on one case."""

from dataclasses import dataclass

MEBIBYTE = 1024 * 1024


@dataclass(frozen=True)
class Limits:
    time_seconds: float = 1.0
    memory_mb: int = 256
    output_mb: int = 8
