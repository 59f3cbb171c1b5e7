"""Markdown tables, with each result beside its target."""

from collections.abc import Iterable, Sequence

VERDICT = ("Ratio", "Target", "Met")
NO_VERDICT = ("", "", "")


def figure(value: float) -> str:
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f}"


def micros(seconds: float) -> str:
    return figure(seconds * 1e6)


def millis(seconds: float) -> str:
    return figure(seconds * 1e3)


def megabytes(size: float) -> str:
    return figure(size / 1e6)


def within(value: float, base: float, times: float, of: str) -> tuple[str, str, str]:
    """The verdict on a target that is a multiple of another measurement."""
    return f"{value / base:.2f}×", f"≤ {times:g}× {of}", _met(value <= base * times)


def under(value: float, limit: float, unit: str) -> tuple[str, str, str]:
    return f"{value / limit:.2f} of target", f"< {limit:g} {unit}", _met(value < limit)


def at_least(value: float, least: float, unit: str) -> tuple[str, str, str]:
    return f"{value / least:.2f} of target", f"≥ {least:g} {unit}", _met(value >= least)


def show(caption: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n{caption}\n")
    for cells in (header, ["---", *["--:"] * (len(header) - 1)], *rows):
        print(f"| {' | '.join(cells)} |", flush=True)


def _met(is_met: bool) -> str:
    return "yes" if is_met else "**no**"
