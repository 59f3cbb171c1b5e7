"""Benchmarks of the release binary. A missed target is printed; only a wrong reply fails the run."""

import argparse
import os
import resource
import shutil
import signal
import tempfile
import time
from pathlib import Path

from bench import accounts, broker, calls, events, search, startup
from bench.machine import CORES, LOAD_CORE, describe_machine
from bench.plan import Plan
from harness.automaton import BINARY

BENCHMARKS = {
    "calls": calls.run,
    "startup": startup.run,
    "accounts": accounts.run,
    "events": events.run,
    "search": search.run,
    "broker": broker.run,
}
PROGRAMS = ("wrk", "h2load", "nginx", "taskset")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(BENCHMARKS)}; by default all")
    parser.add_argument("--quick", action="store_true", help="small sizes and 1 s runs, to see that it works")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in BENCHMARKS]:
        parser.error(f"no benchmark is called {unknown[0]}; choose from {', '.join(BENCHMARKS)}")
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        parser.error(f"cannot find {', '.join(missing)}; run tests/install and source tests/env")
    if not BINARY.is_file():
        parser.error(f"{BINARY} is missing; run `cargo build --release`, or set AUTOMATON_BINARY")
    if len(CORES) < 2:
        parser.error("the server and the load need a core each")

    # Unwinding stops the servers and removes their files.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Everything started from here inherits this core, unless it is pinned to the server's.
    os.sched_setaffinity(0, {LOAD_CORE})
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    print(f"{describe_machine()} The server has one core, and the load and the mock share another.")
    if options.quick:
        print("This is a quick run, and its figures are not to be quoted.")
    for name in options.names or BENCHMARKS:
        print(f"\n## {name}", flush=True)
        began = time.monotonic()
        with tempfile.TemporaryDirectory(prefix="automaton-bench-") as folder:
            BENCHMARKS[name](Plan(Path(folder), options.quick))
        print(f"\nTook {time.monotonic() - began:.0f} s.", flush=True)


if __name__ == "__main__":
    main()
