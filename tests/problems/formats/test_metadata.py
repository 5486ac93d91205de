import json

import pytest

from problems.definition.package import Trap
from problems.styles.comparison import Comparison
from sandbox.isolation.limits import Limits
from sandbox.languages.signature import FunctionSignature, Parameter
from tests.problems.formats.building import FUNCTION, HEADER, SIGNATURE, STDIN

WRONG = {"submissions/wrong_answer/same.py": "pass\n"}


def test_a_minimal_package_has_defaults_and_no_warnings(read):
    package = read(STDIN)
    assert (package.slug, package.title, package.difficulty) == ("double", "Double", "medium")
    assert package.statement == "Double a number.\n"
    assert package.task.signature is None
    assert package.task.limits == Limits(time_seconds=2, memory_mb=2048)
    assert package.warnings == ()


@pytest.mark.parametrize(
    "metadata",
    [
        "name: Double\nauthor: A, B\nkeywords: easy maths\nlimits: {time_multiplier: 3.5, LIMITS}",
        "problem_format_version: legacy\nname: Double\nvalidation: default\nlimits: {LIMITS}",
        "problem_format_version: legacy-icpc\nname: Double\nlicense: cc0\nlimits: {LIMITS}",
        "problem_format_version: 2023-07-draft\nname: {sv: Dubbla, en: Double}\nlimits: {LIMITS}",
        HEADER + "type: [pass-fail]\ncredits: {authors: [A]}\nsource: [{name: B}]\nversion: 1.1\n"
        "embargo_until: 2001-02-03\nlimits: {time_multipliers: {ac_to_time_limit: 3}, LIMITS}",
    ],
)
def test_every_version_of_the_format_is_read(read, metadata):
    metadata = metadata.replace("LIMITS", "time_limit: 1.5, memory: 512, output: 16")
    package = read(STDIN | {"problem.yaml": metadata})
    assert (package.title, package.task.limits) == ("Double", Limits(1.5, 512, 16))
    assert package.warnings == ()


def test_practice_yaml_gives_the_task_and_the_study_material(read):
    practice = SIGNATURE + (
        "slug: twice\ndifficulty: Hard\ntopics: [Maths, Maths, Bits]\ncompare: {tolerance: 1e-6}\n"
        "traps: {forgets: {solutions: [wrong_answer/same.py], explanation: Double it.}}\n"
        "hints: [no, 2024-01-02, 3]\n"
    )
    package = read(FUNCTION | WRONG | {"practice.yaml": practice})
    assert (package.slug, package.difficulty) == ("twice", "hard")
    assert package.topics == ("Maths", "Bits")
    assert package.task.signature == FunctionSignature(
        "double_it", (Parameter("n", "long"),), "long"
    )
    assert package.task.comparison == Comparison("tolerance", 1e-6)
    assert package.task.limits.memory_mb == 256
    assert package.traps == (Trap("forgets", ("wrong_answer/same.py",), "Double it."),)
    assert json.dumps(package.study) == '{"hints": ["no", "2024-01-02", 3]}'


def test_yaml_pasted_with_no_break_spaces_reads_the_same(read):
    pasted = (HEADER + "limits:\n  time_limit: 2\n").replace(" ", "\u00a0")
    assert read(STDIN | {"problem.yaml": pasted}) == read(STDIN)


@pytest.mark.parametrize("name", ["2048", "No", "3.10", "007", "1:30", "2024-01-02"])
def test_a_name_that_looks_like_another_type_stays_as_typed(read, name):
    assert read(STDIN | {"problem.yaml": f"name: {name}\nlimits:\n"}).title == name


@pytest.mark.parametrize(
    ("folder", "slug"), [("My Caf\u00e9 (v2)", "my-cafe-v2"), ("\u8ff7\u8def", "double")]
)
def test_any_folder_name_gives_a_slug(read, folder, slug):
    assert read(STDIN, folder).slug == slug


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + "limit: {}", "unknown key limit; did you mean limits?"),
        (HEADER + "validation: default", "unknown key validation; the keys are"),
        (HEADER + "limits: {memory: lots}", "limits.memory: should be a valid integer"),
        (HEADER + "limits: {time_limit: 0}", "limits.time_limit: should be greater than 0"),
        (HEADER + "limits: {time_limit: nan}", "limits.time_limit: should be a finite number"),
        (HEADER + "limits: 5", "limits: should hold keys with values"),
        (HEADER + "name: Again", "line 3: the key name is given twice"),
        (HEADER + "limits:\n\tmemory: 64", "line 4: YAML takes spaces here, not a tab"),
        (HEADER + "type: quiz", "type: quiz is not a type of problem"),
        ("name: Part 2: again", "line 1: check the indentation, and put text that holds a colon"),
        ('name: "\\0"', "line 1: an escape gives no valid character"),
        ("problem_format_version: 2025-09", "name: is required"),
        ("problem_format_version: 2031-01", "problem_format_version: 2031-01 is not one of"),
        ("```yaml\nname: A\n```", "line 1: remove the Markdown fence"),
        pytest.param("- " * 5000, "is nested too deeply", id="deep-blocks"),
        ("- name", "should hold keys with values"),
        ("name: &a [*a]", "is nested too deeply"),
        pytest.param("name: " + "[" * 5000, "is nested too deeply", id="deep"),
        pytest.param(
            "k0: &k0 x\n" + "".join(f"k{n + 1}: &k{n + 1} [*k{n}, *k{n}]\n" for n in range(18)),
            "holds more than 100,000 values",
            id="aliases",
        ),
    ],
)
def test_a_fault_in_problem_yaml_names_the_file_and_the_key(refusal, text, message):
    assert refusal(STDIN | {"problem.yaml": text}).startswith(f"problem.yaml: {message}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SIGNATURE.replace("signature", "signatur"), "did you mean signature?"),
        (SIGNATURE.replace("type: long", "type: float"), "parameters.0.type: unknown type 'float'"),
        (SIGNATURE.replace("name: n", "name: a-b"), "signature: 'a-b' is not a name"),
        (SIGNATURE + "difficulty: evil", "difficulty: should be 'easy', 'medium' or 'hard'"),
        (SIGNATURE + "slug: ../up", "slug: use at most 80 lower-case letters"),
        (SIGNATURE + "compare: sorted", "compare: should be exact, any_order, nested_any_order or"),
        (SIGNATURE + "generated: {count: 5}", "generated.seed: is required"),
        (SIGNATURE + "generated: {count: 5, seed: 1}", "generated: needs generate() in rules.py"),
        ("generated: {count: 5, seed: 1}", "generated: needs generate"),
        (
            "traps: {t: {solutions: [wrong_answer/gone.py], explanation: x}}",
            "traps.t.solutions: wrong_answer/gone.py is not a solution",
        ),
        (
            "traps: {t: {solutions: [accepted/double.py], explanation: x}}",
            "accepted/double.py is not a wrong solution",
        ),
    ],
)
def test_a_fault_in_practice_yaml_names_the_file_and_the_key(refusal, text, message):
    error = refusal(FUNCTION | {"practice.yaml": text})
    assert error.startswith("practice.yaml: ")
    assert message in error


def test_the_english_markdown_statement_is_preferred(read):
    package = read(
        STDIN
        | {
            "statement/problem.de.md": "Verdopple.",
            "statement/problem.en.tex": "Twice.",
            "statement/problem.en.md": "\ufeffDouble.\r\n\r\n{{nextsample}}\r\n",
        }
    )
    assert package.statement == "Double.\n"


def test_a_package_needs_a_statement(refusal):
    assert "needs a statement" in refusal(STDIN | {"statement/problem.en.md": None})
