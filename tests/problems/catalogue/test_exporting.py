"""A small bundled package of each shape is exported in the Kattis layout, and loses nothing."""

import pytest

from problems.formats.kattis.reader import read_package
from problems.formats.kattis.writer import write_package
from problems.store.bundled import CATALOGUE

SHAPES = ("snakes-and-ladders", "message-route", "lru-cache", "clone-graph", "rotate-image")


@pytest.mark.slow
@pytest.mark.parametrize("slug", SHAPES)
def test_it_survives_export_and_import(slug, tmp_path, read_once):
    package, folder = read_once(CATALOGUE / slug), tmp_path / "exported"
    write_package(package, folder)
    assert len(list(folder.glob("data/**/*.in"))) == len(package.cases)
    again = read_package(folder)
    assert (again.study, again.cases) == (package.study, package.cases)
