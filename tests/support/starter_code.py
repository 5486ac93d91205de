import re


def completed_starter(language, signature, expression):
    """The starter code, filled in to return `expression`."""
    body = f"return {expression}" + ("" if language.name == "python" else ";")
    source, count = re.subn(r"(?m)^( +)(pass)?$", rf"\1{body}", language.starter_code(signature))
    assert count == 1
    return source
