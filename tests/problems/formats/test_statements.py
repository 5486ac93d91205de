import struct
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from problems.definition.package import Credits, Source
from problems.formats.latex import markup
from tests.problems.formats.building import STDIN

# A page twice as wide as it is high, all red.
PDF = b"""%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 200 100] /Contents 4 0 R>> endobj
4 0 obj <</Length 25>> stream
1 0 0 rg 0 0 200 100 re f
endstream endobj
trailer <</Root 1 0 R>>
"""


def latex(text, **beside):
    files = {f"problem_statement/{name.replace('_', '.')}": each for name, each in beside.items()}
    return (
        STDIN
        | {"problem.yaml": "limits: {time_limit: 1}", "statement/problem.en.md": None}
        | {"problem_statement/problem.tex": text}
        | files
    )


@pytest.mark.parametrize(
    ("source", "markdown"),
    [
        ("One\nline. % not this\n\nTwo\\\\ lines", "One line.\n\nTwo<br> lines"),
        (r"``Na\"ive'' caf\'e -- 5\%~off\ldots", "“Naïve” café \u2013 5%\u00a0off…"),
        (
            r"\emph{a} {\bf b} \textbf{c!} \texttt{d\_e--f}",
            "*a* **b** <strong>c!</strong> `d_e--f`",
        ),
        (r"\verb|50%| costs \$5 * <b>", r"`50%` costs \$5 \* \<b\>"),
        ("$1 \\le n\n\\le 10^5$ \\[ x^2 \\]", "$1 \\le n \\le 10^5$\n\n$$\nx^2\n$$"),
        (r"\section*{Input} a \begin{Output} b \end{Output}", "## Input\n\na\n\n## Output\n\nb"),
        (
            r"\begin{itemize}\item a \begin{enumerate}\item b\item c\end{enumerate}\end{itemize}",
            "- a\n\n  1. b\n  2. c",
        ),
        (
            r"\begin{tabular}{ll}\hline a & $|b|$ \\ \multicolumn{2}{c}{c} \\ \end{tabular}",
            "| a | $\\|b\\|$ |\n| --- | --- |\n| c |  |",
        ),
        ("\\begin{lstlisting}\n a % b\n\\end{lstlisting}", "```\n a % b\n```"),
        (r"\href{https://a.example/b%20c_d}{Here}", "[Here](https://a.example/b%20c_d)"),
        (r"\newcommand{\most}{10^9}\def\pair#1#2{(#1, #2)}$\pair{a}{\most}$", "$(a, 10^9)$"),
        (r"\input{rest}", "The rest."),
        ("\\problemname\nNo name is given.", "No name is given."),
        (
            "A\\footnote{One $x$.\n\nMore.}(b)\\footnotemark{} c\\footnotetext{Two}",
            "A[^1]\\(b)[^2] c\n\n[^1]: One $x$.\n\n    More.\n\n[^2]: Two",
        ),
        ("1. is no list", r"1\. is no list"),
    ],
)
def test_latex_becomes_markdown(read, source, markdown):
    package = read(latex(source, rest_tex="The rest."))
    assert package.statement == markdown + "\n"
    assert package.warnings == ()


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(alphabet="ab1 .)-+=#*_`[]()<>!&;\\~", min_size=1).filter(str.strip))
def test_plain_text_never_turns_into_markup(text):
    _, inline, _ = MarkdownIt().parse(markup.blocks(markup.text(text)))
    assert [(each.type, each.content) for each in inline.children] == [
        ("text", " ".join(text.split()))
    ]


@pytest.mark.parametrize(
    ("source", "title"),
    [
        (r"\problemname{Caf\'e \emph{Two}} a", "Café Two"),
        ("\\problemname{$x^2$}\n%% plainproblemname: x squared\na", "x squared"),
    ],
)
def test_a_latex_statement_gives_the_title(read, source, title):
    package = read(latex(source))
    assert (package.title, package.statement) == (title, "a\n")


def test_the_pictures_that_latex_shows_are_imported_with_their_captions(read):
    source = r"""\illustration{.3}{photo}{By A} See Figure \ref{plan}.
        \begin{figure}\includegraphics[width=5cm]{plan}\caption{A plan}\label{plan}\end{figure}"""
    package = read(latex(source, photo_JPG=b"photo", plan_pdf=PDF, unused_png=b"unused"))
    assert list(package.pictures) == ["photo.jpg", "plan.pdf.png"]
    for part in ("(photo.jpg)", "By A", "See Figure 1.", "(plan.pdf.png)", "Figure 1: A plan"):
        assert part in package.statement
    drawn = package.pictures["plan.pdf.png"]
    assert struct.unpack(">II", drawn[16:24]) == (1400, 700)
    assert zlib.decompress(drawn[41:-16]) == (b"\0" + b"\xff\0\0" * 1400) * 700


@pytest.mark.parametrize(
    ("source", "warning"),
    [
        (r"a \includegraphics{gone}", "gone: is not shown"),
        (r"a \includegraphics{../data/secret/a.png}", "is not shown"),
        (r"a \includegraphics{bad}", "bad.pdf: is not shown: it cannot be drawn"),
        (r"\odd{a} \begin{tikzpicture}\draw;\end{tikzpicture}", r"left out: \odd, tikzpicture"),
    ],
)
def test_what_cannot_be_shown_is_named(read, source, warning):
    package = read(latex(source, bad_pdf=b"no PDF") | {"data/secret/a.png": b"hidden"})
    assert (package.statement, package.pictures) == ("a\n", {})
    (given_warning,) = package.warnings
    assert warning in given_warning


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (r"\def\a{\a\a\a\a\a\a\a\a}\a", "comes to more than 200,000 characters"),
        ("{" * 5000, "is nested too deeply"),
        (r"\input{../data/secret/a.ans}", "which is not beside it"),
        (r"a \verb", "is not valid LaTeX"),
    ],
    ids=["endless", "deep", "outside", "unfinished"],
)
def test_latex_that_cannot_be_converted_is_refused(refusal, source, message):
    assert message in refusal(latex(source))


def test_a_markdown_statement_keeps_its_pictures_and_attachments(read):
    package = read(
        STDIN
        | {
            "statement/problem.en.md": '![A](./a.PNG) <img src="more/b.svg">',
            "statement/a.PNG": b"a",
            "statement/more/b.svg": b"b",
            "attachments/tool.py": b"c",
        }
    )
    assert package.pictures == {"a.png": b"a", "more/b.svg": b"b"}
    assert (package.attachments, package.warnings) == ({"tool.py": b"c"}, ())


def test_credits_are_read_alike_from_every_version(read):
    shared = "license: cc by\nrights_owner: Owner\nlimits: {time_limit: 1}\n"
    legacy = "author: A, B and C <c@example.org>\nsource: Cup\nsource_url: https://cup.example"
    modern = """problem_format_version: 2025-09\nname: Double
credits: {authors: [A, B, {name: C, email: c@example.org}]}
source: {name: Cup, url: "https://cup.example"}"""
    people = {"authors": ("A", "B", "C <c@example.org>")}
    expected = Credits(people, (Source("Cup", "https://cup.example"),), "cc by", "Owner")
    for text in (legacy, modern):
        assert read(STDIN | {"problem.yaml": shared + text}).credits == expected
