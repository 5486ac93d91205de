"""A board reads the same however it was saved or typed, and a fault is named where it is."""

import pytest

from problems.formats.boards import LARGEST_FILE, board_as_csv, read_board
from problems.snakes.board import CLASSIC, Board, BoardError, read_typed

BOARD = Board(100, {1: 38, 16: 6})
CLEAN = "from,to\n1,38\n16,6\n"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "from,to\r\n1,38\r\n16,6",
        "from,to\r1,38\r16,6\r",
        "sep=;\nFrom;TO\n1;38\n16;6\n",
        "from\tto\n1\t38\n16\t6\n",
        "from  to\n1     38\n16    6\n",
        "My board, from the attic,,\n,,\n From , To ,\n\n1, 38 ,\n,,\n16,6,\n,,\n",
        '"Kind","To square","From square"\n"ladder; long","38","1"\n"snake","6","16"\n',
        ",from,to\n0,1.0,38.00\n1,16.0,6.0\n",
        "#;from;to\n1;1,00;38,00\n2;16,00;6,00\n",
        'from,to\n\'1,"=""38"""\n\uff11\uff16,\N{NO-BREAK SPACE}06\n',
        "from,to\n1,38\nfrom,to\n# a snake\n16,6\n1,38\n50,50\n",
        "1,38\n16,6\n",
        "from;to\n1E+00;3,80E+01\n1.6e1;6\n",
        '{"jumps": {"1": 38, "16": 6}}',
        "from,to,last\n1,38,100\n16,6,100\n",
        "```csv\nfrom,to\n1,38\n16,6\n```\n",
        '{"last": 100, "jumps": {"16": 6, "1": 38}}',
        '\n{"name": "Mine", "Last": 1e2, "Jumps": {"1": "38", "16": 6.0}}',
        '{"last": "100", "jumps": [[1, 38], {"to": 6, "from": 16}]}',
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(text):
    assert read_board(text.encode()) == BOARD


@pytest.mark.parametrize(
    "text",
    ["from,to,last\n1,38,\n,,50\n", "Last square;50\nfrom;to\n1;38", "from,to\n1,38\nlast,50"],
)
def test_a_table_gives_its_last_square_in_a_column_or_a_row(text):
    assert read_board(text.encode()) == Board(50, {1: 38})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_does_not_matter(encoding):
    assert read_board(f"Échelles\n{CLEAN}".encode(encoding)) == BOARD


@pytest.mark.parametrize("board", [CLASSIC, Board(400, {399: 0, 2: 400}), Board(7, {})])
def test_a_board_survives_being_written(board):
    assert read_board(board_as_csv(board).encode()) == board
    assert read_typed(board.last, board.typed) == board


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{CLEAN}4,x\n", "Row 4: the square to jump to must be a whole number, not “x”"),
        (f"Title\n\n{CLEAN}\n4.5,9\n", "Row 7: the square to jump from must be a whole number"),
        (f'{CLEAN}4,"1,000"\n', "Row 4: the square to jump to must be a whole number"),
        (f"{CLEAN}4\n", "Row 4: the square to jump to is missing"),
        (f"{CLEAN}4,5,6\n", "Row 4: it has more cells"),
        (f'{CLEAN}4,"5\n7,8\n', "Row 4: the square to jump to must be"),
        (f"{CLEAN}1,39\n", "Row 4: square 1 already jumps to 38"),
        (f"{CLEAN}4,120\n", "Row 4: square 120 is past the last square, 100. For a longer"),
        (f"{CLEAN}100,4\n", "Row 4: the game ends on square 100"),
        (f"{CLEAN}0,4\n", "Row 4: no roll lands on square 0"),
        (f"{CLEAN}4,-1\n", "Row 4: there is no square -1"),
        (f"{CLEAN}4,401\n", "Row 4: there is no square 401; a board has at most 400 squares"),
        ("from,to,last\n1,2,401\n", "Row 2: the last square is 401, but a board has 1 to 400"),
        ("from,to,last\n1,2,50\n3,4,60\n", "Row 3: the last square is 60, but 50 above"),
        ("from,to,to\n1,2,3\n", "Row 1: two columns are named “to”"),
        ("head,tail\n16,6\n", "Row 1 should name the columns “from” and “to”"),
        ('{"last": 401, "jumps": {}}', "The last square is 401, but a board has 1 to 400 squares"),
        ('{"last": true, "jumps": {}}', "The last square must be a whole number"),
        ('{"jumps": {"1": 38, "1": 39}}', "Jump 2 (“1”): square 1 already jumps to 38"),
        ('{"jumps": {"1": null}}', "Jump 1 (“1”): the square to jump to is missing"),
        ('{"jumps": {"1": NaN}}', "must be a whole number, not “nan”"),
        ('{"jumps": [[1, 2, 3]]}', "Jump 1: write it as a pair"),
        ('{"jumps": 3}', "“jumps” must be an object"),
        ('{"last": 100, "snakes": {"16": 6}}', "A board in JSON looks like"),
        ('{"last": 100,\n"jumps": {1: 38}}', "Line 2, column 11: this is not valid JSON"),
        ('{"size": 50, "jumps": {"16": 6}}', "A board in JSON looks like"),
        ('// Mine\n{"last": 9}', "Line 1, column 1: this is not valid JSON (remove the comment)"),
        ('{"last": 9,}', "comma"),
        (" \n", "The file is empty"),
        ("PK\x03\x04", "Save the sheet as CSV"),
        ("\x89PNG\0\0\0\r", "not a text file"),
        pytest.param('{"last": %s}' % ("9" * 9000), "must be a whole number", id="long number"),
        pytest.param("[" * 100_000, "A board in JSON looks like", id="deep"),
        pytest.param(CLEAN + "\n" * LARGEST_FILE, "256 KiB", id="large"),
    ],
)
def test_a_bad_file_is_refused_with_the_place_and_the_cause(text, words):
    with pytest.raises(BoardError) as raised:
        read_board(text.encode())
    assert words in str(raised.value)
    assert len(str(raised.value)) < 200


@pytest.mark.parametrize(
    "text", ["1>38 16>6", "1 -> 38, 16 → 6;", "1 38\n16,6\n", "1-38\t16:6", "1 to 38\r\n16 to 6"]
)
def test_jumps_can_be_typed_in_many_ways(text):
    assert read_typed(100, text) == BOARD


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1>38 4", "“4” is not a jump"),
        ("1>38 4>", "“4>”: the square to jump to is missing"),
        ("1>2>3", "“1>2>3” is not a jump"),
        ("4,-1", "“4”"),
    ],
)
def test_a_mistyped_jump_is_quoted(text, words):
    with pytest.raises(BoardError, match=words):
        read_typed(100, text)
