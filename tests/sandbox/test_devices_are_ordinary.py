"""The paths of the standard streams, and the other devices, work as on any Linux."""

import pytest

from sandbox.execution.outcome import Ending
from tests.sandbox.running import run_script

# A shorter input follows a longer one, and one is larger than a pipe.
INPUTS = [b"first\n", b"0123456789\n" * 10_000, b"3\n"]

# Each writes its input once for each way of reading it, then `abcd` by turns through a path and
# through descriptor 1, and `e` to stderr.
PYTHON = """
import mmap, os, pathlib, sys
text = sys.stdin.buffer.read()
assert os.stat("/dev/stdin").st_size == os.fstat(0).st_size == len(text)
for content in (
    open("/dev/stdin", "rb").read(),
    pathlib.Path("/dev/fd/0").read_bytes(),
    open("/proc/self/fd/0", "r+b").read(),
    mmap.mmap(0, 0, access=mmap.ACCESS_READ)[:],
):
    pathlib.Path("/dev/stdout").write_bytes(content)
os.write(1, b"a")
with open("/dev/stdout", "a") as file:
    file.write("b")
print("c", end="", flush=True)
pathlib.Path("/dev/fd/1").write_text("d")
pathlib.Path("/dev/stderr").write_text("e")
"""
CPP = """
#include <cstdio>
#include <fstream>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
int main() {
    std::ofstream("/dev/stdout") << std::ifstream("/dev/stdin").rdbuf();
    std::ofstream("/dev/fd/1") << std::fstream("/dev/fd/0").rdbuf();
    if (!freopen("/dev/stdin", "r", stdin) || !freopen(nullptr, "rb", stdin)) return 1;
    if (!freopen("/dev/stdout", "w", stdout)) return 2;
    for (int letter; (letter = getchar()) != EOF;) putchar(letter);
    struct stat status;
    fstat(0, &status);
    fwrite(mmap(nullptr, status.st_size, PROT_READ, MAP_PRIVATE, 0, 0), 1, status.st_size, stdout);
    fflush(stdout);
    write(1, "a", 1);
    std::ofstream("/dev/stdout", std::ios::app) << "b";
    write(1, "c", 1);
    fputs("d", fopen("/dev/stdout", "w"));
    fputs("e", fopen("/dev/stderr", "w"));
}
"""
JAVA = """
import java.io.*;
import java.nio.channels.FileChannel;
import java.nio.file.*;
public class Main {
    public static void main(String[] arguments) throws IOException {
        Path in = Path.of("/dev/stdin"), out = Path.of("/dev/stdout");
        try (Writer writer = new FileWriter("/dev/stdout")) {
            new FileReader("/dev/stdin").transferTo(writer);
        }
        new FileInputStream("/dev/fd/0").transferTo(new FileOutputStream("/dev/fd/1"));
        Files.write(out, Files.readAllBytes(in));
        byte[] bytes = new byte[(int) new File("/dev/stdin").length()];
        FileChannel.open(in).map(FileChannel.MapMode.READ_ONLY, 0, bytes.length).get(bytes);
        Files.write(out, bytes, StandardOpenOption.APPEND);
        System.out.print("a");
        new FileOutputStream("/dev/stdout", true).write('b');
        new FileOutputStream(FileDescriptor.out).write('c');
        Files.writeString(out, "d");
        Files.writeString(Path.of("/dev/stderr"), "e");
    }
}
"""
JAVASCRIPT = """
const fs = require("fs");
const { pipeline } = require("stream/promises");
(async () => {
  fs.writeFileSync("/dev/stdout", fs.readFileSync("/dev/stdin"));
  await fs.promises.writeFile("/dev/fd/1", await fs.promises.readFile("/dev/fd/0"));
  await pipeline(fs.createReadStream("/dev/stdin"), fs.createWriteStream("/dev/stdout"));
  const bytes = Buffer.alloc(fs.statSync("/dev/stdin").size);
  fs.readSync(0, bytes);
  process.stdout.write(bytes);
  process.stdout.write("a");
  fs.appendFileSync("/dev/stdout", "b");
  fs.writeSync(1, "c");
  fs.writeSync(fs.openSync("/dev/stdout", "w"), "d");
  fs.writeFileSync("/dev/stderr", "e");
})();
"""
SOURCES = {"python": PYTHON, "cpp": CPP, "java": JAVA, "javascript": JAVASCRIPT}


def assert_streams_work(outcomes):
    for text, outcome in zip(INPUTS, outcomes, strict=True):
        assert outcome.ending is Ending.ANSWERED, outcome.error
        assert (outcome.answer, outcome.stderr) == (text * 4 + b"abcd", b"e")


@pytest.mark.parametrize(
    "language", ["python", *(pytest.param(each, marks=pytest.mark.slow) for each in [*SOURCES][1:])]
)
def test_the_standard_streams_have_paths_case_after_case(language):
    assert_streams_work(run_script(language, SOURCES[language], INPUTS, time_seconds=5))


@pytest.mark.slow
def test_they_have_under_each_kind_of_worker(worker):
    assert_streams_work(worker.call(run_script, "python", PYTHON, INPUTS))


def test_the_output_limit_holds_through_a_path():
    source = "open('/dev/stdout', 'wb').write(bytes(3 << 20))"
    [outcome] = run_script("python", source, [b""], output_mb=1)
    assert outcome.ending is Ending.TOO_MUCH_OUTPUT


def test_what_a_case_writes_to_its_stdin_does_not_reach_the_next():
    source = "print(open(0).read())\nopen('/dev/stdin', 'a').write('left behind')"
    outcomes = run_script("python", source, [b"one", b"two"])
    assert [each.answer for each in outcomes] == [b"one\n", b"two\n"]


def test_the_descriptors_lead_to_nothing_of_the_hosts(worker):
    source = (
        "import glob, os\n"
        "for path in glob.glob('/dev/fd/*'):\n"
        "    try: print(os.readlink(path).partition(':')[0])\n"
        "    except FileNotFoundError: pass"
    )
    [outcome] = worker.call(run_script, "python", source, [b""])
    assert set(outcome.answer.split()) - {b"anon_inode"} == {b"/memfd", b"pipe", b"socket"}


def test_the_other_devices_are_there():
    source = """
import multiprocessing
assert open("/dev/zero", "rb").read(3) == bytes(3)
assert open("/dev/random", "rb").read(16) != open("/dev/urandom", "rb").read(16)
assert open("/dev/null", "w").write("gone") == 4
with multiprocessing.Pool(2) as pool:  # Its locks are files in /dev/shm.
    print(pool.map(abs, [-1, -2]))
"""
    outcomes = run_script("python", source, [b"", b""], time_seconds=5)
    assert [(each.error, each.answer) for each in outcomes] == [("", b"[1, 2]\n")] * 2


def test_a_child_that_is_terminated_as_it_starts_ends_as_anywhere_else():
    source = """
import multiprocessing, time
for _ in range(20):
    child = multiprocessing.get_context("fork").Process(target=time.sleep, args=[0.1])
    child.start()
    child.terminate()
    child.join()
    print(child.exitcode)
"""
    [outcome] = run_script("python", source, [b""], time_seconds=5)
    assert (outcome.error, outcome.answer) == ("", b"-15\n" * 20)


def test_an_event_loop_is_woken_by_a_thread():
    source = "import asyncio, time\nprint(asyncio.run(asyncio.to_thread(time.sleep, 0.02)))"
    [outcome] = run_script("python", source, [b""], time_seconds=5)
    assert (outcome.error, outcome.answer) == ("", b"None\n")
