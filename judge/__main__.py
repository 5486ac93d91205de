"""`python -m judge` is the `ladder` command, wherever its script was put."""

from judge.cli import main

main()
