import pytest

from problems.formats.kattis.reader import read_package
from tests.support.commands import refusal, succeed

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("options", "declaration"),
    [((), "int longestRun("), (("--style", "class"), "class Counter"), (("--style", "stdin"), "")],
)
def test_it_writes_a_package_that_verifies(idle_site, tmp_path, options, declaration):
    folder = tmp_path / "new" / "café_2-go"
    assert "ladder verify" in succeed(idle_site, "new_problem", folder, *options).stdout
    verified = succeed(idle_site, "verify", folder).stdout
    assert verified.endswith("named when submitted: 1 of 1.\nFit to publish.\n")
    package = read_package(folder)
    assert (package.title, package.warnings) == ("Café 2 Go", ())
    assert package.task.style.declaration.startswith(declaration)
    assert package.task.style.is_plain_text == (not declaration)


def test_it_writes_over_nothing(idle_site, tmp_path):
    mine = tmp_path / "rules.py"
    mine.write_text("mine")
    assert "is not empty" in refusal(idle_site, "new_problem", tmp_path)
    assert "Not a directory" in refusal(idle_site, "new_problem", mine)
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "mine")
