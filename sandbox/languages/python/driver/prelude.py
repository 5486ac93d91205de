"""The names that a solution may use without importing them."""

import builtins
import dis
import sys
from importlib import import_module
from types import CodeType, ModuleType
from typing import Any

from .values import ListNode, TreeNode

# Where two export one name, the later wins. Python's built-in names win over them all.
_STARRED = "typing string operator math itertools functools heapq bisect collections"
# These are slow to import and make every fork larger, so they wait until a source mentions them.
_ON_MENTION = {
    "array": "",
    "copy": "deepcopy",
    "dataclasses": "dataclass field",
    "datetime": "date timedelta",
    "decimal": "Decimal",
    "enum": "Enum",
    "fractions": "Fraction",
    "graphlib": "TopologicalSorter",
    "io": "",
    "json": "",
    "queue": "LifoQueue PriorityQueue Queue",
    "random": "choice choices randint randrange sample shuffle uniform",
    "re": "findall finditer fullmatch match search split sub",
    "sortedcontainers": "SortedDict SortedKeyList SortedList SortedSet",
    "statistics": "mean median mode multimode",
    "sys": "maxsize setrecursionlimit stdin stdout",
    "threading": "",
    "time": "",
}
_LOOK_UPS = ("LOAD_GLOBAL", "LOAD_NAME", "IMPORT_NAME")


class _ModuleAndFunction(ModuleType):
    """People write both `bisect(a, x)` and `bisect.bisect(a, x)` with no import."""

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return getattr(self, self.__name__)(*arguments, **keywords)


def _module(name: str) -> ModuleType:
    module = import_module(name)
    if name in ("bisect", "copy", "random"):
        module.__class__ = _ModuleAndFunction
    return module


def _usual_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    modules = {name: _module(name) for name in _STARRED.split()}
    for module in modules.values():
        public = getattr(module, "__all__", None) or [n for n in dir(module) if n[0] != "_"]
        names.update({name: getattr(module, name) for name in public})
    for name in vars(builtins):
        names.pop(name, None)
    return {**names, **modules, "ListNode": ListNode, "TreeNode": TreeNode}


_USUAL = _usual_names()
# The `site` module, which is skipped, would define these.
vars(builtins).update(exit=sys.exit, quit=sys.exit)


def _names_looked_up(code: CodeType) -> set[str]:
    """Not a local variable's: one called `queue` would bring in threading, which slows a fork."""
    words = {each.argval for each in dis.get_instructions(code) if each.opname in _LOOK_UPS}
    inner = (_names_looked_up(each) for each in code.co_consts if isinstance(each, CodeType))
    return words.union(*inner)


def names_for(code: CodeType) -> dict[str, Any]:
    words = _names_looked_up(code)
    names = dict(_USUAL)
    for module_name, exports in _ON_MENTION.items():
        mentioned = words.intersection(exports.split())
        if mentioned or module_name in words:
            module = names[module_name] = _module(module_name)
            names.update({name: getattr(module, name) for name in mentioned})
    return names
