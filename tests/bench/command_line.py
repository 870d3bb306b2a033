"""Times every subcommand and exporter on generated files of two sizes: command_line.py EASEL [SHAPE ...]"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

Node = dict[str, Any]
RUN_COUNT = 3


class ResourceUsage(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def create_node(number: int, parent: int, *components: str, **values: Any) -> Node:
    """Returns a node whose position is derived from its id. `values` are the first component's properties."""
    entries: list[Node] = [{"component": name} for name in components]
    entries[0].update(values)
    rect = {"anchoredPosition": [number * 37 % 1801 - 900, number * 53 % 997 - 500], "sizeDelta": [20, 20]}
    return {"id": number, "parent": parent, "name": f"N{number}", "rectTransform": rect, "components": entries}


def create_mixed_node(number: int) -> Node:
    kinds = [("Image", "Button"), ("Text",), ("Image", "LayoutElement"), ("HorizontalLayoutGroup",), ("Image",)]
    values = {"text": "Hi"} if number % 5 == 1 else {}
    return create_node(number, (number - 2) // 5 + 1, *kinds[number % 5], **values)


def make_generator(create: Callable[[int], Node]) -> Callable[[int], Iterator[Node]]:
    return lambda count: map(create, range(2, count + 1))


def generate_long_text(count: int) -> Iterator[Node]:
    yield create_node(2, 1, "Text", text="some text " * (count // 10), verticalOverflow="Overflow")


# Maps each shape to its larger size and a generator of the nodes below its canvas.
SHAPES: dict[str, tuple[int, Callable[[int], Iterator[Node]]]] = {
    "flat": (100_000, make_generator(lambda n: create_node(n, 1, "Image"))),
    "nested": (100_000, make_generator(create_mixed_node)),
    "deep": (1_000, make_generator(lambda n: create_node(n, n - 1, "Image"))),
    "masks": (1_000, make_generator(lambda n: create_node(n, n - 1, "Image", "RectMask2D"))),
    "canvases": (1_000, make_generator(lambda n: create_node(n, n - 1, "Canvas", "GraphicRaycaster", "Image"))),
    "instances": (1_000, make_generator(lambda n: {"id": n, "parent": 1, "prefab": "card.easel"})),
    "text": (100_000, generate_long_text),
}
CANVAS: Node = {"id": 1, "name": "Root", "components": [{"component": "Canvas"}, {"component": "GraphicRaycaster"}]}
CARD: Node = {"id": 1, "name": "Card", "components": [{"component": "Image"}, {"component": "Button"}]}

COMMANDS = {
    "inspect": "inspect in.easel",
    "inspect --json": "inspect in.easel --json --mesh",
    "pick": "pick in.easel --at 960,540 --why",
    "render": "render in.easel -o out.png",
    "batches": "batches in.easel",
    "explain": "explain in.easel id:2",
    "trace": "trace in.easel id:2 RectTransform.sizeDelta.x=5",
    "lint": "lint in.easel",
    "get": "get in.easel id:2 Node.name",
    "set": "set in.easel id:2 Node.name=Edited -o edited.easel",
    "diff": "diff in.easel edited.easel",
    "export .easelpack": "export in.easel -o out.easelpack",
    "export .tscn": "export in.easel -o out.tscn",
    "export .html": "export in.easel -o out.html",
    "export .prefab": "export in.easel -o Assets/out.prefab",
    "inspect a prefab": "inspect Assets/out.prefab",
    "export .easel": "export Assets/out.prefab -o out.easel",
}


def write_document(path: Path, root: Node, nodes: Iterator[Node]) -> None:
    """Writes one node at a time, because a child process's reported peak memory is at least that of this process."""
    with path.open("w") as file:
        file.write('{"format": "easel", "version": 1, "nodes": [\n' + json.dumps(root))
        file.writelines(",\n" + json.dumps(entry) for entry in nodes)
        file.write("]}\n")


def run_command(easel: Path, command: str, directory: Path) -> ResourceUsage:
    arguments = command.split()
    if "-o" in arguments:
        (directory / arguments[-1]).unlink(missing_ok=True)
    start = time.perf_counter()
    process = subprocess.Popen([easel, *arguments], cwd=directory, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        sys.exit(f"easel {command} failed")
    return ResourceUsage(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def measure_median(easel: Path, command: str, directory: Path) -> ResourceUsage:
    return sorted(run_command(easel, command, directory) for _ in range(RUN_COUNT))[RUN_COUNT // 2]


def measure_shape(easel: Path, shape: str, work_directory: Path) -> None:
    size, nodes = SHAPES[shape]
    directories = [work_directory / str(count) for count in (size // 10, size)]
    for directory in directories:
        (directory / "Assets").mkdir(parents=True)
        write_document(directory / "card.easel", CARD, make_generator(lambda n: create_node(n, 1, "Image"))(10))
        write_document(directory / "in.easel", CANVAS, nodes(int(directory.name)))
    print(f"\n{f'{shape}, {size:,}':<24}{'s':>8}{'growth':>8}{'MB':>8}{'growth':>8}   against {size // 10:,}")
    for name, command in COMMANDS.items():
        small, large = (measure_median(easel, command, directory) for directory in directories)
        print(f"{name:<24}{large.seconds:8.3f}{large.seconds / small.seconds:8.1f}"
              f"{large.megabytes:8.0f}{large.megabytes / small.megabytes:8.1f}", flush=True)


def measure_directory(easel: Path, work_directory: Path) -> None:
    file_count, node_count = 100, 1_000
    for number in range(file_count):
        write_document(work_directory / f"{number}.easel", CANVAS, make_generator(create_mixed_node)(node_count))
    usage = measure_median(easel, "lint .", work_directory)
    print(f"\nlint on {file_count} files of {node_count:,} nodes: {usage.seconds:.2f} s, "
          f"with {usage.cpu_seconds / usage.seconds:.1f} of {len(os.sched_getaffinity(0))} cores busy")


def main() -> None:
    known_shapes = [*SHAPES, "directory"]
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(known_shapes):
        sys.exit(f"usage: command_line.py EASEL [{' | '.join(known_shapes)} ...]")
    easel = Path(sys.argv[1]).resolve()
    for shape in sys.argv[2:] or known_shapes:
        with tempfile.TemporaryDirectory() as work_directory:
            if shape == "directory":
                measure_directory(easel, Path(work_directory))
            else:
                measure_shape(easel, shape, Path(work_directory))


if __name__ == "__main__":
    main()
