#!/usr/bin/env python
"""The same as the `ladder` command."""

from judge.cli import main

if __name__ == "__main__":
    main()
