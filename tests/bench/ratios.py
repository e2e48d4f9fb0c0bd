#!/usr/bin/env python3
"""Measures Slipway, and prints each figure as a ratio beside its target. Run it through `packaging/dev bench`.

Seconds depend on the machine; the ratios hardly do. docs/performance.md has the method.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import growth
import overlays

ROUNDS = 9
EXAMPLE = Path(__file__).resolve().parents[2] / "resources" / "examples" / "harbour"
MEGABYTE = 1e6

Command = list[str | Path]


def print_row(title: str, own: float, other: float, unit: str, target: float | None = None) -> None:
    digits = 3 if unit == "s" else 0
    verdict = "" if target is None else f"{target:7.2f}  {'met' if own / other <= target else 'MISSED'}"
    print(f"{title:<46} {own:8.{digits}f} {unit:<2} {other:8.{digits}f} {unit:<2} {own / other:7.3f} {verdict}", flush=True)


def seconds(command: Command) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)
    return time.perf_counter() - start


def output_of(command: Command) -> bytes:
    """Status 1 only says that the manifests have errors."""
    done = subprocess.run(command, capture_output=True, check=False)
    if done.returncode not in (0, 1) or not done.stdout:
        sys.exit(f"{' '.join(map(str, command))} does not run: {done.stderr.decode(errors='replace')}")
    return done.stdout


def compare(title: str, ours: Command, baseline: Command, target: float) -> None:
    output_of(ours)
    output_of(baseline)
    rounds = [(seconds(ours), seconds(baseline)) for _ in range(ROUNDS)]
    own, other = (statistics.median(times) for times in zip(*rounds))
    print_row(title, own, other, "s", target)


def compare_memory(command: Command, folder: Path) -> None:
    # A child's peak starts at its parent's size, so this comes before anything large is read here.
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        peak = os.wait4(process.pid, 0)[2].ru_maxrss * 1024 / MEGABYTE
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / MEGABYTE
    print_row("peak memory : 50 MB + 10 x the input", peak, 50 + 10 * size, "MB", 1)


def as_one_list(stream: bytes) -> bytes:
    """The documents as `oc get -o yaml` dumps them: one document, which cannot be cut into pieces."""
    items = (document.strip(b"\n") for document in (b"\n" + stream).split(b"\n---\n"))
    indented = (b"- " + item.replace(b"\n", b"\n  ") + b"\n" for item in items if item)
    return b"apiVersion: v1\nitems:\n" + b"".join(indented) + b"kind: List\n"


def measure_command_line(slipway: Path, folders: list[Path], scratch: Path) -> None:
    kubectl = shutil.which("kubectl") or sys.exit("The baseline is kubectl, which is not on the PATH.")

    def only_read(path: Path) -> Command:
        return [kubectl, "label", "--local", "-R", "-f", path, "x=y", "-o", "name"]

    compare("start-up : kubectl", [slipway, "gates", scratch], [kubectl, "version", "--client"], 0.5)
    compare_memory([slipway, "validate", folders[-1]], folders[-1])
    for folder in folders:
        compare(f"validate {folder.name} : kubectl", [slipway, "validate", folder], only_read(folder), 0.15)
        compare(f"diff of one line : validate {folder.name}", diff_of_one_line(slipway, folder, scratch),
                [slipway, "validate", folder], 1.3)
        dump = scratch / "dump.yaml"
        dump.write_bytes(as_one_list(output_of([slipway, "convert", folder])))
        compare(f"render {folder.name} as one List : kubectl", [slipway, "render", dump], only_read(dump), 0.25)
    if len(folders) == 2:
        small, large = folders
        against = f"{large.name} : {small.name}"
        compare(f"validate {against}", [slipway, "validate", large], [slipway, "validate", small], 12)
        compare(f"diff {against}", diff_of_change(slipway, large, scratch), diff_of_change(slipway, small, scratch), 12)


def measure_overlays(slipway: Path, scratch: Path) -> None:
    kustomize = shutil.which("kustomize")
    build = [kustomize, "build"] if kustomize else ["kubectl", "kustomize"]
    folders = overlays.write(scratch)
    if len(json.loads(output_of([slipway, "validate", scratch, "-o", "json"])).get("clusters", [])) != len(folders):
        sys.exit("Slipway does not take each overlay for a cluster.")
    output_of([*build, folders[0]])
    rounds = [(seconds([slipway, "validate", scratch]), sum(seconds([*build, folder]) for folder in folders))
              for _ in range(3)]
    own, other = (statistics.median(times) for times in zip(*rounds))
    print_row(f"validate {len(folders)} clusters : {Path(build[0]).name} {build[1]}", own, other, "s", 0.5)


def diff_of_change(slipway: Path, folder: Path, scratch: Path) -> Command:
    """Against a copy with one more config for every worker, so that each pool has a change to work out."""
    changed = Path(tempfile.mkdtemp(dir=scratch), "changed")
    shutil.copytree(folder, changed)
    config = {"apiVersion": "machineconfiguration.openshift.io/v1", "kind": "MachineConfig",
              "metadata": {"name": "99-bench", "labels": {"machineconfiguration.openshift.io/role": "worker"}},
              "spec": {"kernelArguments": ["bench"]}}
    (changed / "bench.json").write_text(json.dumps(config))
    return [slipway, "diff", folder, changed]


def diff_of_one_line(slipway: Path, folder: Path, scratch: Path) -> Command:
    changed = Path(tempfile.mkdtemp(dir=scratch), "changed")
    shutil.copytree(folder, changed)
    file = next(path for path in sorted(changed.rglob("*.yaml")) if b"maxPods: " in path.read_bytes())
    file.write_bytes(re.sub(rb"maxPods: \d+", b"maxPods: 199", file.read_bytes(), count=1))
    return [slipway, "diff", folder, changed]


def as_base_of_overlay(folder: Path, scratch: Path) -> Path:
    """A copy in which Kustomize builds all the manifests, and an overlay labels each."""
    base = scratch / "base"
    shutil.copytree(folder, base, ignore=shutil.ignore_patterns("*.bu", "slipway.yaml"))
    files = sorted(str(path.relative_to(base)) for path in base.rglob("*.yaml"))
    (base / "kustomization.yaml").write_text(json.dumps({"resources": files}))
    (scratch / "prod").mkdir()
    overlay = {"resources": ["../base"], "labels": [{"pairs": {"site": "prod"}}]}
    (scratch / "prod" / "kustomization.yaml").write_text(json.dumps(overlay))
    shutil.copy(folder / "slipway.yaml", scratch)
    return scratch


def measure_studio(bench: Path, folder: Path) -> None:
    figures = json.loads(output_of([bench, folder]))
    first = figures["firstAnalysisSeconds"]
    print_row("edit to result, p95 : first analysis", figures["editToResultP95Seconds"], first, "s", 0.1)
    print_row("longest stall : first analysis", figures["longestStallSeconds"], first, "s", 0.05)
    print_row("longest stall in large files : first analysis", figures["largeFileLongestStallSeconds"], first, "s")
    before, after = (figures[f"allocatedBytes{when}Edits"] / MEGABYTE for when in ("Before", "After"))
    print_row("memory in use after 1,000 edits : before", after, before, "MB")
    with tempfile.TemporaryDirectory() as scratch:
        figures = json.loads(output_of([bench, as_base_of_overlay(folder, Path(scratch)), "response"]))
    print_row("edit of a base, p95 : first analysis", figures["editToResultP95Seconds"],
              figures["firstAnalysisSeconds"], "s", 0.1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder with slipway and slipway-studio-bench")
    parser.add_argument("folders", nargs="*", type=Path, default=[EXAMPLE],
                        help="manifests, by default the example; of two, the second should be ten times the first")
    parser.add_argument("--only", choices=("cli", "overlays", "growth", "studio"))
    options = parser.parse_args()
    print(f"{'':<46} {'Slipway':>11} {'against':>11} {'ratio':>7} {'target':>7}")
    if options.only in (None, "cli"):
        with tempfile.TemporaryDirectory() as scratch:
            measure_command_line(options.programs / "slipway", options.folders, Path(scratch))
    if options.only in (None, "overlays"):
        with tempfile.TemporaryDirectory() as scratch:
            measure_overlays(options.programs / "slipway", Path(scratch))
    if options.only in (None, "growth"):
        with tempfile.TemporaryDirectory() as scratch:
            for title, large, small in growth.measure(options.programs / "slipway", Path(scratch)):
                print_row(title, large, small, "s", growth.TARGET)
    if options.only in (None, "studio"):
        measure_studio(options.programs / "slipway-studio-bench", options.folders[-1])


if __name__ == "__main__":
    main()
