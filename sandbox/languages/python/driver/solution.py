"""A compiled solution, and the one way to call it: for a single case and in a batch alike."""

import os
import sys
import warnings
from types import ModuleType
from typing import Any

from . import prelude, values
from .errors import FILE_NAME, find_method
from .recursion import allow_deep_recursion


class Solution:
    def __init__(self, source: str, signature: dict[str, Any] | None) -> None:
        warnings.simplefilter("ignore", SyntaxWarning)
        self.source = source
        self.signature = signature
        self.code = compile(source, FILE_NAME, "exec", dont_inherit=True)
        self.given_names = prelude.names_for(self.code)
        self.given_names["__file__"] = os.path.abspath(FILE_NAME)  # noqa: PTH100
        allow_deep_recursion()

    def new_globals(self) -> dict[str, Any]:
        module = ModuleType("solution" if self.signature else "__main__")
        sys.modules[module.__name__] = module
        vars(module).update(self.given_names)
        return vars(module)

    def call(self, names: dict[str, Any], case_input: bytes) -> str:
        """Executes the source in `names`, and returns its answer to the input as JSON."""
        assert self.signature
        exec(self.code, names)
        method = find_method(names, self.signature["name"])
        arguments = values.decode_arguments(case_input, self.signature["parameters"], names)
        return values.encode(method(*arguments), self.signature["returns"])
