"""A small problem of each shape, as its author would type it."""

from dataclasses import dataclass

from problems.definition.task import Task
from problems.styles.comparison import Comparison
from problems.styles.declarations import parse_signature


@dataclass(frozen=True)
class Shape:
    """`given` and `answer` are stored as they stand. `source` is a right solution in Python."""

    signature: str
    given: str
    answer: str
    source: str
    comparison: str = "exact"

    @property
    def task(self):
        return Task(parse_signature(self.signature), comparison=Comparison(self.comparison))

    @property
    def data(self):
        return f"{self.given}\n".encode(), f"{self.answer}\n".encode()


def _solution(head, *lines):
    return f"class Solution:\n    def {head}:\n" + "".join(f"        {line}\n" for line in lines)


COUNTER = Shape(
    "class Counter {\n    Counter(int start);\n    void add(int amount);\n    int total();\n}",
    '["Counter","add","total"]\n[[1],[2],[]]',
    "[null,null,3]",
    """class Counter:
    def __init__(self, start):
        self.sum = start

    def add(self, amount):
        self.sum += amount

    def total(self):
        return self.sum
""",
)
ROTATE = Shape(
    "void rotate(int[][] matrix) changes matrix",
    "[[1,2],[3,4]]",
    "[[3,1],[4,2]]",
    _solution("rotate(self, matrix)", "matrix[:] = map(list, zip(*matrix[::-1]))"),
)
SQUEEZE = Shape(
    "int squeeze(int[] nums) changes nums",
    "[1,1,2]",
    "[1,2]",
    _solution(
        "squeeze(self, nums)",
        "kept = sorted(set(nums))",
        "nums[: len(kept)] = kept",
        "return len(kept)",
    ),
)
LEFT = Shape(
    "TreeNode left(TreeNode root, TreeNode p node of root) node of root",
    "[3,5,1,6]\n5",
    "6",
    _solution("left(self, root, p)", "return p.left"),
)
CYCLE = Shape(
    "ListNode entry(ListNode head, int pos cycle of head) node of head",
    "[3,2,0]\n-1",
    "null",
    _solution(
        "entry(self, head)",
        "seen = set()",
        "while head and id(head) not in seen:",
        "    seen.add(id(head))",
        "    head = head.next",
        "return head",
    ),
)
_COPY = _solution("copy(self, node)", "import copy", "return copy.deepcopy(node)")
SHAPES = {
    "class": COUNTER,
    "in place": ROTATE,
    "length": SQUEEZE,
    "node of": LEFT,
    "cycle": CYCLE,
    "graph": Shape("GraphNode copy(GraphNode node)", "[[2,3],[1],[1]]", "[[2,3],[1],[1]]", _COPY),
    "random list": Shape(
        "RandomListNode copy(RandomListNode node)", "[[7,null],[4,0]]", "[[7,null],[4,0]]", _COPY
    ),
    "groups": Shape(
        "List<List<string>> halve(string[] words)",
        '["a","b","c"]',
        '[["c","b"],["a"]]',
        _solution("halve(self, words)", "return [words[:1], words[1:]]"),
        "nested_any_order",
    ),
}
