"""Prints figures as Markdown tables, and holds them against their targets."""

from collections.abc import Iterable, Sequence

TARGET_HEAD = ("Figure", "Measured", "At most", "Target")


def table(title: str, head: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n### {title}\n")
    for row in [head, ["---"] * len(head), *rows]:
        print(f"| {' | '.join(row)} |", flush=True)


def ms(value: float) -> str:
    return f"{value:,.0f} ms" if value >= 20 else f"{value:.1f} ms"


def target(name: str, value: float, limit: float, form: str = "{:.2f} ×") -> list[str]:
    """A row of a table of targets. `form` formats the value and its limit."""
    return [name, form.format(value), form.format(limit), "met" if value <= limit else "MISSED"]


def targets(title: str, rows: Iterable[Sequence[str]]) -> None:
    table(title, TARGET_HEAD, rows)


def ratios(title: str, figures: dict[str, float]) -> None:
    rows = ([name, f"{ratio:.2f} ×"] for name, ratio in figures.items())
    table(f"{title}, against the other site", ["Figure", "Ours over theirs"], rows)
