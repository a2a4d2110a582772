"""Prints the parts of a benchmark."""

from collections.abc import Iterator

Rows = Iterator[list[str]]


def print_table(rows: Rows) -> None:
    """Prints Markdown, each row as soon as it is measured. The first is the header."""
    for number, row in enumerate(rows):
        print("| " + " | ".join(row) + " |", flush=True)
        if number == 0:
            print("| --- " * len(row) + "|")
    print()
