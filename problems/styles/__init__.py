"""The ways to call a solution. Each reads, compares, shrinks and shows its own values."""

from problems.styles.classes import ClassStyle
from problems.styles.function import FunctionStyle
from problems.styles.stdin import StdinStyle
from problems.styles.style import Style
from sandbox.languages.signature import ClassSignature, Signature

__all__ = ["Style", "style_of"]


def style_of(signature: Signature | None) -> Style:
    if isinstance(signature, ClassSignature):
        return ClassStyle(signature)
    return StdinStyle() if signature is None else FunctionStyle(signature)
