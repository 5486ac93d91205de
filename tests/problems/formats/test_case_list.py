"""data/cases.yaml: reading it, and adding hardened cases to it."""

import pytest

from problems.definition.case import Case, CaseData
from problems.definition.package import PackageError
from problems.formats.cases import read_cases
from problems.formats.kattis.adding_cases import write_cases
from problems.formats.kattis.reader import read_package
from problems.formats.kattis.writer import write_package
from tests.problems.formats.building import FUNCTION, STDIN, write_folder, write_zip

LIST = "data/cases.yaml"
NO_FILES = dict.fromkeys(path for path in STDIN if path.startswith("data/"))


def typed(kind):
    signature = f"{{name: f, parameters: [{{name: x, type: '{kind}'}}], returns: '{kind}'}}"
    same = "class Solution:\n    def f(self, x):\n        return x\n"
    own = {"practice.yaml": f"signature: {signature}", "submissions/accepted/double.py": same}
    return FUNCTION | NO_FILES | own


def test_cases_keep_their_order_and_details_and_samples_come_first(read):
    listed = """
secret/z/last: {input: n = 7, hint: Odd, description: Seven, full_feedback: true}
secret/b: {input: 3, answer: 6}
sample/0: {input: 2, answer: 4}
"""
    cases = read(FUNCTION | {LIST: listed}).cases
    labels = ["sample/1", "sample/0", "secret/a", "secret/z/last", "secret/b"]
    assert [each.label for each in cases] == labels
    assert cases[3] == Case(
        "z/last", CaseData(b"7\n", b"14\n"), description="Seven", hint="Odd", full_feedback=True
    )


@pytest.mark.parametrize(
    ("kind", "value", "stored"),
    [
        ("double[]", "[1.0, 1e-3]", "[1.0,0.001]"),
        ("string[]", '["007", "null", "a: b"]', '["007","null","a: b"]'),
        ("string", '"007"', '"007"'),
        ("string", "''", '""'),
        ("string", '|\n    "a #b"', '"a #b"'),
        ("int[]", '"[1, 2]"', "[1,2]"),
        ("int[][]", "[[1],\n     [2]]", "[[1],[2]]"),
        ("int[][]", "|\n    [[1],\n     [2]]", "[[1],[2]]"),
        ("TreeNode", "[1, null, 2]", "[1,null,2]"),
        ("bool", "False", "false"),
        ("int[]", "[1]  # Why.", "[1]"),
    ],
)
def test_a_value_is_read_as_it_was_typed(read, kind, value, stored):
    (case,) = read(typed(kind) | {LIST: f"sample/1:\n  input: {value}\n  answer: {value}\n"}).cases
    assert case.data == CaseData(f"{stored}\n".encode(), f"{stored}\n".encode())


@pytest.mark.parametrize("given", ["|\n    007\n    1.50", "\n    007\n    1.50", r'"007\n1.50"'])
def test_standard_input_keeps_its_lines_and_its_spelling(read, given):
    listed = f"sample/1:\n  input: {given}\n  answer: NO\n".replace("\n", "\r\n")
    (case,) = read(STDIN | NO_FILES | {LIST: "\ufeff" + listed}).cases
    assert case.data == CaseData(b"007\n1.50\n", b"NO\n")


@pytest.mark.parametrize(
    "given",
    [".. ## .#", "#.#", "&a b", "\n    ..\n    #.", "\n    #.\n    ..", "\n    ..\n\n    #."],
)
def test_text_that_yaml_would_cut_is_refused(refusal, given):
    message = refusal(STDIN | {LIST: f"secret/b:\n  input: {given}\n  answer: 2\n"})
    assert "secret/b: YAML takes # for a comment" in message


def test_comments_between_keys_and_no_break_spaces_change_no_data(read):
    listed = "sample/1:\n\xa0 input:\xa0a\xa0b\n  # Why.\n  answer: |\n    #\xa0.\n# The end."
    (case,) = read(STDIN | NO_FILES | {LIST: listed}).cases
    assert case.data == CaseData("a\xa0b\n".encode(), "#\xa0.\n".encode())


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (r"'a\nb'", "single quotes leave it unclear"),
        ("'\"abc\"'", "single quotes leave it unclear"),
        ('x = "a #b"', "YAML takes # for a comment"),
        ('"ab", "ba"', "on the lines below `KEY: |`"),
    ],
)
def test_text_that_could_mean_two_things_is_refused(refusal, given, cause):
    assert cause in refusal(typed("string") | {LIST: f"sample/1:\n  input: {given}\n"})


