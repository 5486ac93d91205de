"""Small packages for tests, as mappings from path to content."""

import stat
import zipfile

HEADER = "problem_format_version: 2025-09\nname: Double\n"
SIGNATURE = "signature: {name: double_it, parameters: [{name: n, type: long}], returns: long}\n"


def python_solution(expression):
    return f"class Solution:\n    def double_it(self, n):\n        return {expression}\n"


STDIN = {
    "problem.yaml": HEADER + "limits: {time_limit: 2}\n",
    "statement/problem.en.md": "Double a number.\n",
    "data/sample/1.in": "1\n",
    "data/sample/1.ans": "2\n",
    "data/secret/a.in": "5\n",
    "data/secret/a.ans": "10\n",
    "submissions/accepted/double.py": "print(2 * int(input()))\n",
}
FUNCTION = STDIN | {
    "practice.yaml": SIGNATURE,
    "submissions/accepted/double.py": python_solution("2 * n"),
}
# Has each part that only contest packages have.
CONTEST = STDIN | {
    "problem.yaml": STDIN["problem.yaml"]
    + """uuid: 0a1b2c3d-0000-4000-8000-000000000000
credits: {authors: An Author <author@example.org>, translators: {sv: [One, Two]}}
source: [{name: A Cup, url: "https://cup.example"}, A Course]
license: cc by-sa
""",
    "statement/problem.en.md": "Double a number.\n\n![A plan](plan.svg)\n",
    "statement/plan.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>',
    "attachments/tool.html": "<p>A tool</p>",
    "input_validators/small.py": "import sys\nexit(42 + (int(input()) > int(sys.argv[1])))\n",
    "data/test_group.yaml": "input_validator_args: [100]",
    "output_validator/even/check.py": "exit(42 + int(input()) % 2)\n",
    "submissions/wrong_answer/odd/odd.py": "print(1)\n",
    "submissions/submissions.yaml": "wrong_answer/*: {permitted: [WA]}",
}


class LinkTo(str):
    """As a file's content, this makes it a symbolic link."""


def write_folder(folder, files):
    """A content of None leaves the file out."""
    for name, content in files.items():
        if content is None:
            continue
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, LinkTo):
            path.symlink_to(content)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def write_zip(path, files, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            if isinstance(content, LinkTo):
                member.external_attr = (stat.S_IFLNK | 0o777) << 16
            archive.writestr(member, content, compression)
    return path
