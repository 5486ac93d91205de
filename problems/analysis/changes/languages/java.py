import tree_sitter_java

from problems.analysis.changes.change import Kind
from problems.analysis.changes.languages.dialect import Dialect, Family, Idiom, by_name
from problems.analysis.changes.tree import Role

_ROLES = {
    Role.NAME: "identifier",
    Role.SELF: "this",
    Role.NUMBER: "decimal_integer_literal hex_integer_literal decimal_floating_point_literal",
    Role.TEXT: "string_literal character_literal",
    Role.TRUTH: "true false",
    Role.NULL: "null_literal",
    Role.BINARY: "binary_expression",
    Role.UNARY: "unary_expression",
    Role.CHOICE: "ternary_expression",
    Role.BRACKETS: "parenthesized_expression",
    Role.CAST: "cast_expression",
    Role.CALL: "method_invocation",
    Role.MEMBER: "field_access",
    Role.INDEX: "array_access",
    Role.NEW: "object_creation_expression array_creation_expression",
    Role.LIST: "array_initializer",
    Role.LAMBDA: "lambda_expression",
    Role.ASSIGNMENT: "assignment_expression",
    Role.STEP: "update_expression",
    Role.EXPRESSION_STATEMENT: "expression_statement",
    Role.DECLARATION: "local_variable_declaration",
    Role.RETURN: "return_statement",
    Role.BREAK: "break_statement",
    Role.CONTINUE: "continue_statement",
    Role.IF: "if_statement",
    Role.WHILE: "while_statement do_statement",
    Role.FOR: "for_statement",
    Role.FOR_EACH: "enhanced_for_statement",
    Role.FUNCTION: "method_declaration constructor_declaration",
    Role.CLASS: "class_declaration record_declaration",
    Role.BLOCK: "program block constructor_body",
    Role.ARGUMENTS: "argument_list",
    Role.PARAMETERS: "formal_parameters inferred_parameters",
    Role.DECLARATOR: "variable_declarator formal_parameter",
    Role.SIZE: "dimensions_expr",
    Role.INERT: "import_declaration package_declaration modifiers dimensions throw_statement "
    "assert_statement string_fragment escape_sequence method_reference type_arguments",
}
_DEQUES = "Deque ArrayDeque LinkedList"
_OBJECTS = "String Integer Long Character List ArrayList map set"
_IDIOMS = (
    Idiom("A == B", "A.equals(B)", 0.8, _OBJECTS),
    Idiom("A != B", "!A.equals(B)", 0.8, _OBJECTS),
    Idiom("A == B", "Arrays.equals(A, B)", 0.8, "array"),
    Idiom("A.equals(B)", "Arrays.equals(A, B)", 1, "array"),
    Idiom("A.toString()", "new String(A) | Arrays.toString(A)", 0.8, "array"),
    Idiom("A.put(B, 1)", "A.put(B, A.getOrDefault(B, 0) + 1)", 0.3),
    Idiom("A.get(B)", "A.getOrDefault(B, 0)", 0.3, "map"),
    Idiom("A.remove(B)", "A.remove(Integer.valueOf(B))", 0.4, "List ArrayList LinkedList"),
    Idiom("A.remove(B)", "A.remove(A.size() - 1)", 0.5, "List ArrayList LinkedList"),
    Idiom("A.add(B)", "A.add(0, B)", 0.1, "List ArrayList LinkedList"),
    Idiom("A.add(0, B)", "A.add(B)", 0.4),
    Idiom("A.poll()", "A.pollLast()", 0.3, _DEQUES),
    Idiom("A.pop()", "A.pollLast()", 0.3, _DEQUES),
    Idiom("A.peek()", "A.peekLast()", 0.3, _DEQUES),
    Idiom("A.pollLast()", "A.peekLast()", 0.2),
    Idiom("A.pollFirst()", "A.peekFirst()", 0.2),
    Idiom("A.peek()", "A.pop()", 0.3, "Stack"),
    Idiom("A.peek()", "A.poll()", 0.3, f"Queue PriorityQueue {_DEQUES}"),
    Idiom("A.poll()", "A.peek()", 0.2),
    Idiom("A.pop()", "A.peek()", 0.3),
    Idiom("A.push(B)", "A.addLast(B)", 0.3, _DEQUES),
    Idiom("A.add(B)", "A.addFirst(B)", 0.3, _DEQUES),
    Idiom("A.offer(B)", "A.offerFirst(B)", 0.3, _DEQUES),
    Idiom("new PriorityQueue<>()", "new PriorityQueue<>(Collections.reverseOrder())", 0.6),
    Idiom("new PriorityQueue<>(A)", "new PriorityQueue<>()", 0.3),
    Idiom("new HashMap<>()", "new TreeMap<>() | new LinkedHashMap<>()", 0.04),
    Idiom("new HashSet<>()", "new TreeSet<>() | new LinkedHashSet<>()", 0.04),
    Idiom("A.substring(B, C)", "A.substring(B, B + C) | A.substring(B)", 0.3),
    Idiom("A.substring(B)", "A.substring(0, B)", 0.2),
    Idiom('A.split(" ")', 'A.trim().split("\\\\s+")', 0.4),
    Idiom("(A + B) / 2", "A + (B - A) / 2", 0.4),
    Idiom("(A, B) -> C - D", "(A, B) -> Integer.compare(C, D)", 0.5),
    Idiom("A / 2", "A / 2.0", 0.05),
    Idiom("A / B", "(A + B - 1) / B", 0.15),
    Idiom("A % B", "Math.floorMod(A, B)", 0.2),
    Idiom("1 << A", "1L << A", 0.3, kind=Kind.TYPE),
    Idiom("(long) (A * B)", "(long) A * B", 0.8, kind=Kind.TYPE),
    Idiom("(long) (A + B)", "(long) A + B", 0.8, kind=Kind.TYPE),
    Idiom("(double) (A / B)", "(double) A / B", 0.8, kind=Kind.TYPE),
    Idiom("Math.ceil(A / B)", "Math.ceil((double) A / B)", 1, kind=Kind.TYPE),
    Idiom("Integer.MAX_VALUE", "Integer.MAX_VALUE / 2", 0.3, kind=Kind.CONSTANT),
    Idiom("Integer.MIN_VALUE", "Integer.MIN_VALUE / 2", 0.15, kind=Kind.CONSTANT),
    Idiom("Integer.MAX_VALUE", "Long.MAX_VALUE", 0.15, kind=Kind.CONSTANT),
    Idiom("Integer.MIN_VALUE", "Long.MIN_VALUE", 0.15, kind=Kind.CONSTANT),
    Idiom("Double.MIN_VALUE", "-Double.MAX_VALUE", 1, kind=Kind.CONSTANT),
)
_LISTS = ("List", "ArrayList", "LinkedList")

