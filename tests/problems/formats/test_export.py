from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from problems.definition.case import Case, CaseData
from problems.definition.package import PackageError, Trap
from problems.definition.solution import Solution
from problems.formats.kattis.reader import read_package
from problems.formats.kattis.writer import write_package
from tests.problems.formats.building import CONTEST, FUNCTION, SIGNATURE, STDIN

GENERATED = FUNCTION | {
    "practice.yaml": SIGNATURE
    + """compare: {tolerance: 1e-6}
generated: {count: 3, seed: 1}
topics: [Maths]
hints: [Add it to itself, "007", "no"]
traps: {off: {solutions: wrong_answer/off.py, explanation: "Two:\\n  lines"}}""",
    "rules.py": "def generate(rng, size):\n    return (rng.randint(10, 10**9),)\n",
    "data/secret/z.in": "7",
    "submissions/wrong_answer/off.py": "pass",
}
LEGACY = STDIN | {
    "problem.yaml": "validation: custom\nvalidator_flags: loose\nlimits: {time_limit: 1.5}",
    "output_validators/one.py": "exit(42)",
    "output_validators/two/main.py": "exit(42)",
    "submissions/time_limit_exceeded/slow.py": "pass",
}


def exported(package, folder):
    write_package(package, folder)
    return read_package(folder)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("files", [STDIN, GENERATED, LEGACY, CONTEST])
def test_export_then_import_gives_the_same_problem(read, tmp_path, files):
    package = read(files)
    assert exported(package, tmp_path / "Any name") == package


def test_a_generated_case_that_was_deleted_does_not_come_back(read, tmp_path):
    package = read(GENERATED)
    package = replace(package, cases=package.cases[:-1])
    assert exported(package, tmp_path / "out").cases == package.cases


def test_a_larger_count_in_an_export_adds_only_new_cases(read, tmp_path):
    write_package(read(GENERATED), tmp_path / "out")
    practice = tmp_path / "out/practice.yaml"
    practice.write_text(practice.read_text().replace("count: 3", "count: 5", 1))
    inputs = [case.data.input for case in read_package(tmp_path / "out").cases]
    assert len(inputs) == len(set(inputs)) == 3 + 5


def test_cases_keep_any_names_notes_and_order(read, tmp_path_factory):
    package = read(STDIN)
    awkward = [
        "10",
        "2",
        "a",
        "A",
        "a/b",
        "../up",
        "test_group",
        "tRue",
        "1.50",
        "x.in",
        "Thumbs.db",
    ]
    letters = st.characters(exclude_categories=["Cs"], exclude_characters="\0")
    words = st.sampled_from([*awkward, "a\u00a0b"]) | st.text(letters, max_size=12).map(str.strip)

    @settings(derandomize=True, max_examples=60, deadline=None)
    @given(st.lists(st.tuples(words, words), min_size=1, max_size=4))
    def check(notes):
        cases = tuple(
            Case(name, CaseData(b"%d\n" % number, b""), hint=hint)
            for number, (name, hint) in enumerate(notes)
        )
        folder = tmp_path_factory.mktemp("export")
        assert exported(replace(package, cases=cases), folder).cases == cases

    check()


def test_a_solution_with_an_unfit_name_keeps_its_language_and_its_trap(read, tmp_path):
    solution = Solution("cpp", "int main() {}")
    path = "wrong_answer/../My first try"
    package = replace(
        read(STDIN), solutions=(replace(solution, path=path),), traps=(Trap("t", (path,), "No"),)
    )
    again = exported(package, tmp_path / "out")
    assert again.solutions == (replace(solution, path="wrong_answer/my-first-try.cpp"),)
    assert again.traps[0].solutions == ("wrong_answer/my-first-try.cpp",)


def test_an_earlier_export_is_replaced_and_dotfiles_are_kept(read, tmp_path):
    folder = tmp_path / "out"
    write_package(read(CONTEST), folder)
    (folder / ".gitignore").write_text("kept")
    assert exported(read(STDIN), folder) == read(STDIN)
    assert (folder / ".gitignore").read_text() == "kept"
    assert not (folder / "output_validator").exists()


@pytest.mark.parametrize(
    ("name", "message"),
    [("notes.txt", "is not from an export"), ("data/secret/a.in", "was edited since")],
)
def test_somebody_s_own_work_is_never_overwritten(read, tmp_path, name, message):
    folder = tmp_path / "out"
    write_package(read(STDIN), folder)
    (folder / name).write_text("mine")
    before = contents(folder)
    with pytest.raises(PackageError, match=f"{name}: {message}"):
        write_package(read(LEGACY), folder)
    assert contents(folder) == before


def test_nothing_is_written_outside_the_folder(read, tmp_path):
    package = replace(read(STDIN), pictures={"../../escaped.png": b""})
    with pytest.raises(PackageError, match="is not a name that a package may hold"):
        write_package(package, tmp_path / "out")
    assert not (tmp_path / "escaped.png").exists()
