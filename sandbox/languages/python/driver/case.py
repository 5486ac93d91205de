"""Runs the solution on one input, in the process that was forked for it."""

import builtins
import os
import signal
import sys
import warnings
from contextlib import suppress
from types import FrameType, ModuleType
from typing import Any

from . import channel, prelude, values
from .errors import FILE_NAME, BadValueError, UsageError, describe_exception, find_method
from .recursion import allow_deep_recursion


class Solution:
    def __init__(self, source: str, signature: dict[str, Any] | None) -> None:
        warnings.simplefilter("ignore", SyntaxWarning)
        self._source = source
        self._signature = signature
        self._code = compile(source, FILE_NAME, "exec", dont_inherit=True)
        self._module = ModuleType("solution" if signature else "__main__")
        vars(self._module).update(prelude.names_for(self._code), __file__=_saved(source))
        sys.modules[self._module.__name__] = self._module
        allow_deep_recursion()
        self._is_running = False
        signal.signal(signal.SIGTERM, self._out_of_time)

    def run(self, case_input: bytes) -> None:
        process = os.getpid()
        self._is_running = True
        self._keep_handler_from_children()
        try:
            if self._signature is None:
                self._run_as_script()
                return
            kind, text = b"A", self._call(self._signature, case_input)
        except SystemExit:
            raise
        except BadValueError as error:
            kind, text = b"V", str(error)
        except UsageError as error:
            kind, text = b"E", str(error)
        except MemoryError:
            kind, text = b"M", ""
        except BaseException as error:
            kind, text = b"E", describe_exception(error, self._source)
        _flush()
        if os.getpid() == process:
            channel.send(kind, text)
            # Stays, with all its threads stopped, until the judge has measured it.
            os.kill(process, signal.SIGSTOP)
        os._exit(0)

    def _out_of_time(self, number: int, frame: FrameType | None) -> None:
        """The next case's process gets the signal too. Its end would end this one too soon."""
        if self._is_running:
            _flush()
            os._exit(128 + number)

    def _keep_handler_from_children(self) -> None:
        """A new fork drops a signal that Python is to handle, so a Pool would wait for ever."""
        masks = []

        def hold_back() -> None:
            masks.append(signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM]))

        def let_through() -> None:
            signal.pthread_sigmask(signal.SIG_SETMASK, masks.pop())

        def in_child() -> None:
            if signal.getsignal(signal.SIGTERM) == self._out_of_time:
                signal.signal(signal.SIGTERM, signal.SIG_DFL)
            let_through()

        os.register_at_fork(before=hold_back, after_in_parent=let_through, after_in_child=in_child)

    def _run_as_script(self) -> None:
        """Leaves by the interpreter's own exit, which joins threads and flushes every file."""
        vars(self._module)["__builtins__"] = builtins  # In any other module it is a dictionary.
        exec(self._code, vars(self._module))

    def _call(self, signature: dict[str, Any], case_input: bytes) -> str:
        names = vars(self._module)
        exec(self._code, names)
        method = find_method(names, signature["name"])
        arguments = values.decode_arguments(case_input, signature["parameters"], names)
        return values.encode(method(*arguments), signature["returns"])


def _saved(source: str) -> str:
    """A program may start itself anew with a larger stack, or print its own traceback."""
    with open(FILE_NAME, "w") as file:  # noqa: PTH123
        file.write(source)
    return os.path.abspath(FILE_NAME)  # noqa: PTH100


def _flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        with suppress(Exception):
            stream.flush()  # type: ignore[union-attr]
