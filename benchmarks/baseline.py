"""The plainest judge: a stock compile, then a fresh process for each case, with no sandbox."""

import json
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from problems.definition.case import CaseData
from sandbox.isolation.system_programs import find_program


@dataclass(frozen=True)
class Recipe:
    """`program` wraps a solution, at {}, to read a board as plain numbers, the cheapest way."""

    file: str
    program: str
    compile: tuple[str, ...]
    run: tuple[str, ...]


def _recipe(language: str) -> Recipe:
    if language == "python":
        program = """{}
n, *cells = map(int, open(0).read().split())
print(Solution().snakesAndLadders([cells[row * n : row * n + n] for row in range(n)]))
"""
        python = str(find_program("python3", "LADDER_PYTHON"))
        return Recipe("main.py", program, (), (python, "main.py"))
    if language == "java":
        program = """import java.util.*;
{}
class Main {
    public static void main(String[] arguments) throws Exception {
        StringTokenizer words = new StringTokenizer(new String(System.in.readAllBytes()));
        int n = Integer.parseInt(words.nextToken());
        int[][] board = new int[n][n];
        for (int[] row : board) {
            for (int column = 0; column < n; column++) {
                row[column] = Integer.parseInt(words.nextToken());
            }
        }
        System.out.println(new Solution().snakesAndLadders(board));
    }
}
"""
        javac = find_program("javac", "LADDER_JAVA")
        run = (str(javac.with_name("java")), "Main")
        return Recipe("Solution.java", program, (str(javac), "Solution.java"), run)
    if language == "cpp":
        program = """#include <bits/stdc++.h>
using namespace std;
{}
int main() {
    int n;
    cin >> n;
    vector<vector<int>> board(n, vector<int>(n));
    for (auto& row : board) for (int& cell : row) cin >> cell;
    cout << Solution().snakesAndLadders(board);
}
"""
        compiler = (str(find_program("g++", "LADDER_CXX")), "-std=gnu++20", "-O2", "main.cpp")
        return Recipe("main.cpp", program, compiler, ("./a.out",))
    program = """{}
const [n, ...cells] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
const rows = Array.from({ length: n }, (_, row) => cells.slice(row * n, row * n + n));
console.log(snakesAndLadders(rows));
"""
    return Recipe("main.js", program, (), (str(find_program("node", "LADDER_NODE")), "main.js"))


def as_plain_numbers(data: CaseData) -> CaseData:
    board = json.loads(data.input)
    numbers = [len(board), *(cell for row in board for cell in row)]
    return CaseData(" ".join(map(str, numbers)).encode(), data.answer.strip())


def judge(language: str, source: str, cases: Sequence[CaseData]) -> None:
    recipe = _recipe(language)
    # As bare as the sandbox's: a variable such as NODE_EXTRA_CA_CERTS would slow every start.
    environment = {"PATH": "/usr/bin:/bin"}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, recipe.file).write_text(recipe.program.replace("{}", source, 1))
        if recipe.compile:
            subprocess.run(recipe.compile, cwd=folder, env=environment, check=True)
        for case in cases:
            output = subprocess.check_output(
                recipe.run, input=case.input, cwd=folder, env=environment
            )
            if output.strip() != case.answer:
                raise RuntimeError(f"The {language} baseline gave a wrong answer.")
