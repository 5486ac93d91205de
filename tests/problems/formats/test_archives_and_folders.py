import os
import struct
import zipfile

import pytest

from problems.definition.package import PackageError
from problems.formats.kattis.reader import find_packages, fingerprint, read_package
from tests.problems.formats.building import STDIN, LinkTo, write_folder, write_zip

MEBIBYTE = 1024 * 1024
CLUTTER = {
    "__MACOSX/double/._problem.yaml": b"\0",
    ".DS_Store": b"\0",
    "double/data/secret/._a.in": b"\0",
    "double/data/secret/Thumbs.db": b"\0",
}


def renamed(rename):
    return {rename(name): content for name, content in STDIN.items()}


def upper_extension(name):
    stem, _, extension = name.rpartition(".")
    return f"{stem}.{extension.upper()}"


def claim_size(path, size):
    """Makes the archive's directory state this size for every file."""
    data = bytearray(path.read_bytes())
    position = -1
    while (position := data.find(b"PK\x01\x02", position + 1)) != -1:
        struct.pack_into("<I", data, position + 24, size)
    path.write_bytes(data)
    return path


@pytest.fixture(params=["folder", "zip"])
def write(request, tmp_path):
    if request.param == "folder":
        return lambda files: write_folder(tmp_path / "double", files)
    return lambda files: write_zip(tmp_path / "double.kpp", files)


@pytest.mark.parametrize(
    "files",
    [
        pytest.param(STDIN, id="clean"),
        pytest.param(renamed(lambda name: f"double/{name}") | CLUTTER, id="from-a-mac"),
        pytest.param(renamed(lambda name: f"./v2/double/{name}"), id="two-enclosing-folders"),
        pytest.param(renamed(lambda name: f"double/{name}".replace("/", "\\")), id="backslashes"),
        pytest.param(renamed(upper_extension), id="upper-case-extensions"),
        pytest.param(renamed(lambda name: name.replace(".ans", ".out")), id="out"),
        pytest.param(renamed(lambda name: name.replace(".yaml", ".yml")), id="yml"),
        pytest.param(
            renamed(
                lambda name: name.replace("1.in", "input1.txt").replace("1.ans", "output1.txt")
            ),
            id="input-and-output",
        ),
        pytest.param(
            {name: "\ufeff" + text.replace("\n", "\r\n") for name, text in STDIN.items()},
            id="from-windows",
        ),
    ],
)
def test_an_archive_reads_the_same_as_a_clean_folder(tmp_path, read, files):
    assert read_package(write_zip(tmp_path / "double.zip", files)) == read(STDIN)


def test_links_inside_the_package_are_followed(write):
    links = {
        "data/secret/b.in": LinkTo("c/1.in"),
        "data/secret/b.ans": LinkTo("../sample/1.ans"),
        "data/secret/c": LinkTo("../sample"),
    }
    sample, _, by_file, by_folder = read_package(write(STDIN | links)).cases
    assert (by_file.name, by_folder.name) == ("b", "c/1")
    assert by_file.data == by_folder.data == sample.data


@pytest.mark.parametrize(
    ("target", "message"),
    [
        ("../../../outside", "leaves the package"),
        ("{tmp_path}/outside", "leaves the package"),
        ("nothing", "to nothing"),
        ("b.in", "goes in a circle"),
        ("..", "a folder that holds it"),
    ],
)
def test_a_bad_link_is_refused(tmp_path, write, target, message):
    (tmp_path / "outside").write_text("7\n")
    path = write(STDIN | {"data/secret/b.in": LinkTo(target.format(tmp_path=tmp_path))})
    with pytest.raises(PackageError, match=f"data/secret/b.in: .*{message}"):
        read_package(path)


def test_links_cannot_multiply_the_files_past_the_limit(write):
    links = {f"d{n}/{side}": LinkTo(f"../d{n + 1}") for n in range(15) for side in "ab"}
    with pytest.raises(PackageError, match="more than 40,000 files"):
        read_package(write(STDIN | links | {"d15/end": ""}))


