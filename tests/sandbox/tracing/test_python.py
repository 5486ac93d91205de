"""The steps of Python solutions, and how their values are shown."""

import pytest

from tests.sandbox.tracing.tracing import OF_A_LIST, drawn, path, trace


def test_steps_follow_the_solutions_own_functions():
    traced = trace(
        "python",
        """
        TABLE = [n for n in range(5000)]
        class Solution:
            def echo(self, value):
                @cache
                def down(n):
                    return down(n - 1) + step if n else 0
                self.seen = step = sum(
                    1 for _ in range(2)
                )
                print("é🐍")
                for _ in "ab": value -= 1
                for each in pair():
                    sorted([each], key=lambda x: -x)
                return down(1)
        def pair():
            yield 7
        """,
    )
    assert path(traced) == "5 7 10 11 11 11 12 16 16r 13 13 13r 12 16r 14 6 6 6r 6r 14r"
    deepest = traced.trace[-4]
    assert (deepest.function, deepest.depth) == ("down", 3)
    assert [(x.function, x.line) for x in deepest.callers] == [("down", 6), ("echo", 14)]
    assert list(deepest.locals) == ["n", "step", "TABLE"]
    assert len({step.frame for step in traced.trace if step.function == "pair"}) == 1
    last = traced.trace[-1]
    assert (last.result, last.locals["self.seen"], last.locals["value"]) == ("2", "2", "1")
    assert [step.printed for step in traced.trace[2:4]] == [0, 3]
    assert (traced.trace_output, traced.trace_cut_short) == ("é🐍\n", "")
    assert (len(drawn(traced, "TABLE").items), drawn(traced, "TABLE").more) == (100, 4900)


def test_showing_a_value_runs_none_of_the_solution_and_is_bounded():
    traced = trace(
        "python",
        r"""
        def tell(*_): print("ran")
        class Meta(type):
            __hash__ = __eq__ = __getattr__ = tell
        class Sly(metaclass=Meta):
            __repr__ = __getattribute__ = __len__ = __iter__ = tell
            __class__ = __dict__ = property(tell)
        class Items(list):
            __repr__ = __len__ = __iter__ = __getitem__ = tell
        class Key:
            __slots__ = ("x", "unset")
            def __init__(self): self.x = 1
            def __hash__(self): return is_made and tell() or 1
        is_made = False
        sly, items, keyed = Sly(), Items([1]), OrderedDict({Key(): 2})
        is_made = True
        numbers = iter([1, 2]); loop = [1]; loop.append(loop)
        huge, nan, odd = 1 << 999_999, float("nan"), {(1, None): "\0\ud800"}
        long, wide = "x" * 10**6, [[0] * 1000] * 1000
        nested = reduce(lambda inner, _: [inner], range(9), [])
        recent = OrderedDict(a=1, b=2); recent.move_to_end("a")
        kept = [deque([1]), SortedList([2, 1]), Counter("a"), set(), range(3), Fraction(1, 2)]
        class Solution:
            def echo(self, value):
                return next(numbers)
        """,
    )
    last = traced.trace[-1]
    shown = dict(last.locals)
    assert (traced.trace_output, last.result) == ("", "1")
    assert len(shown.pop("long")) < 210 > len(shown.pop("wide")) - 30
    assert shown == {
        "value": "3",
        "is_made": "True",
        "sly": "Sly()",
        "items": "Items([1])",
        "keyed": "OrderedDict({Key(x=1): 2})",
        "numbers": "<list_iterator>",
        "loop": "[1, …]",
        "huge": "<an integer of about 301,030 digits>",
        "nan": "nan",
        "odd": r"{(1, None): '\x00\ud800'}",
        "nested": "[[[[[…]]]]]",
        "recent": "OrderedDict({'b': 2, 'a': 1})",
        "kept": "[deque([1]), SortedList([1, 2]), Counter({'a': 1}), set(), range(0, 3), 1/2]",
    }
    wide = drawn(traced, "wide")
    assert (len(wide.rows), wide.more_rows, wide.more_columns) == (30, 970, 970)


def test_nodes_keep_their_ids_and_are_built_unseen():
    source = """
        class ListNode:
            def __init__(self, val=0, next=None):
                self.val, self.next = val, next
        class Solution:
            def echo(self, head):
                second = head.next
                second.next = head
                return None
        """
    traced = trace("python", source, OF_A_LIST, "[4,5]\n")
    assert path(traced) == "6 7 8 8r"
    assert [(x.value, x.links) for x in drawn(traced, "head", 0).nodes] == [
        ("4", {"next": 2}),
        ("5", {}),
    ]
    second = drawn(traced, "second")
    assert (second.root, [x.links for x in second.nodes]) == (2, [{"next": 1}, {"next": 2}])
    assert traced.trace[-1].locals["second"] == "ListNode(5)"


def test_a_stdin_program_is_followed_into_its_thread_and_to_its_error():
    source = """
        def main():
            try:
                int("x")
            except ValueError:
                return count // 0
        count = int(input())
        threading.Thread(target=main).run()
        """
    traced = trace("python", source, None)
    assert path(traced) == "1 6 7 2 3 4 5 5e"
    assert traced.trace[-1].result.startswith("ZeroDivisionError: ")
    assert [x.function for x in traced.trace[-1].callers] == ["top level"]
    threaded = trace("python", source.replace(".run()", ".start()"), None).trace
    assert [(x.line, x.locals) for x in threaded if x.event == "error"] == [(5, {"count": "3"})]


@pytest.mark.parametrize(
    ("statement", "last_event", "words"),
    [
        ("while True: value += 1", "line", "first 2,000 steps"),
        pytest.param("self.echo(value)", "line", "too large", marks=pytest.mark.slow),
        pytest.param("sum(count())", "line", "took too long", marks=pytest.mark.slow),
        ("exit(4)", "error", "exited with status 4"),
        ("os.kill(os.getpid(), 9)", "error", "Killed"),
    ],
)
def test_the_first_steps_outlive_any_end(statement, last_event, words):
    traced = trace("python", f"class Solution:\r\n  def echo(self, value):\r\n    {statement}")
    first, last = traced.trace[0], traced.trace[-1]
    assert (first.line, first.locals, last.event) == (3, {"value": "3"}, last_event)
    assert words in (last.result or traced.trace_cut_short)
