"""What the judge knows of a language's text, to name the cause of an error."""

import re
from dataclasses import dataclass

# An unclosed comment or literal matches to its end, so that no text is read twice.
SLASH_COMMENTS = r"//[^\n]*|/\*.*?(?:\*/|\Z)"
TRIPLE_QUOTES = r'""".*?(?:"""|\Z)'
_QUOTES = r"""(?P<mark>["'])(?:\\.|(?!(?P=mark))[^\\\n])*+(?:(?P=mark)|(?P<unclosed>))"""
FENCE = r"^[ \t]*+(?:```[^`\n]*+`*+|~~~++[\w+#]*+)[ \t]*+$"


@dataclass(frozen=True)
class NewerFeature:
    """`error` matches what an older toolchain says of it, and `code` the source that uses it.

    `needs` are in the words of `Language.version`, such as "GCC 14". {} in `name` stands for the
    first group that `error` matched.
    """

    name: str
    needs: tuple[str, ...]
    error: str
    code: str = ""


@dataclass(frozen=True)
class Syntax:
    """`not_code` matches comments, and any literals but those in plain quotes."""

    not_code: tuple[str, ...]
    newer_features: tuple[NewerFeature, ...]
    takes_any_space: bool = False

    def code_of(self, source: str) -> str:
        """The source with its comments and literals blanked, and all else where it was."""

        def blanked(match: re.Match[str]) -> str:
            is_code = match["fence"] or match["unclosed"] is not None
            return match[0] if is_code else re.sub(r"[^\n]", " ", match[0])

        pattern = "|".join((f"(?P<fence>{FENCE})", *self.not_code, _QUOTES))
        return re.sub(pattern, blanked, source, flags=re.DOTALL | re.MULTILINE)
