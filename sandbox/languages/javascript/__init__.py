"""JavaScript: one Node process, with a new `vm` context for each case."""

import shutil
from pathlib import Path

from sandbox.isolation.blueprint import DRIVER_FOLDER, Blueprint
from sandbox.isolation.system_programs import own_libraries, run_tool
from sandbox.languages.javascript.advice import advice_for
from sandbox.languages.javascript.metering import METERING
from sandbox.languages.javascript.syntax import JavaScriptSyntax
from sandbox.languages.language import Command, Files, Language, entry_point

_DRIVER_SOURCE = Path(__file__).parent / "driver"
_LIBRARIES = Path(__file__).parent / "libraries"
_STACK_MB = 64
# What Node takes beside the old generation of its heap.
_OUTSIDE_THE_HEAP_MB = 64
_READ_BY_NODE = (
    Path("/usr/share/nodejs"),  # Debian's build keeps parts of Node itself here.
    Path("/proc/self/stat"),  # Its own size, for `process.memoryUsage`.
)


class JavaScript(Language):
    name = "javascript"
    title = "JavaScript"
    extensions = (".js", ".cjs")
    # An install that was built without npm has none.
    libraries = (
        (
            "lodash, as _",
            "datastructures-js: PriorityQueue, MinPriorityQueue, MaxPriorityQueue, Queue, Deque, "
            "Heap, MinHeap, MaxHeap, Stack, BinarySearchTree, AvlTree, Graph, DirectedGraph, "
            "LinkedList, DoublyLinkedList, EnhancedSet, Trie",
        )
        if _LIBRARIES.is_dir()
        else ()
    )
    program = "node"
    setting = "LADDER_NODE"
    system_packages = ("nodejs",)
    driver_sources = (_DRIVER_SOURCE, _LIBRARIES)
    can_trace = (_LIBRARIES / "acorn.js").exists()
    syntax = JavaScriptSyntax()
    metering = METERING
    self_test = (
        "const seen = []; function twice(number) {"
        ' if (number < 0) throw new Error("below zero"); seen.push(number); return seen[0] * 2; }'
    )
    time_factor = 2.0
    extra_memory_mb = 96

    def version(self) -> str:
        return f"Node.js {run_tool(self.executable, '--version').removeprefix('v')}"

    def tool_commands(self, sources: Files, output: str) -> tuple[Command, Command]:
        node, entry = str(self.executable), entry_point(sources, "main.js")
        return (node, "--check", entry), (node, entry)

    def runner(self, memory_mb: int) -> Blueprint:
        node_libraries = own_libraries(self.executable)
        return Blueprint(
            purpose=self.name,
            command=(
                str(self.executable),
                f"--stack-size={_STACK_MB * 1024}",
                f"--max-old-space-size={memory_mb - _OUTSIDE_THE_HEAP_MB}",
                "--max-semi-space-size=8",
                "--v8-pool-size=1",
                f"--require={DRIVER_FOLDER}/preload.cjs",
                f"{DRIVER_FOLDER}/main.cjs",
            ),
            memory_mb=memory_mb,
            driver_folder=self.driver_folder,
            visible=(self.executable, *_READ_BY_NODE, *node_libraries),
            environment=(
                ("NODE_PATH", f"{DRIVER_FOLDER}/libraries"),
                # With no /proc, the loader cannot find them from the program's own place.
                *(("LD_LIBRARY_PATH", str(folder)) for folder in node_libraries),
            ),
            stack_mb=_STACK_MB + 8,
        )

    def advice_on_failure(self, source: str) -> str:
        return advice_for(source)

    def died_of_memory(self, stderr: bytes) -> bool:
        return b"heap out of memory" in stderr or b"Fatal JavaScript invalid" in stderr

    def build_driver(self, folder: Path) -> None:
        shutil.copytree(_DRIVER_SOURCE, folder, dirs_exist_ok=True)
        if _LIBRARIES.is_dir():
            shutil.copytree(_LIBRARIES, folder / "libraries")
