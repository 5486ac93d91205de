"""Reads a package's YAML files into strict models, with errors that name the file and the key.

Only null, true, false and plain decimal numbers are typed. YAML 1.1 would also read `no` as
false, `0256` as 174 and `1e-6` as text; here the model's own type decides.
"""

import re
from collections.abc import Container
from dataclasses import dataclass
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from problems.definition.package import PackageError
from problems.formats.kattis.files import LARGEST_TEXT, PackageFiles

_MOST_VALUES = 100_000
_TOO_MANY = f"holds more than {_MOST_VALUES:,} values"
_TOKENS_A_VALUE = 3
_MOST_CHARACTERS = 4 * LARGEST_TEXT
_DEEPEST_VALUE = 32
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,18}")
_DECIMAL = re.compile(r"-?(0|[1-9][0-9]{0,18})\.[0-9]{0,18}[1-9]")
# What comes before a value on its line. In a verbatim value, a no-break space is data.
_LAYOUT = re.compile(r"^[ \u00a0]*+(?:[\w/.-]++:[ \u00a0]*+)?", re.MULTILINE)
_ANCHOR = re.compile(r"^&\S+")
_UNSTORABLE = re.compile(r"[\0\ud800-\udfff]")
_MESSAGES = {"missing": "is required", "model_type": "should hold keys with values"}


@dataclass(frozen=True)
class Verbatim:
    """A value as it was typed, which YAML has not made a list, a number or one line."""

    text: str
    quote: str = ""
    # YAML took something beside it for a comment or an anchor, which may have been meant as data.
    may_be_cut: bool = False


class _BoundedLoader(yaml.SafeLoader):
    """Refuses as it scans, as PyYAML is slow, and its work on each token grows with the depth."""

    def fetch_more_tokens(self) -> None:
        if self.flow_level + len(self.indents) > _DEEPEST_VALUE:
            raise ValueError("is nested too deeply")
        if self.tokens_taken > _TOKENS_A_VALUE * _MOST_VALUES:
            raise ValueError(_TOO_MANY)
        super().fetch_more_tokens()


class _Allowance:
    """The bounds hold after aliases are expanded, which a few lines can do without end."""

    def __init__(self) -> None:
        self._values = self._characters = 0

    def spend(self, node: yaml.Node) -> None:
        self._values += 1
        self._characters += len(node.value) if isinstance(node, yaml.ScalarNode) else 0
        if self._values > _MOST_VALUES:
            raise ValueError(_TOO_MANY)
        if self._characters > _MOST_CHARACTERS:
            raise ValueError(f"its aliases come to more than {_MOST_CHARACTERS:,} characters")


Model = TypeVar("Model", bound=BaseModel)


def read_document(files: PackageFiles, path: str, model: type[Model]) -> Model:
    return check_document(read_mapping(files, path), path, model)


def check_document(data: object, path: str, model: type[Model]) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults = dict.fromkeys(_describe(each) for each in error.errors()[:5])
        raise PackageError(f"{path}: {'; '.join(faults)}") from None


def read_mapping(files: PackageFiles, path: str) -> dict[str, Any]:
    """A file that is missing or empty has no keys."""
    if path not in files:
        return {}
    return parse_mapping(files.read_text(path), path)


