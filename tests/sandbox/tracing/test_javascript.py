"""The steps of JavaScript solutions, and how their values are shown."""

import pytest

from tests.sandbox.running import run_script
from tests.sandbox.tracing.tracing import OF_A_LIST, drawn, path, trace

AWKWARD_SYNTAX = r"""#!/usr/bin/env node
"use strict"
const out = []
function twice(x) { var twice; function twice() {} return(x * 2) }
outer: for (let i = 0; i < 3; i++)
  in_: for (const j of [0, 1]) if (j) continue outer; else if (i > 1) break outer; else out.push(i)
function nothing() { return
  (1) }
function* count() { yield
  const got = yield* [1]; out.push(`${yield 2}`, got) }
const make = (a, b = () => a) => ({ sum: (a, b()) }), id = x=>y=>x
do out.push("d"); while (0) out.push([...count()], twice(2), nothing(), make(1), id(1)(2))
switch (1) { case 1: let k = 5; out.push(k); default: out.push(make.name) }
class A { static { out.push("s") } #p = 1; get p() { return this.#p } f = () => this.p }
class B extends A { constructor() { out.push("b"); super() } }
for (;;) { try { break } finally { out.push(new B().f()) } }
for (const key in { a: 1 }); while (0);
try { undeclared = 1 } catch { out.push("strict\u2028") }
(async () => { for await (const x of [await 1]) out.push(x); console.log(JSON.stringify(out)) })()
// The end"""


def test_steps_follow_the_solutions_own_functions():
    traced = trace(
        "javascript",
        """
        const TABLE = Array.from({ length: 5000 }, (_, n) => n)
        var echo = function (value) {
          const down = (n) =>
            n ? down(n - 1) + step : 0
          let step = 2
          console.log("é🐍")
          for (let i = 0; i < 2; i++) value--
          for (const each of pair()) {
            var late = [each].map((x) => -x)
          }
          return down(1)
        }
        function* pair() {
          yield 7
        }
        """,
    )
    assert path(traced) == "3 5 6 7 7 7 8 14 14r 9 9 9r 15r 11 4 4 4r 4r 11r"
    assert [list(step.locals) for step in traced.trace[1:3]] == [
        ["value", "TABLE"],
        ["value", "step", "TABLE"],
    ]
    deepest = traced.trace[-4]
    assert (deepest.function, deepest.depth) == ("down", 3)
    assert [(x.function, x.line) for x in deepest.callers] == [("down", 4), ("echo", 11)]
    assert len({step.frame for step in traced.trace if step.function == "pair"}) == 1
    last = traced.trace[-1]
    assert (last.result, last.locals["late"], last.locals["value"]) == ("2", "[-7]", "1")
    assert [step.printed for step in traced.trace[2:4]] == [0, 3]
    assert (traced.trace_output, traced.trace_cut_short) == ("é🐍\n", "")
    assert (len(drawn(traced, "TABLE").items), drawn(traced, "TABLE").more) == (100, 4900)


def test_a_traced_program_does_what_it_does_untraced():
    (plain,) = run_script("javascript", AWKWARD_SYNTAX, [b""])
    traced = trace("javascript", AWKWARD_SYNTAX, None)
    assert "strict" in traced.trace_output
    assert (traced.trace_output, traced.trace_cut_short) == (plain.answer.decode(), "")
    assert any(step.locals.get("this.#p") == "1" for step in traced.trace)
    assert (traced.trace[-1].line, traced.trace[-1].depth) == (19, 1)


def test_showing_a_value_runs_none_of_the_solution_and_is_bounded():
    traced = trace(
        "javascript",
        r"""
        const tell = () => console.log("ran")
        const proxy = new Proxy([], new Proxy({}, { get: tell })), heir = Object.create(proxy)
        const sly = { get x() { tell() }, toString: tell, [Symbol.iterator]: tell }
        const items = Object.defineProperty([1, , -0], 0, { get: tell })
        const numbers = (function* () { yield 1 })(), loop = [1]; loop.push(loop)
        const huge = 1n << 999999n, nan = NaN, odd = new Map([[[1], "\0\ud800"]])
        const long = "x".repeat(1e6), wide = Array(1000).fill(new Int8Array(1000))
        const queue = new Queue([1, 2]), deque = new Deque([2]), heap = new MinPriorityQueue()
        queue.dequeue(); deque.pushFront(1); deque.pushFront(0); heap.enqueue(5); heap.enqueue(4)
        const tree = new AvlTree(); tree.insert(2).insert(1)
        const kept = [new Set("a"), new Date(), Symbol("s"), LinkedList.fromArray([1]), Array(1e9)]
        const table = { ...Array(1e4).fill(0) }
        const ring = { key: 1 }; ring.newer = { key: 2, newer: ring }
        const echo = (value) => numbers.next().value
        """,
    )
    last = traced.trace[-1]
    shown = dict(last.locals)
    assert (traced.trace_output, last.result) == ("", "1")
    assert len(shown.pop("long")) < 210 > len(shown.pop("wide")) - 50
    assert shown.pop("table").endswith(": 0, … more}")
    assert shown.pop("kept").startswith('[Set {"a"}, <Date>, Symbol(s), LinkedList [1], [<empty>, ')
    assert shown == {
        "value": "3",
        "proxy": "<Proxy>",
        "heir": "{}",
        "sly": "{x: <getter>, toString: <function>}",
        "items": "[<getter>, <empty>, -0]",
        "numbers": "<generator>",
        "loop": "[1, …]",
        "huge": "<a BigInt of over 60 digits>",
        "nan": "NaN",
        "odd": r'Map {[1] => "\u0000\ud800"}',
        "queue": "Queue [2]",
        "deque": "Deque [0, 1, 2]",
        "heap": "MinPriorityQueue [4, 5]",
        "tree": "AvlTree [1, 2]",
        "ring": "{key: 1, …}",
    }
    assert [x.links for x in drawn(traced, "ring").nodes] == [{"newer": 2}, {"newer": 1}]
    wide = drawn(traced, "wide")
    assert (len(wide.rows), wide.more_rows, wide.more_columns) == (30, 970, 970)


def test_nodes_keep_their_ids_and_an_error_keeps_its_line():
    source = """
        function ListNode(val, next) {
          this.val = val; this.next = next ?? null
        }
        function echo(head) {
          const second = head.next
          second.next = head
          try {
            return head.nothing.val
          } finally {
            head = null
          }
        }
        """
    traced = trace("javascript", source, OF_A_LIST, "[4,5]\n")
    assert path(traced) == "5 6 8 10 8e"
    assert traced.trace[-1].result.startswith("TypeError: Cannot read")
    first = drawn(traced, "head", 0)
    assert [(x.value, x.links) for x in first.nodes] == [("4", {"next": 2}), ("5", {})]
    second = drawn(traced, "second")
    assert (second.root, [x.links for x in second.nodes]) == (2, [{"next": 1}, {"next": 2}])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("statement", "last_event", "words"),
    [
        ("for (;;);", "line", "first 2,000 steps"),
        ("echo(value)", "line", "too large"),
        ("process.exit(4)", "error", "exited with status 4"),
        ("throw 5", "error", "Uncaught 5"),
    ],
)
def test_the_first_steps_outlive_any_end(statement, last_event, words):
    traced = trace("javascript", f"function echo(value) {{\r\n// \u2028\r\n{statement}\r\n}}")
    first, last = traced.trace[0], traced.trace[-1]
    assert (first.line, first.locals, last.event) == (3, {"value": "3"}, last_event)
    assert words in (last.result or traced.trace_cut_short)
