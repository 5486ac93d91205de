"""JavaScript: one Node process, with a new `vm` context for each case."""

import json
import shutil
from dataclasses import asdict
from functools import cached_property
from pathlib import Path

from sandbox.isolation.blueprint import RUNTIME, Blueprint
from sandbox.isolation.system_programs import find_program, own_libraries, run_tool
from sandbox.languages.javascript.advice import advice_for
from sandbox.languages.javascript.starter import starter_code
from sandbox.languages.javascript.syntax import SYNTAX
from sandbox.languages.language import Language
from sandbox.languages.runtimes import built_runtime
from sandbox.languages.signature import Signature

_FOLDER = Path(__file__).parent
_LIBRARIES = _FOLDER / "libraries"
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
    system_packages = ("nodejs",)
    syntax = SYNTAX
    self_test = (
        "const seen = []; function twice(number) {"
        ' if (number < 0) throw new Error("below zero"); seen.push(number); return seen[0] * 2; }'
    )
    time_factor = 2.0
    extra_memory_mb = 96

    def starter_code(self, signature: Signature | None) -> str:
        return starter_code(signature)

    def version(self) -> str:
        return f"Node.js {run_tool(self._node, '--version').removeprefix('v')}"

    def compile(self, source: str, signature: Signature | None) -> bytes:
        return json.dumps({"source": source, "signature": signature and asdict(signature)}).encode()

    def runner(self, memory_mb: int) -> Blueprint:
        node_libraries = own_libraries(self._node)
        return Blueprint(
            purpose=self.name,
            command=(
                str(self._node),
                f"--stack-size={_STACK_MB * 1024}",
                f"--max-old-space-size={memory_mb - _OUTSIDE_THE_HEAP_MB}",
                "--max-semi-space-size=8",
                "--v8-pool-size=1",
                f"--require={RUNTIME}/preload.cjs",
                f"{RUNTIME}/main.cjs",
            ),
            memory_mb=memory_mb,
            runtime=self._runtime,
            visible=(self._node, *_READ_BY_NODE, *node_libraries),
            environment=(
                ("ONLINE_JUDGE", "1"),
                ("NODE_PATH", f"{RUNTIME}/libraries"),
                # With no /proc, the loader cannot find them from the program's own place.
                *(("LD_LIBRARY_PATH", str(folder)) for folder in node_libraries),
            ),
            stack_mb=_STACK_MB + 8,
        )

    def advice_on_failure(self, source: str) -> str:
        return advice_for(source)

    def died_of_memory(self, stderr: bytes) -> bool:
        return b"heap out of memory" in stderr or b"Fatal JavaScript invalid" in stderr

    @cached_property
    def _node(self) -> Path:
        return find_program("node", "LADDER_NODE")

    @cached_property
    def _runtime(self) -> Path:
        def build(folder: Path) -> None:
            shutil.copytree(_FOLDER / "driver", folder, dirs_exist_ok=True)
            if _LIBRARIES.is_dir():
                shutil.copytree(_LIBRARIES, folder / "libraries")

        return built_runtime(self.name, "", (_FOLDER / "driver", _LIBRARIES), build)