def test_a_made_case_uses_the_rules_and_depends_on_its_own_line_alone(read):
    line = "  make: ([rng.randrange(10**9) for _ in range(MOST)],)\n"
    files = typed("int[]") | {"rules.py": "MOST = 50"}
    (alone,) = read(files | {LIST: f"secret/a:\n{line}"}).cases
    other = "secret/first:\n  make: ([rng.randrange(9)],)\n"
    _, renamed = read(files | {LIST: f"{other}secret/b:\n{line}"}).cases
    assert alone.data == renamed.data
    assert len(set(alone.data.input.split(b","))) == 50


@pytest.mark.parametrize(
    ("listed", "cause"),
    [
        ("empty: {input: 1}", "empty: name a case sample/NAME or secret/NAME"),
        ("secret/../x: {input: 1}", "a name may hold only"),
        ("secret/a: {input: 1}", "secret/a: is also a file"),
        ("secret/b: {input: 1}\nsecret/b: {input: 2}", "line 2: the key secret/b is given twice"),
        ("secret/b: {answer: 1}", "secret/b: give either input or make"),
        ("secret/b:", "secret/b: should hold keys"),
        ("secret/b: {input: 1, anwser: 2}", "did you mean answer?"),
        ("secret/b: {input: 1, output: 2}", "did you mean answer?"),
        ("secret/b: {input: x}", "secret/b: "),
        ("secret/b: {input: -1}", "secret/b: n is negative"),
        ("secret/b:\n  input:\n    n: 1", "line 2: input: give it on one line, or put |"),
        ("secret/b:\n  input: >\n    1", "line 2: input: use |"),
        ("secret/b:\n  make: missing(3)", "secret/b: make failed: NameError"),
        ("secret/b:\n  make: 3", "secret/b: make must return a tuple of the arguments: (n,)"),
    ],
)
def test_a_fault_names_the_case_and_the_cause(refusal, listed, cause):
    rules = "def validate(n):\n    if n < 0:\n        raise ValueError('n is negative')\n"
    message = refusal(FUNCTION | {LIST: listed, "rules.py": rules})
    assert message.startswith(f"{LIST}: ")
    assert cause in message


def test_an_export_holds_listed_and_made_cases_as_files(read, tmp_path):
    package = read(FUNCTION | {LIST: "secret/z: {input: 3}\nsecret/b:\n  make: (10**6,)"})
    write_package(package, tmp_path / "out")
    assert not (tmp_path / "out" / LIST).exists()
    assert read_package(tmp_path / "out").cases == package.cases


def test_an_upload_of_a_package_has_its_listed_cases_and_runs_nothing(read, tmp_path):
    def upload(listed):
        archive = write_zip(tmp_path / "a.zip", FUNCTION | {LIST: listed})
        return read_cases("a.zip", archive.read_bytes(), read(FUNCTION).task)

    assert [each.case.name for each in upload("secret/b: {input: 3}")] == ["1", "a", "b"]
    with pytest.raises(PackageError, match="secret/b: is made by the package's rules"):
        upload("secret/b:\n  make: (3,)")


@pytest.mark.parametrize(
    ("files", "fitting", "other"),
    [
        (typed("string"), [b'"a: #b"\n', b'""\n', b'"\\u00e9"\n'], [b'"%s"\n' % (b"x" * 2000)]),
        (typed("int[][]"), [b"[]\n", b"[[%s]]\n" % b",".join([b"-1"] * 30)], []),
        (STDIN | NO_FILES, [b"007\n", b"1\n\n2\n", b"- 1 # 2\n"], [b"  1\n2\n", b"1\n\n"]),
    ],
)
def test_added_cases_join_the_list_if_they_fit_and_all_read_back(tmp_path, files, fitting, other):
    first = fitting[0].decode().strip()
    text = f"# Mine.\nsample/1:\n  input: |\n    {first}\n  answer: |\n    {first}"
    folder = write_folder(tmp_path / "double", files | {LIST: text})
    before = read_package(folder)
    added = tuple(
        Case(f"hardened/{number}", CaseData(data, data), description="Why: because.")
        for number, data in enumerate(other + fitting)
    )
    write_cases(folder, added, before.task.style)
    assert read_package(folder).cases == before.cases + added
    assert (folder / LIST).read_text().startswith(text)
    assert len(list(folder.glob("data/secret/hardened/*.in"))) == len(other)
