"""One call of a method: its arguments, and the answer that it gives."""

from typing import Any

from .encoding import Encoder, element_of
from .errors import BadValueError
from .nodes import LINKS, Structure, build_nodes


class Method:
    """`keys` are those of its signature. Nodes are built from the classes among `names`."""

    def __init__(self, keys: dict[str, Any], names: dict[str, Any], encoder: Encoder) -> None:
        self.name: str = keys["name"]
        self._parameters: list[dict[str, str]] = keys["parameters"]
        self._returns: str = keys["returns"]
        self._result: str = keys.get("result", "")
        self._node_of: str = keys.get("node_of", "")
        self._has_nodes = any("Node" in each["type"] for each in self._parameters)
        self._names = names
        self._encoder = encoder
        # Of the latest call, by the name of the parameter.
        self._structures: dict[str, Structure] = {}

    def arguments(self, values: list[Any]) -> list[Any]:
        if not self._has_nodes:
            return values
        passed = []
        for parameter, value in zip(self._parameters, values, strict=True):
            type_name = parameter["type"]
            if "cycle_of" in parameter:
                nodes = self._structures[parameter["cycle_of"]].nodes
                if value >= 0:
                    object.__setattr__(nodes[-1], "next", nodes[value])
            elif "node_of" in parameter:
                _, items, nodes = self._structures[parameter["node_of"]]
                passed.append(nodes[items.index(value) if type_name == "TreeNode" else value])
            elif type_name in LINKS:
                self._structures[parameter["name"]] = build_nodes(value, type_name, self._names)
                passed.append(self._structures[parameter["name"]].first)
            else:
                passed.append(self._build(value, type_name))
        return passed

    def _build(self, value: Any, type_name: str) -> Any:
        if type_name in LINKS:
            return build_nodes(value, type_name, self._names).first
        if "Node" in type_name:
            return [self._build(each, element_of(type_name)) for each in value]
        return value

    def call(self, function: Any, values: list[Any]) -> str:
        """Gives the answer as JSON."""
        arguments = self.arguments(values)
        returned = function(*arguments)
        if self._node_of:
            return self._encoder.encode(self._name_node(returned), "int")
        if self._result:
            passed = [each for each in self._parameters if "cycle_of" not in each]
            index = [each["name"] for each in passed].index(self._result)
            return self._encoder.encode(
                self._kept(arguments[index], returned), passed[index]["type"]
            )
        if self._returns == "void":
            return "null"
        if not self._structures:
            return self._encoder.encode(returned, self._returns)
        originals = [x for x in self._structures.values() if x.type_name == self._returns]
        return self._encoder.encode(returned, self._returns, originals)

    def _name_node(self, returned: Any) -> Any:
        if returned is None:
            return None
        type_name, items, nodes = self._structures[self._node_of]
        for position, node in enumerate(nodes):
            if node is returned:
                return items[position] if type_name == "TreeNode" else position
        raise BadValueError(
            f"What was returned is not one of the nodes of {self._node_of}. Return the node "
            "itself, not its value or a new node."
        )

    def _kept(self, changed: Any, length: Any) -> Any:
        if self._returns == "void":
            return changed
        if type(length) is int and 0 <= length <= len(changed):
            return changed[:length]
        found = length if length is None or type(length) is int else f"a {type(length).__name__}"
        raise BadValueError(
            f"{self.name} returned {found}, but the new length of {self._result} must be from 0 "
            f"to {len(changed)}."
        )
