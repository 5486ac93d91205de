import pytest

from problems.analysis.hardening.mutants import make_guides, make_mutants


def mutated(source):
    return [mutant.apply(source) for mutant in make_mutants(source)]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("a < b", "a <= b"),
        ("0 <= a < b", "0 < a < b"),
        ("range(a, b)", "range(a, b - 1)"),
        ("a[1:b]", "a[1:b + 1]"),
        ("a + 6", "a + 5"),
        ("a * len(b)", "a * (len(b) + 1)"),
        ("x = a and b", "x = a"),
        ("queue.popleft()", "queue.pop()"),
        ("heapq.heappop(heap)", "heap.pop(0)"),
        ("min(a, b)", "max(a, b)"),
        ("sorted(a, key=b)", "sorted(a)"),
        ("seen.add(a)", "pass"),
        ("if a: b()", "if True: b()"),
        ("for a in b: f(a)", "for a in list(b)[:100]: f(a)"),
        ("a = float('-inf')", "a = -1000"),
        ("for a in b: continue", "for a in b: break"),
        ("a = 1\nb = f(a)\ng(b)", "a = 1\nb = f(a)\ng(a)"),
        ("x = 'é' * (a < b)  # naïve", "x = 'é' * (a > b)  # naïve"),
    ],
)
def test_a_usual_mistake_is_among_the_mutants(right, wrong):
    assert wrong in mutated(right)


def test_fields_that_start_alike_are_mixed_up_and_self_is_not():
    source = (
        "class Queue:\n"
        "    def __init__(self, size):\n"
        "        self.front, self.back, self.size = [], [], size\n"
        "    def push(self, item):\n"
        "        self.back.append(item)\n"
    )
    texts = {each.text for each in make_mutants(source) if each.line == 5}
    assert {"pass", "self.front"} <= texts
    assert not {"self", "self.size"} & texts


def test_what_cannot_change_an_answer_is_left_alone():
    source = 'def f(a: list[1 + 1]):\n    "Text."\n    print(1)\n    assert a > 0\n'
    assert mutated(source + 'if __name__ == "__main__":\n    f(1)\n') == []


def test_a_program_that_prints_its_answer_is_changed_there_too():
    source = 'if __name__ == "__main__":\n    print(a < b)\n    print(a + b, file=sys.stderr)\n'
    mutants = make_mutants(source, prints_answer=True)
    assert source.replace("<", "<=") in [each.apply(source) for each in mutants]
    assert 3 not in {each.line for each in mutants}


def test_nothing_is_added_that_would_leave_the_reference_right():
    source = "def f(a):\n    b = []\n    b.append(a)\n    return b[0]\n"
    assert not [each for each in mutated(source) if "if " in each or "[:]" in each]


def test_a_moved_statement_is_described_as_such():
    source = "for a in b:\n    f(a)\ng(a)\n"
    descriptions = [each.describe(source) for each in make_mutants(source)]
    assert "line 3: move `g(a)` into `for a in b`, at its end" in descriptions


def test_mutants_are_distinct_compile_and_are_bounded_in_number(monkeypatch):
    monkeypatch.setattr("problems.analysis.hardening.mutants.MOST_MUTANTS", 30)
    source = "".join(f"x{n} = [a + {n} for a in b if a < x{n}]\n" for n in range(5))
    sources = mutated(source)
    assert len({*sources, source}) == len(sources) + 1 == 31
    assert all(compile(each, "mutant", "exec") for each in sources)


def test_a_mutant_is_shown_as_a_diff_of_the_authors_own_text():
    source = "# Mine.\nx = a  <  b  # Why.\n"
    (mutant,) = (each for each in make_mutants(source) if each.text == "a  <=  b")
    assert mutant.describe(source) == "line 2: `a < b` becomes `a <= b`"
    assert "-x = a  <  b  # Why.\n+x = a  <=  b  # Why." in mutant.diff(source)


def test_a_guide_goes_wrong_only_in_a_special_case():
    source = "total += a"
    assert "if not (a < 0): total += a" in [each.apply(source) for each in make_guides(source)]
