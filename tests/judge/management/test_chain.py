"""`ladder chain`."""

import json

import pytest
from django.core.management import call_command

from problems.formats.boards import board_as_csv
from problems.snakes.board import CLASSIC

NAMES = ("expected_turns", "fewest_turns", "median_turns", "p99_turns", "reachable_squares")


@pytest.fixture
def chain(capsys):
    def run(*arguments):
        call_command("chain", *map(str, arguments))
        return capsys.readouterr().out

    return run


def test_on_an_empty_data_folder_it_prints_the_classic_boards_figures(empty_site):
    done = empty_site.command("chain", "--json")
    figures = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == (0, "")
    assert [figures[name] for name in NAMES] == [pytest.approx(39.5984, abs=5e-5), 7, 33, 130, 82]


def test_a_board_may_be_a_json_file_a_csv_file_or_the_json_itself(chain, tmp_path):
    as_json = json.dumps({"last": 100, "jumps": CLASSIC.jumps})
    (tmp_path / "board.json").write_text(as_json)
    (tmp_path / "board.csv").write_text(board_as_csv(CLASSIC).replace(",", ";"), "utf-16")
    boards = (tmp_path / "board.json", tmp_path / "board.csv", as_json)
    assert {chain(board, "--die", 8) for board in boards} == {chain("--die", 8)}
    assert "Expected turns             31.97" in chain("--die", 8)


def test_a_board_that_cannot_be_won_is_a_result_with_nulls_and_a_reason(chain):
    figures = json.loads(chain("--die", 1, "--json"))
    assert [figures[name] for name in NAMES] == [None, None, None, None, 18]
    assert "cannot be won" in figures["explanation"]
    assert figures["explanation"] in chain("--die", 1)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("from,to\n1,38\n4,fourteen\n", "board.csv: Row 3"),
        ('{"last": 401, "jumps": {}}', "1 to 400 squares"),
        (None, "cannot be read: No such file"),
    ],
)
def test_an_unreadable_board_exits_with_2_and_the_cause(capsys, chain, tmp_path, text, words):
    if text:
        (tmp_path / "board.csv").write_text(text)
    with pytest.raises(SystemExit) as raised:
        chain(tmp_path / "board.csv", "--json")
    printed = capsys.readouterr()
    assert raised.value.code == 2
    assert words in printed.err
    assert words in json.loads(printed.out)["detail"]
