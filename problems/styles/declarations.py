"""A signature as an author types it: `int add(int a, int b)`, or a class with its methods."""

import re

from sandbox.languages.signature import (
    LONGEST_TYPE,
    VOID,
    ClassSignature,
    FunctionSignature,
    Method,
    Parameter,
    Signature,
)

_TYPED_NAME = re.compile(r"(.*[\s\]>])(\w+)")
_CLASS = re.compile(r"class (\w+)(.*)")
_METHOD = re.compile(r"([^()]*)\(([^()]*)\)([^()]*)")
_RELATION = re.compile(r"(.*?) ?\b(node of|cycle of|changes) (\w+)")
_KEYS = {"node of": "node_of", "cycle of": "cycle_of", "changes": "result"}
# What comes along with a signature that is pasted from Java.
_PASTED = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)|\bpublic\b|[{};]", re.DOTALL)
_EXAMPLE = "write it like int[] twoSum(int[] nums, int target)"


def parse_signature(text: str) -> Signature:
    """Raises ValueError, naming the cause."""
    text = " ".join(_PASTED.sub(" ", text).split())
    found = _CLASS.fullmatch(text)
    if found and found[1] != "Solution":
        return _parse_class(found[1], found[2])
    return _parse_function(found[2] if found else text)


def _parse_function(text: str) -> FunctionSignature:
    if not (found := _METHOD.fullmatch(text)):
        raise ValueError(_EXAMPLE)
    rest, keys = _relation(found[3], "node of", "changes")
    if rest:
        raise ValueError(
            f"after the brackets may stand `changes NAME` or `node of NAME`, not {rest!r}"
        )
    (name, returns), parameters = _typed_name(found[1]), _parameters(found[2])
    lists = Method(name, parameters, returns).changeable
    if returns == VOID and not keys:
        if len(lists) != 1:
            raise ValueError(f"{name} returns void, so end with `changes NAME`, naming its result")
        keys = {"result": next(iter(lists))}
    return FunctionSignature(name, parameters, returns, **keys)


def _parse_class(name: str, body: str) -> ClassSignature:
    *members, rest = body.split(")")
    constructors, methods = [], []
    for member in members:
        head, bracket, parameters = member.partition("(")
        if not bracket:
            raise ValueError(f"{member.strip()!r} is not a method, such as int get(int key)")
        if head.strip() == name:
            constructors.append(Method(name, _parameters(parameters), VOID))
        else:
            method, returns = _typed_name(head)
            methods.append(Method(method, _parameters(parameters), returns))
    if rest.strip():
        raise ValueError(f"{rest.strip()!r} is not a method, such as int get(int key)")
    if len(constructors) > 1:
        raise ValueError(f"{name} may have one constructor")
    return ClassSignature(next(iter(constructors), Method(name, (), VOID)), tuple(methods))


def _parameters(text: str) -> tuple[Parameter, ...]:
    parts = (_relation(each, "node of", "cycle of") for each in text.split(",") if text.strip())
    return tuple(Parameter(*_typed_name(declared), **keys) for declared, keys in parts)


def _relation(text: str, *allowed: str) -> tuple[str, dict[str, str]]:
    found = _RELATION.fullmatch(text.strip())
    if found and found[2] in allowed:
        return found[1], {_KEYS[found[2]]: found[3]}
    return text.strip(), {}


def _typed_name(text: str) -> tuple[str, str]:
    if not (found := _TYPED_NAME.fullmatch(text.strip())):
        raise ValueError(f"{text.strip()!r} is not a type and a name; {_EXAMPLE}")
    if len(found[1]) > LONGEST_TYPE:
        raise ValueError(f"the type of {found[2]} is nested too deeply")
    # Java's spellings, as signatures are often pasted from it.
    spelling = re.sub(r"\s", "", found[1]).replace("Integer", "int").replace("Character", "char")
    spelling = re.sub("String|Long|Double", lambda word: word[0].lower(), spelling)
    return found[2], re.sub("[Bb]oolean", "bool", spelling)


def declare_method(method: Method) -> str:
    """Without what it returns."""
    parameters = (f"{x.type} {x.name}{_declare_relation(x)}" for x in method.parameters)
    return f"{method.name}({', '.join(parameters)})"


def declare_function(signature: FunctionSignature) -> str:
    return f"{signature.returns} {declare_method(signature)}{_declare_relation(signature)}"


def declare_class(signature: ClassSignature) -> str:
    methods = (f"{each.returns} {declare_method(each)}" for each in signature.methods)
    members = "".join(f"    {x};\n" for x in (declare_method(signature.constructor), *methods))
    return f"class {signature.name} {{\n{members}}}"


def _declare_relation(part: Parameter | FunctionSignature) -> str:
    names = ((words, getattr(part, key, "")) for words, key in _KEYS.items())
    return "".join(f" {words} {name}" for words, name in names if name)