def parse_mapping(text: str, path: str, verbatim: Container[str] = ()) -> dict[str, Any]:
    """The values of the keys in `verbatim` are not parsed."""
    if len(text) > LARGEST_TEXT:
        raise PackageError(f"{path}: is longer than {LARGEST_TEXT:,} characters")
    # YAML takes a no-break space for a letter, so pasted indentation would move keys unseen.
    if verbatim:
        text = _LAYOUT.sub(lambda found: found[0].replace("\u00a0", " "), text)
    else:
        text = text.replace("\u00a0", " ")
    try:
        node = yaml.compose(text, _BoundedLoader)
        data = _plain(node, 0, _Allowance(), verbatim) if node else None
    except yaml.MarkedYAMLError as error:
        raise PackageError(f"{path}: {_describe_syntax(error)}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise PackageError(f"{path}: {str(error).splitlines()[0]}") from None
    if not isinstance(data, dict | None):
        raise PackageError(f"{path}: should hold keys with values, one `key: value` a line")
    return data or {}


def _plain(node: yaml.Node, depth: int, allowance: _Allowance, verbatim: Container[str]) -> object:
    if depth > _DEEPEST_VALUE:
        raise ValueError("is nested too deeply")
    allowance.spend(node)
    if isinstance(node, yaml.ScalarNode):
        return _scalar(node)
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, depth + 1, allowance, verbatim) for item in node.value]
    mapping = {}
    for key_node, value_node in node.value:
        line = f"line {key_node.start_mark.line + 1}"
        if not isinstance(key_node, yaml.ScalarNode):
            raise ValueError(f"{line}: a key should be plain text")
        allowance.spend(key_node)
        key = _text(key_node).strip()
        if key in mapping:
            raise ValueError(f"{line}: the key {key} is given twice")
        mapping[key] = _plain(value_node, depth + 1, allowance, verbatim)
        if key in verbatim:
            mapping[key] = _verbatim(key_node, value_node, f"{line}: {key}")
    return mapping


def _verbatim(key: yaml.Node, node: yaml.Node, place: str) -> Verbatim | None:
    if isinstance(node, yaml.ScalarNode) and node.style:
        if node.style == ">":
            raise ValueError(f"{place}: use |, as > joins the lines")
        return Verbatim(_text(node), quote=node.style.strip("|"))
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        raise ValueError(f"{place}: give it on one line, or put | before its lines")
    whole, start, end = str(node.start_mark.buffer), node.start_mark.pointer, node.end_mark.pointer
    source, before = whole[start:end], whole[key.end_mark.pointer : start]
    # On its own line, a comment may be data only where it is indented as the value would be.
    comment = re.compile(rf"[ \t]*+(\n[ \t\n]*\n|\n)?(?(1) {{{key.start_mark.column + 1},}}+)#")
    may_be_cut = bool("#" in before or comment.match(whole, end) or _ANCHOR.match(source))
    text = "\n".join(line.strip() for line in _ANCHOR.sub("", source).strip().split("\n"))
    return Verbatim(text, may_be_cut=may_be_cut) if text or may_be_cut else None


def _text(node: yaml.ScalarNode) -> str:
    if _UNSTORABLE.search(node.value):
        raise ValueError(f"line {node.start_mark.line + 1}: an escape gives no valid character")
    return str(node.value)


def _scalar(node: yaml.ScalarNode) -> object:
    if node.style:
        return _text(node)
    text = _text(node).strip()
    if _INTEGER.fullmatch(text):
        return int(text)
    if _DECIMAL.fullmatch(text):
        return float(text)
    return _WORDS.get(text.lower(), text)


def _describe(error: ErrorDetails) -> str:
    message = _MESSAGES.get(error["type"], error["msg"])
    message = message.removeprefix("Value error, ").removeprefix("Input ")
    # Where a key has several forms, pydantic puts the name of each one's type into the place.
    key = ".".join(str(part) for part in error["loc"] if "[" not in str(part))
    return f"{key}: {message}" if key else message


def _describe_syntax(error: yaml.MarkedYAMLError) -> str:
    place = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
    problem = error.problem or "is not YAML"
    if "'\\t'" in problem:
        problem = "YAML takes spaces here, not a tab"
    elif "'`'" in problem:
        problem = "remove the Markdown fence, or put text that starts with ` in quotes"
    elif problem.endswith("or '}', but got '['"):
        problem = 'put text that holds brackets in quotes, as in "int[]"'
    elif problem.startswith("expected <block end>"):
        problem = "check the indentation. Write several values on the lines below `KEY: |`"
    elif problem.startswith("mapping values"):
        problem = "check the indentation, and put text that holds a colon in quotes"
    return place + problem
