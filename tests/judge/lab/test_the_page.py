"""The lab as the server sends it, which is all that a browser without scripts sees."""

import html
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from judge.lab.form import DEFAULTS
from problems.formats.boards import read_board
from problems.snakes.board import CLASSIC
from tests.support.open_page import INLINE_CODE

pytestmark = pytest.mark.django_db


def words_of(response):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def upload(client, text, name="board.csv", **fields):
    file = SimpleUploadedFile(name, text.encode("utf-16"))
    return client.post("/lab/", DEFAULTS | fields | {"file": file}, follow=True)


def test_a_guest_sees_the_classic_boards_figures(client):
    response = client.get("/lab/")
    page = words_of(response)
    for words in (
        "Expected turns 39.5984",
        "Fewest turns 7",
        "Median 33",
        "99th percentile 130",
        "Roll 1, climb to 38 35.31",
        "d15 : 25.84 turns",
        "82 of the 101 squares",
        "all on square 100",
        "From turn 165",
        "only from turn 244",
    ):
        assert words in page
    assert not INLINE_CODE.search(response.text)


def test_a_square_is_shaded_by_the_turns_left_from_it(client):
    cells = r'data-square="(\d+)" fill-opacity="([\d.]+)"><title>Square \d+: ([\d.]+) turns'
    found = re.findall(cells, client.get("/lab/").text)
    in_order = sorted((float(turns), float(shade), int(square)) for square, shade, turns in found)
    shades = [shade for _, shade, _ in in_order]
    assert (len(found), in_order[0][2], in_order[-1][2]) == (82, 100, 2)
    assert shades == sorted(shades)
    assert shades[-1] - shades[0] > 0.5


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"die": 1}, "This board cannot be won with a d1"),
        ({"die": 2, "last": 10, "jumps": "1>10 2>5 6>5 7>5"}, "The chance of winning is 50%"),
        ({"die": 1, "last": 1, "jumps": ""}, "Expected turns 1.0000"),
        ({"last": 400, "games": 100}, "of the 401 squares"),
        (
            {"last": 120, "games": 100, "jumps": " ".join(f"{s}>0" for s in range(120) if s % 6)},
            "Expected turns 4.39 \N{MULTIPLICATION SIGN} 10¹⁵",
        ),
        ({"last": 401}, "The last square is 401, but a board has 1 to 400 squares."),
        ({"last": ""}, "The last square is missing."),
        ({"last": 50}, "“28>84”: square 84 is past the last square, 50."),
        ({"jumps": "<b>x"}, "“<b>x”: the square to jump from must be a whole number"),
        ({"jumps": "1>2 " * 3000}, "The jumps may take 8,000 characters."),
        ({"die": 25}, "The die must have 1 to 24 faces."),
        ({"games": 10**9}, "The number of games must be one of"),
        ({"seed": -1}, "The seed must be a whole number"),
    ],
)
def test_any_choice_gets_its_figures_or_a_reason(client, query, words):
    response = client.get("/lab/", query)
    assert response.status_code == 200
    assert words in words_of(response)
    assert "None" not in words_of(response)


def test_an_upload_leads_to_an_address_that_holds_the_board(client):
    response = upload(client, "My board\r\nFrom;To;Last\r\n3;22;30\r\n27;1;\r\n", die="4")
    assert response.redirect_chain == [("/lab/?last=30&jumps=3-22+27-1&die=4", 302)]
    assert "3>22 27>1" in words_of(response)
    assert "of the 31 squares" in words_of(response)


def test_a_bad_upload_names_the_row_and_keeps_the_board_that_was_there(client):
    response = upload(client, "from,to\n1,38\n4,x\n", "<i>.csv", jumps="2>99")
    assert "<i>.csv: Row 3: the square to jump to must be a whole number" in words_of(response)
    assert "Roll 2, climb to 99" in words_of(response)


def test_the_download_reads_back_as_the_same_board(client):
    assert read_board(client.get("/lab/board.csv").content) == CLASSIC
    assert client.get("/lab/board.csv?last=9&jumps=2-7").text == "from,to,last\r\n2,7,9\r\n"
