import json
import signal
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from django.core.management import call_command

from sandbox.errors import SandboxError, SettingError
from sandbox.languages import LANGUAGES, wanted_languages
from sandbox.languages.toolchains import installing
from sandbox.languages.toolchains.toolchain import RECORD, SystemProgram
from tests.support.channel import NODE, Channel
from tests.support.languages import ADDED_LANGUAGES
from tests.support.real_site import Site, free_port, wait_until


@pytest.fixture
def channel():
    with Channel() as server:
        yield server


@pytest.fixture
def toolchains(channel, monkeypatch):
    """An empty folder for them, and another for drivers, which root's sandboxes can enter."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        monkeypatch.setenv("LADDER_PYTHON", str(LANGUAGES["python"].executable))
        monkeypatch.setenv("LADDER_TOOLCHAINS_DIR", f"{folder}/toolchains")
        monkeypatch.setenv("LADDER_CACHE_DIR", f"{folder}/cache")
        monkeypatch.setenv("LADDER_CONDA_CHANNEL", channel.url)
        yield Path(folder, "toolchains")
    forget_toolchains()


def forget_toolchains():
    for language in LANGUAGES.values():
        language.forget_toolchain()


def install():
    installing.install(NODE, lambda *_: None)


def folders_in(toolchains):
    return [each.name for each in toolchains.iterdir() if each.is_dir()]


def test_a_setting_comes_before_a_pinned_toolchain_and_that_before_the_systems(
    toolchains, monkeypatch
):
    assert NODE.origin == "the system's"
    NODE.folder.joinpath(NODE.program).parent.mkdir(parents=True)
    NODE.folder.joinpath(NODE.program).touch()
    assert NODE.find() == toolchains / "node" / NODE.program
    monkeypatch.setenv(NODE.setting, "bash")
    assert (NODE.find().name, NODE.is_outdated()) == ("bash", False)


def test_the_systems_serves_only_if_it_is_new_enough():
    assert SystemProgram("bash", (), new_enough=(4, 4)).is_new_enough()
    assert not SystemProgram("bash", (), new_enough=(40,)).is_new_enough()
    assert not SystemProgram("no-such-program", (), new_enough=()).is_new_enough()


def test_a_toolchain_is_fetched_again_only_when_its_pins_change(toolchains, channel):
    install()
    install()
    assert (channel.downloads, NODE.is_outdated()) == (1, False)
    (NODE.folder / RECORD).write_text('["nodejs==1"]')
    assert NODE.is_outdated()
    install()
    assert (channel.downloads, NODE.is_outdated(), folders_in(toolchains)) == (2, False, ["node"])


def test_what_a_toolchain_never_uses_is_not_kept(toolchains):
    installing.install(replace(NODE, unused=("conda-*", "bin/n?de", "absent")), lambda *_: None)
    assert {"bin", "conda-meta"} & {*folders_in(NODE.folder)} == {"bin"}
    assert not list(NODE.folder.glob("bin/*"))


def test_a_damaged_download_leaves_the_old_toolchain_as_it_was(toolchains, channel):
    install()
    (NODE.folder / RECORD).write_text("[]")
    channel.files[channel.package_path] = channel.files[channel.package_path][::-1]
    with pytest.raises(SandboxError):
        install()
    assert (NODE.find().exists(), folders_in(toolchains)) == (True, ["node"])


def test_downloads_left_by_an_install_stopped_at_its_very_end_are_cleared(toolchains, monkeypatch):
    monkeypatch.setenv("LADDER_LANGUAGES", "javascript")
    with monkeypatch.context() as stopped:
        stopped.setattr(installing.shutil, "rmtree", lambda *_, **__: None)
        install()
    assert len(folders_in(toolchains)) == 2
    call_command("languages", "update")
    assert folders_in(toolchains) == ["node"]


def test_an_update_that_installs_nothing_still_builds_the_drivers(toolchains, monkeypatch):
    monkeypatch.setenv("LADDER_LANGUAGES", "python")
    forget_toolchains()
    call_command("languages", "update")
    assert not toolchains.exists() or not folders_in(toolchains)
    assert any(each.startswith("python") for each in folders_in(toolchains.with_name("cache")))


def test_only_listed_languages_are_wanted_and_python_always(toolchains, monkeypatch):
    assert not {each.name for each in wanted_languages()} & {*ADDED_LANGUAGES}
    monkeypatch.setenv("LADDER_LANGUAGES", "Java, go")
    assert [each.name for each in wanted_languages()] == ["python", "java", "go"]
    assert "LADDER_LANGUAGES" in LANGUAGES["cpp"].why_not_installed()
    monkeypatch.setenv("LADDER_LANGUAGES", "cobol")
    with pytest.raises(SettingError, match="cobol"):
        wanted_languages()


@pytest.mark.parametrize(
    ("words", "complaint"), [(["add"], "Name the"), (["remove", "C++,", "cobol"], "'cobol'")]
)
def test_a_wrong_name_is_refused_before_anything_is_done(toolchains, words, complaint, capsys):
    with pytest.raises(SystemExit, match="2"):
        call_command("languages", *words)
    assert complaint in capsys.readouterr().err
    assert not toolchains.exists()


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_install_leaves_nothing_half_made(toolchains, channel, tmp_path, number):
    channel.may_finish.clear()
    # Tests that run in the background ignore SIGINT, and a child would inherit that.
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = Site(tmp_path).spawn("languages", "add", "javascript")
    signal.signal(signal.SIGINT, earlier)
    wait_until(lambda: channel.downloads)
    process.send_signal(number)
    process.wait(30)
    assert not NODE.is_pinned
    assert number == signal.SIGKILL or not folders_in(toolchains)
    channel.may_finish.set()
    install()
    assert folders_in(toolchains) == ["node"]


@pytest.mark.slow
def test_with_no_network_it_says_so_and_uses_what_the_system_has(toolchains, tmp_path):
    nowhere = f"http://127.0.0.1:{free_port()}/channel"
    done = Site(tmp_path).command("languages", "add", "js", LADDER_CONDA_CHANNEL=nowhere)
    assert done.returncode == 1
    for expected in ("cannot be reached", "JavaScript runs on Node.js", "(the system's)"):
        assert expected in done.stderr
    assert not folders_in(toolchains)


@pytest.mark.slow
def test_a_running_site_takes_up_a_toolchain_and_gives_it_back(toolchains, tmp_path):
    def pinned():
        rows = json.loads(site.command("languages", "--json").stdout)["languages"]
        return [row["name"] for row in rows if row["is_on"] and "pinned" in row["detail"]]

    def judge_after_restart(count):
        wait_until(lambda: site.log().count("judges python, javascript") == count)
        source = "function add(a, b) { return a + b; }"
        assert api.judge(source, language="javascript")["verdict"] == "accepted"

    with Site(tmp_path, LADDER_LANGUAGES="javascript", LADDER_CATALOGUE="none") as site:
        site.import_addition()
        site.serve("up", "--workers", 1)
        api = site.api("ada")
        judge_after_restart(1)
        added = site.command("languages", "add", "JavaScript")
        assert (added.returncode, pinned()) == (0, ["javascript"]), added.stderr
        assert " MB" in added.stderr
        judge_after_restart(2)
        assert site.command("languages", "remove", "javascript").returncode == 0
        assert not folders_in(toolchains)
        judge_after_restart(3)
