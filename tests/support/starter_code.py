import re
import textwrap

_EMPTY_BODY = re.compile(r"(?m)^( +)(pass)?$")


def filled_starter(language, signature, bodies):
    """The starter code, with one of `bodies` in each of its functions."""
    starter, unused = language.starter_code(signature), list(bodies)
    source = _EMPTY_BODY.sub(lambda empty: textwrap.indent(unused.pop(0), empty[1]), starter)
    assert not unused
    return source


def completed_starter(language, signature, expression):
    """The starter code, filled in to return `expression`."""
    body = f"return {expression}" + ("" if language.name == "python" else ";")
    return filled_starter(language, signature, [body])
