"""Cores, and what /proc says of a process."""

import os
from collections.abc import Sequence
from pathlib import Path

from harness.process import Process

CORES = sorted(os.sched_getaffinity(0))
LOAD_CORE, SERVER_CORE = CORES[0], CORES[-1]


def on_server_core(command: Sequence[str | Path]) -> list[str | Path]:
    return ["taskset", "--cpu-list", str(SERVER_CORE), *command]


def allow_every_core(process: Process) -> None:
    assert process.child is not None
    for thread in Path(f"/proc/{process.child.pid}/task").iterdir():
        os.sched_setaffinity(int(thread.name), CORES)


def cpu_seconds(process: Process) -> float:
    """User and system time, of all its threads."""
    after_name = _read(process, "stat").rpartition(")")[2].split()
    return (int(after_name[11]) + int(after_name[12])) / os.sysconf("SC_CLK_TCK")


def resident_bytes(process: Process) -> int:
    return _size(_read(process, "status"), "VmRSS")


def peak_resident_bytes(process: Process) -> int:
    return _size(_read(process, "status"), "VmHWM")


def describe_machine() -> str:
    processor = _field(Path("/proc/cpuinfo").read_text(), "model name") or os.uname().machine
    memory = _size(Path("/proc/meminfo").read_text(), "MemTotal")
    return f"{processor}, {len(CORES)} cores, {memory / 2**30:.0f} GiB, load {os.getloadavg()[0]:.1f}."


def _read(process: Process, name: str) -> str:
    assert process.child is not None
    return Path(f"/proc/{process.child.pid}/{name}").read_text()


def _field(text: str, name: str) -> str:
    return next((line.partition(":")[2].strip() for line in text.splitlines() if line.startswith(name)), "")


def _size(text: str, name: str) -> int:
    return int(_field(text, name).removesuffix("kB")) * 1024
