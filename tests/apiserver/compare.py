#!/usr/bin/env python3
"""Compares `slipway validate --schema-only` with a real kube-apiserver. docs/building.md has the method."""

import argparse
import collections
import json
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import yaml
from edits import Edit, generated_edits, listed_edits
from server import CLUSTER_SCOPED, NAMESPACE, Json, Server, running_server

DECODING = re.compile("cannot be handled as|strict decoding error")
NAME = "seed"  # Every seed is called this, and each trial gets a name of its own in its place.


@dataclass
class Trial:
    kind: str
    edit: str
    body: Json
    refusal: str | None
    previous: Json = None
    operation: str = "create"


def refusal_of(answer: tuple[bool, Json]) -> str | None:
    return None if answer[0] else str(answer[1]["message"])


def renamed(value: Json, name: str) -> Json:
    return json.loads(re.sub(rf'(?<=["/]){NAME}\d*', name, json.dumps(value)))


def trials_of(server: Server, seed: Json, edits: list[Edit], mistakes: int) -> Iterator[Trial]:
    """Tries edits until the server has refused enough of them. Each one that it takes is also tried as an update."""
    kind = seed["kind"]
    yield Trial(kind, "none", seed, None)
    taken = []
    refused = undecodable = 0
    for edit in edits:
        body = edit.applied_to(seed)
        # A dry run does not allocate node ports, and so does not check their range.
        refusal = refusal_of(server.create(body, dry_run="nodePort" not in edit.path))
        # On a cluster, a plugin names the default account first.
        if refusal and "when serviceAccountName is not set" in refusal:
            continue
        if refusal and DECODING.search(refusal):
            if undecodable >= mistakes // 5:
                continue
            undecodable += 1
        yield Trial(kind, str(edit), body, refusal)
        if not refusal and edit.path[:2] != ("metadata", "name"):
            taken.append((edit, body))
        refused += refusal is not None
        if refused >= mistakes:
            break
    stored = server.store(seed)
    for edit, body in [("none", seed), *taken]:
        refusal = refusal_of(server.apply(body))
        # Server-side apply cannot merge a list that repeats a key, which says nothing about the object.
        if not refusal or "failed to create typed patch" not in refusal:
            yield Trial(kind, str(edit), body, refusal, seed, "update of a manifest")
            yield Trial(kind, str(edit), body, refusal, stored, "update of a stored object")


def record(options: argparse.Namespace) -> list[Trial]:
    chance = random.Random(options.seed)
    trials: list[Trial] = []
    with running_server(options.programs, options.gates) as server:
        for number, entry in enumerate(yaml.safe_load((Path(__file__).parent / "seeds.yaml").read_text())):
            seed = renamed(entry["object"], f"{NAME}{number}")
            if seed["kind"] not in CLUSTER_SCOPED:
                seed["metadata"]["namespace"] = NAMESPACE
            if refusal := refusal_of(server.create(seed)):
                print(f"left out, since this server refuses it: {refusal}", file=sys.stderr)
                continue
            edits = list(generated_edits(seed))
            chance.shuffle(edits)
            edits = [*listed_edits(entry.get("edits", {})), *edits]
            trials += trials_of(server, seed, edits, entry.get("weight", 1) * options.mistakes)
    return trials


def errors_of(options: argparse.Namespace, trials: list[Trial]) -> dict[int, str]:
    """The first error that Slipway reports for each trial, by its index."""
    with tempfile.TemporaryDirectory() as folder:
        for side in ("now", "old"):
            Path(folder, side).mkdir()
        for index, trial in enumerate(trials):
            for side, body in (("now", trial.body), ("old", trial.previous)):
                if body:
                    Path(folder, side, f"{index}.json").write_text(json.dumps(renamed(body, f"t{index}")))
        command = ["validate", "now", "--previous", "old", "--schema-only", "--release", options.release, "-o", "json"]
        output = subprocess.run([options.slipway.resolve(), *command], cwd=folder, stdout=subprocess.PIPE).stdout
    errors = [finding for finding in json.loads(output)["findings"] if finding["severity"] == "error"]
    return {int(Path(finding["file"]).stem): finding["message"] for finding in reversed(errors)}


def report(trials: list[Trial], errors: dict[int, str]) -> bool:
    counts: dict[str, collections.Counter[str]] = collections.defaultdict(collections.Counter)
    for index, trial in enumerate(trials):
        if bool(trial.refusal) != (index in errors):
            verdict = f"missed: {trial.refusal}" if trial.refusal else f"wrongly refused: {errors[index]}"
            print(f"{trial.kind}, {trial.operation}, {trial.edit}\n    {verdict!r:.300}")
        for row in (trial.kind, f"all: {trial.operation}", "all"):
            counts[row].update(["mistakes" if trial.refusal else "valid"])
            counts[row]["decoding"] += bool(DECODING.search(trial.refusal or ""))
            counts[row]["found" if trial.refusal else "refused"] += index in errors
    columns = ("mistakes", "decoding", "found", "valid", "refused")
    print(" " * 32 + "".join(f"{column:>10}" for column in columns))
    for row, count in sorted(counts.items()):
        print(f"{row:32}" + "".join(f"{count[column]:10}" for column in columns))
    return counts["all"]["refused"] == 0 and counts["all"]["found"] >= 0.98 * counts["all"]["mistakes"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slipway", type=Path, help="the program to judge")
    parser.add_argument("programs", type=Path, help="the folder that has kube-apiserver and etcd")
    parser.add_argument("--release", default="4.21", help="the release that has this version of Kubernetes")
    parser.add_argument("--gates", default="ImageVolume=true", help="the gates that this release changes")
    parser.add_argument("--seed", type=int, default=1, help="decides which edits are tried")
    parser.add_argument("--mistakes", type=int, default=50, help="how many to find for each seed object")
    parser.add_argument("--answers", type=Path, help="keeps the server's answers; no server starts if it exists")
    options = parser.parse_args()
    if options.answers and options.answers.exists():
        trials = [Trial(**trial) for trial in json.loads(options.answers.read_text())]
    else:
        trials = record(options)
        if options.answers:
            options.answers.write_text(json.dumps([asdict(trial) for trial in trials]))
    return 0 if report(trials, errors_of(options, trials)) else 1


if __name__ == "__main__":
    sys.exit(main())