@pytest.mark.parametrize("name", ["../up", "a/../../up", "..\\up", "/root", "C:\\root"])
def test_a_path_that_leaves_the_archive_is_refused(tmp_path, name):
    with pytest.raises(PackageError, match="leaves the archive"):
        read_package(write_zip(tmp_path / "a.zip", STDIN | {name: ""}))


@pytest.mark.slow
def test_too_many_files_are_refused_before_they_are_listed(tmp_path, monkeypatch):
    path = write_zip(tmp_path / "a.zip", dict.fromkeys(map(str, range(40_100)), ""), 0)
    monkeypatch.delattr(zipfile, "ZipFile")
    with pytest.raises(PackageError, match="more than 40,000 files"):
        read_package(path)


@pytest.mark.parametrize(
    ("size", "message"),
    [
        (100 * MEBIBYTE + 1, "is larger than 100 MiB"),
        (100 * MEBIBYTE, "more than 1 GiB"),
        (1, "is damaged in the archive"),
    ],
)
def test_sizes_are_checked_before_unpacking_and_cannot_be_understated(tmp_path, size, message):
    path = write_zip(tmp_path / "a.zip", STDIN | dict.fromkeys("abcd", "padding"))
    with pytest.raises(PackageError, match=message):
        read_package(claim_size(path, size))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"Rar!\x1a\x07\x01\x00", "a.zip: is a RAR archive"),
        (b"PK\x03\x04 cut off", "a.zip: is a damaged or unfinished archive"),
        (b"", "a.zip: is neither a folder nor a zip archive"),
    ],
)
def test_a_file_that_is_no_zip_is_named_for_what_it_is(tmp_path, content, message):
    with pytest.raises(PackageError, match=message):
        read_package(write_folder(tmp_path, {"a.zip": content}) / "a.zip")


def test_a_compression_that_cannot_be_bounded_is_refused(tmp_path):
    with pytest.raises(PackageError, match="unusual compression"):
        read_package(write_zip(tmp_path / "a.zip", STDIN, zipfile.ZIP_BZIP2))


def test_damage_to_any_byte_of_an_archive_is_refused_or_harmless(tmp_path):
    path = write_zip(tmp_path / "a.zip", {"problem.yaml": "name: A\n" * 9})
    whole, expected = path.read_bytes(), fingerprint(path)
    for position in range(len(whole)):
        for mask in (0x01, 0xFF):
            path.write_bytes(
                whole[:position] + bytes([whole[position] ^ mask]) + whole[position + 1 :]
            )
            try:
                assert fingerprint(path) == expected
            except PackageError:
                continue


def test_a_pipe_is_refused_and_not_waited_on(tmp_path):
    folder = write_folder(tmp_path, STDIN)
    os.mkfifo(folder / "data/secret/b.in")
    with pytest.raises(PackageError, match="is not an ordinary file"):
        read_package(folder)


def test_what_is_not_one_package_is_refused(tmp_path, write):
    with pytest.raises(PackageError, match="no such folder or archive"):
        read_package(tmp_path / "missing")
    with pytest.raises(PackageError, match="several packages"):
        read_package(write({"a/problem.yaml": "", "b/problem.yaml": ""}))


def test_a_folder_of_packages_lists_them_by_name(tmp_path):
    write_folder(tmp_path, {"README.md": "", "notes/a.txt": "", ".old/problem.yaml": ""})
    packages = [
        write_zip(tmp_path / "a.kpp", STDIN),
        write_folder(tmp_path / "b", STDIN),
        write_folder(tmp_path / "c", STDIN | {"problem.yaml": None}),
    ]
    assert find_packages(tmp_path) == packages
    assert [find_packages(each) for each in packages] == [[each] for each in packages]
    with pytest.raises(PackageError, match=r"problem\.yaml: is missing"):
        read_package(packages[2])


def test_the_fingerprint_follows_names_and_contents_alone(tmp_path):
    def of(place, files):
        return fingerprint(write_folder(tmp_path / place / "double", files))

    original = of("1", STDIN)
    assert of("2", STDIN | {"__pycache__/rules.pyc": "", ".DS_Store": ""}) == original
    assert of("3", STDIN | {"data/secret/a.ans": "11\n"}) != original
    assert of("4", renamed(lambda name: name.replace("/a.", "/b."))) != original
