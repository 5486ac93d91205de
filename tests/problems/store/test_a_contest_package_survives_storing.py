from problems.formats.kattis.reader import read_package
from problems.store.loading import load_package
from problems.store.storing import store_package
from tests.problems.formats.building import CONTEST, write_folder


def test_validators_pictures_credits_and_expectations_come_back_as_they_were(db, tmp_path):
    package = read_package(write_folder(tmp_path / "double", CONTEST))
    assert load_package(store_package(package, publish=True).published_revision) == package