JAVA = Dialect(
    grammar=tree_sitter_java.language,
    roles=by_name(_ROLES),
    precedence=("||", "&&", "|", "^", "&", "==,!=", "<,<=,>,>=", "<<,>>,>>>", "+,-", "*,/,%"),
    words={
        **{"and": "&&", "or": "||", "not": "!"},
        **{"max": "Math.max", "min": "Math.min", "abs": "Math.abs"},
    },
    phrases={
        "choice": {"any": "A ? B : C"},
        "half": {"any": "A / 2"},
        "count": {"any": "A++ | A--"},
        "nothing": {
            "number": "0 | -1 | 1",
            "truth": "false | true",
            "text": '""',
            "array": "new T[0]",
            "List": "new ArrayList<>()",
            "any": "null",
        },
        "size": {"any": "A.size()", "array": "A.length", "text": "A.length()"},
        "item": {"array": "A[B]", "text": "A.charAt(B)", "map": "A.get(B)"}
        | dict.fromkeys(_LISTS, "A.get(B)"),
        "empty": {"any": "A.isEmpty()", "array": "A.length == 0"},
        "filled": {"any": "!A.isEmpty()", "array": "A.length > 0"},
        "absent": {"object": "A == null"},
        "present": {"object": "A != null"},
        "has": {"set": "A.contains(B)", "map": "A.containsKey(B)"},
        "lacks": {"set": "!A.contains(B)", "map": "!A.containsKey(B)"},
        "add": {"array": "", "set": "A.add(B)", "sequence": "A.add(B)"},
        "put": {"array": "A[B] = C", "map": "A.put(B, C)"},
        "discard": {"set": "A.remove(B)", "map": "A.remove(B)", "Stack": "A.pop()"}
        | {"Queue": "A.poll()", "PriorityQueue": "A.poll()"}
        | {"StringBuilder": "A.deleteCharAt(A.length() - 1)"}
        | dict.fromkeys(("Deque", "ArrayDeque"), "A.pollLast() | A.pop()")
        | dict.fromkeys(_LISTS, "A.remove(A.size() - 1)"),
        "copy": {"array": "A.clone()", "set": "new HashSet<>(A)"}
        | dict.fromkeys(_LISTS, "new ArrayList<>(A)"),
        "sort": {"array": "Arrays.sort(A)"} | dict.fromkeys(_LISTS, "Collections.sort(A)"),
        "sort rows": {
            "array": "Arrays.sort(A, (x, y) -> Integer.compare(x[0], y[0])) | "
            "Arrays.sort(A, (x, y) -> Integer.compare(x[1], y[1]))"
        },
        "comparable": {"character": "Character.toLowerCase(A)", "object": "A.val"},
        "reverse": {"StringBuilder": "A.reverse()"}
        | dict.fromkeys(_LISTS, "Collections.reverse(A)"),
        "fill": {"array": "Arrays.fill(A, B)"},
        "converted": {"String": "A.toLowerCase() | A.trim()", "StringBuilder": "A.reverse()"},
        "digit": {"character": "A - '0' | A - 'a'"},
        "widen": {"int": "long", "float": "double"},
        "cast": {"long": "(long) A", "double": "(double) A"},
    },
    idioms=_IDIOMS,
    rivals="""min/max pollFirst/pollLast peekFirst/peekLast addFirst/addLast offerFirst/offerLast
        removeFirst/removeLast getFirst/getLast floor/ceil indexOf/lastIndexOf startsWith/endsWith
        toLowerCase/toUpperCase isLetter/isLetterOrDigit/isDigit getKey/getValue keySet/values
        put/putIfAbsent containsKey/containsValue floorKey/ceilingKey/lowerKey/higherKey
        firstKey/lastKey MAX_VALUE/MIN_VALUE""",
    infinities={
        "any": ("Integer.MAX_VALUE", "Integer.MIN_VALUE"),
        "long": ("Long.MAX_VALUE", "Long.MIN_VALUE"),
    },
    infinite_names="MAX_VALUE MIN_VALUE",
    families=by_name(
        {
            Family.NUMBER: "byte short int long float double Integer Long Double",
            Family.TRUTH: "boolean Boolean bool",
            Family.CHARACTER: "char Character",
            Family.TEXT: "String StringBuilder str",
            Family.SEQUENCE: f"array List ArrayList Queue PriorityQueue Stack {_DEQUES}",
            Family.SET: "Set HashSet TreeSet LinkedHashSet",
            Family.MAP: "Map HashMap TreeMap LinkedHashMap",
            Family.UNKNOWN: "var",
        }
    ),
    results=by_name(
        {
            "int": "length size indexOf lastIndexOf compare compareTo parseInt nextInt bitCount "
            "MAX_VALUE MIN_VALUE",
            "long": "nextLong parseLong",
            "double": "sqrt pow ceil floor",
            "boolean": "isEmpty contains containsKey equals startsWith endsWith isDigit isLetter "
            "isLetterOrDigit empty",
            "char": "charAt",
            "char[]": "toCharArray",
            "String": "substring toString trim",
            "String[]": "split",
            "item": "get getOrDefault poll pop peek pollFirst pollLast peekFirst peekLast "
            "removeFirst removeLast getFirst getLast",
            "same": "clone abs",
        }
    ),
    widths=by_name({1: "byte short int Integer", 2: "long Long", 3: "float double Double"}),
)
