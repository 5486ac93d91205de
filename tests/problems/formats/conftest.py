import itertools

import pytest

from problems.definition.package import PackageError
from problems.formats.kattis.reader import read_package
from tests.problems.formats.building import write_folder


@pytest.fixture
def read(tmp_path):
    """Writes the files to a new folder and reads it as a package."""
    numbers = itertools.count()

    def read_files(files, name="double"):
        return read_package(write_folder(tmp_path / str(next(numbers)) / name, files))

    return read_files


@pytest.fixture
def refusal(read):
    """The message with which the files are refused."""

    def refuse_files(files):
        with pytest.raises(PackageError) as error:
            read(files)
        return str(error.value)

    return refuse_files
