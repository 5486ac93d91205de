"""Works out the type of each variable and expression."""

from problems.analysis.changes.languages.dialect import Dialect, Family
from problems.analysis.changes.reading.types import UNKNOWN, Type, named, read_type
from problems.analysis.changes.reading.variables import Binding, Variable, Variables
from problems.analysis.changes.tree import FUNCTIONS, Node, Role

ORDERINGS = frozenset({"<", "<=", ">", ">="})
COMPARISONS = frozenset({*ORDERINGS, "==", "!=", "===", "!==", "in", "not in", "is", "is not"})
CONNECTIVES = frozenset({"and", "or", "&&", "||"})
# The fields of the nodes that the judge hands to solutions.
LINKS = frozenset({"next", "prev", "left", "right"})
_NODE_VALUE = "val"
_OF_NUMBERS = frozenset({*ORDERINGS, "-", "/", "//", "%", "<<", ">>", "**", "-="})
_OF_SEQUENCES = frozenset({"length", "append", "push", "pop", "sort", "slice"})


class Types:
    def __init__(self, nodes: list[Node], variables: Variables, dialect: Dialect) -> None:
        self._variables, self._dialect = variables, dialect
        self._of_variables: dict[Variable, Type] = {}
        self._of_nodes: dict[Node, Type] = {}
        self._declared: dict[str, Type] = {}
        self.number, self.truth = named("int", dialect), named("bool", dialect)
        for node in nodes:
            if node.role is Role.FUNCTION and (name := node.child("name")):
                self._declared[name.text] = self.declared_result(node)
        # What is learnt from use in one round is passed on by assignments in the next.
        for _ in range(2):
            for binding in variables.bindings:
                self._bind(binding.target, self._bound_type(binding))
            for variable in variables.all:
                if self.of_variable(variable) is UNKNOWN:
                    uses = (self._type_by_use(each) for each in variable.reads)
                    self._of_variables[variable] = next(filter(None, uses), UNKNOWN)
                if variable.scope.role is Role.CLASS:
                    self._declared[variable.name.rpartition(".")[2]] = self.of_variable(variable)
            self._of_nodes.clear()

    def of(self, node: Node) -> Type:
        if node in self._variables.of:
            return self.of_variable(self._variables.of[node])
        if node not in self._of_nodes:
            found = self._work_out(node)
            self._of_nodes[node] = (self._type_by_use(node) or found) if found is UNKNOWN else found
        return self._of_nodes[node]

    def of_variable(self, variable: Variable) -> Type:
        return self._of_variables.get(variable, UNKNOWN)

    def declared_result(self, function: Node) -> Type:
        declared = function.child("type") or function.child("return_type")
        return self._read(declared.text) if declared else UNKNOWN

    def _read(self, text: str) -> Type:
        found = read_type(text, self._dialect)
        return UNKNOWN if found.family is Family.UNKNOWN else found

    def _bound_type(self, binding: Binding) -> Type:
        if binding.declared:
            dimensions = binding.site.child("dimensions")
            text = binding.declared.text + (dimensions.text if dimensions else "")
            if (declared := self._read(text)) is not UNKNOWN:
                return declared
        found = self.of(binding.value) if binding.value else UNKNOWN
        return found.key if binding.is_iteration else found

    def _bind(self, target: Node, found: Type) -> None:
        if target.role is Role.PATTERN:
            is_matched = len(found.items) == len(target.children)
            for index, child in enumerate(target.children):
                self._bind(child, found.items[index] if is_matched else found.item)
        elif (each := self._variables.of.get(target)) and self.of_variable(each) is UNKNOWN:
            self._of_variables[each] = found
        elif target.role is Role.INDEX and found is not UNKNOWN and not self._dialect.is_typed:
            whole = self.of(target.children[0])
            if whole.family is Family.SEQUENCE and whole.item is UNKNOWN:
                if holder := self._variables.of.get(target.children[0]):
                    self._of_variables[holder] = whole.holding(found)
                else:
                    self._bind(target.children[0], whole.holding(found))

    def _type_by_use(self, node: Node) -> Type | None:
        parent = node.parent
        if self._dialect.is_typed:
            return None
        if parent.role is Role.MEMBER:
            label = parent.children[-1].text
            is_called = parent.parent.role is Role.CALL and parent.is_first
            is_builtin = is_called or label in self._dialect.results
            if (
                label in LINKS
                or (node in self._variables.of and not is_builtin)
                or label == _NODE_VALUE
            ):
                return named("Node", self._dialect)
            return named("list", self._dialect) if label in _OF_SEQUENCES else None
        if node.is_iterated or (parent.role is Role.INDEX and node.is_first):
            return named("list", self._dialect)
        if parent.role is Role.ARGUMENTS and parent.parent.called in ("len", "enumerate", "sorted"):
            return named("list", self._dialect)
        is_counted = parent.role in (Role.STEP, Role.SLICE) or parent.parent.called == "range"
        is_offset = parent.role is Role.BINARY and parent.children[-1].role is Role.NUMBER
        return self.number if is_counted or is_offset or parent.operator in _OF_NUMBERS else None

    def _work_out(self, node: Node) -> Type:
        children, dialect = node.children, self._dialect
        match node.role:
            case Role.NUMBER if dialect.is_typed and not node.text.isdigit():
                is_long = node.text[-1] in "lL"
                is_real = "floating" in node.syntax
                return named("long" if is_long else "double" if is_real else "int", dialect)
            case Role.NUMBER | Role.STEP:
                return self.number
            case Role.TRUTH:
                return self.truth
            case Role.TEXT:
                return named("char" if "character" in node.syntax else "str", dialect)
            case Role.UNARY:
                return self.truth if node.operator == dialect.word("not") else self.of(children[0])
            case Role.BINARY:
                return self._of_operation(node)
            case Role.BRACKETS | Role.ASSIGNMENT if children:
                return self.of(children[-1])
            case Role.CHOICE:
                return self._widest([each for each in children if each.part != "condition"])
            case Role.CAST:
                return self._read(children[0].text)
            case Role.NEW:
                sizes = sum(e.text.count("[]") or 1 for e in children if e.part == "dimensions")
                return self._read(children[0].text + "[]" * sizes)
            case Role.INDEX:
                whole = self.of(children[0])
                return whole if children[-1].role is Role.SLICE else whole.item
            case Role.LIST | Role.COMPREHENSION | Role.MAPPING if not dialect.is_typed:
                is_list = node.text[0] != "{"
                name = "list" if is_list else "set" if "set" in node.syntax else "dict"
                return named(name, dialect).holding(*map(self.of, children[:1]))
            case Role.TUPLE:
                return named("tuple", dialect).holding(*map(self.of, children))
            case Role.CALL:
                return self._of_result(node.called, node.receiver, node.arguments)
            case Role.MEMBER:
                return self._of_field(children[0], children[-1].text)
            case Role.NAME if dialect.results.get(node.text) == "int":
                return self.number
        return Type("", Family.FUNCTION) if node.role in FUNCTIONS else UNKNOWN

    def _of_operation(self, node: Node) -> Type:
        is_logical = node.operator in CONNECTIVES
        if node.operator in COMPARISONS or (is_logical and self._dialect.is_typed):
            return self.truth
        found = self._widest(node.children)
        is_computed = node.operator not in ("+", "??") and not is_logical and found is UNKNOWN
        return self.number if is_computed or found.family is Family.CHARACTER else found

    def _widest(self, nodes: list[Node]) -> Type:
        known = [found for each in nodes if (found := self.of(each)) is not UNKNOWN]
        widths = self._dialect.widths or {}
        return max(
            known,
            key=lambda each: (
                each.family in (Family.TEXT, Family.SEQUENCE),
                widths.get(each.name, 0),
            ),
            default=UNKNOWN,
        )

    def _of_field(self, owner: Node, label: str) -> Type:
        if self._declared.get(label, UNKNOWN) is not UNKNOWN and label != "length":
            return self._declared[label]
        if label in LINKS:
            found = self.of(owner)
            return found if found.family is Family.OBJECT else named("Node", self._dialect)
        return self.number if label == _NODE_VALUE else self._of_result(label, owner, [])

    def _of_result(self, name: str, receiver: Node | None, arguments: list[Node]) -> Type:
        is_own = receiver is None or receiver.role is Role.SELF
        if is_own and name in self._declared:
            return self._declared[name]
        if name in ("min", "max"):
            found = self._widest(arguments)
            return found.item if len(arguments) == 1 else self.number if found is UNKNOWN else found
        if name in self._dialect.families and name not in self._dialect.results:
            return named(name, self._dialect)
        is_library = receiver and receiver.role is Role.NAME and receiver not in self._variables.of
        subjects = arguments if is_library or receiver is None else [receiver]
        subject = self.of(subjects[0]) if subjects else UNKNOWN
        match self._dialect.results.get(name):
            case None:
                is_class = name[:1].isupper() and not name.isupper()
                return self._read(name) if is_class else self._declared.get(name, UNKNOWN)
            case "item":
                return subject.item
            case "same":
                return subject
            case "numbered":
                pair = named("tuple", self._dialect).holding(self.number, subject.key)
                return named("list", self._dialect).holding(pair)
            case result:
                return self._read(result)
