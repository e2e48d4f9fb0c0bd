"""Single edits of a valid object. The server decides which of them are mistakes."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass

from server import Json

Steps = tuple[str | int, ...]
REMOVE = object()


@dataclass(frozen=True)
class Edit:
    path: Steps
    value: Json = REMOVE
    new_key: str | None = None

    def applied_to(self, seed: Json) -> Json:
        edited = copy.deepcopy(seed)
        parent = edited
        for step in self.path[:-1]:
            parent = parent[step] if isinstance(step, int) else parent.setdefault(step, {})
        last = self.path[-1]
        if self.new_key is not None:
            parent[self.new_key] = parent.pop(last)
        elif self.value is REMOVE:
            del parent[last]
        else:
            parent[last] = self.value
        return edited

    def __str__(self) -> str:
        place = ".".join(map(str, self.path))
        if self.new_key is not None:
            return f"{place} renamed {self.new_key}"
        return f"{place} removed" if self.value is REMOVE else f"{place} = {self.value!r:.100}"


def other_values(value: Json) -> list[Json]:
    if isinstance(value, bool):
        return [not value, str(value).lower()]
    if isinstance(value, int):
        return [-1, 0, value + 1, value * 10, 70000, str(value), f"{value}%"]
    if isinstance(value, list):
        return [[], value + value[-1:], *value[:1]]
    if isinstance(value, dict):
        return [{}]
    cases = [value.lower(), value.upper(), value.capitalize()]
    endings = [value + end for end in ("s", "_1", " x", ".v2", "-", "/..", "0", "x" * 64)]
    return ["", *cases, *endings, value[:-1], value[1:], "/" + value, "-" + value, "../" + value, "0", "0.5", 8]


def generated_edits(value: Json, path: Steps = ()) -> Iterator[Edit]:
    """For each value: others in its place, its removal, and its key misspelt."""
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else []
    for step, child in children:
        here = (*path, step)
        # These decide where the request goes.
        if here in {("apiVersion",), ("kind",), ("metadata",), ("metadata", "namespace")}:
            if step == "metadata":
                yield from generated_edits(child, here)
            continue
        yield Edit(here)
        for other in other_values(child):
            if other != child:
                yield Edit(here, other)
        if isinstance(step, str):
            yield from (Edit(here, new_key=key) for key in (step + "s", step + " x") if key not in value)
        yield from generated_edits(child, here)


def listed_edits(entries: dict[str, list[Json]]) -> Iterator[Edit]:
    """Reads a seed's `edits`: a dotted path, and the values to try there."""
    for path, values in entries.items():
        steps = tuple(int(step) if step.isdigit() else step for step in path.split("."))
        yield from (Edit(steps, value) for value in values)
