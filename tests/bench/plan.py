"""How much a benchmark does, and where it keeps its files."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bench.load import Run


@dataclass(frozen=True)
class Plan:
    folder: Path
    quick: bool

    def median_run(self, run_for: Callable[[int], Run], by: Callable[[Run], float] = Run.cpu_each) -> Run:
        """The middle one of three runs, after a warm-up. `run_for` takes seconds."""
        if self.quick:
            return run_for(1)
        run_for(1)
        return sorted((run_for(2) for _ in range(3)), key=by)[1]
