#!/usr/bin/env python3
"""Times Slipway against kubectl, side by side in one run, and prints ratios. Run it through `packaging/dev bench`.

The baseline only reads the manifests. Seconds depend on the machine; the ratios hardly do.
"""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 9
EXAMPLE = Path(__file__).resolve().parents[2] / "resources" / "examples" / "harbour"


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)
    return time.perf_counter() - start


def compare(title: str, ours: list[str], baseline: list[str]) -> None:
    if subprocess.run(ours, capture_output=True, check=False).returncode not in (0, 1):
        sys.exit(f"{' '.join(ours)} does not run")
    rounds = [(seconds(ours), seconds(baseline)) for _ in range(ROUNDS)]
    own, other = (statistics.median(times) for times in zip(*rounds))
    print(f"{title:<10} {own:8.3f} s {other:8.3f} s {own / other:7.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slipway")
    parser.add_argument("folder", nargs="?", default=str(EXAMPLE), help="manifests to time; by default the example")
    options = parser.parse_args()
    kubectl = shutil.which("kubectl") or sys.exit("The baseline is kubectl, which is not on the PATH.")

    print(f"{'':<10} {'slipway':>10} {'kubectl':>10} {'ratio':>7}")
    only_read = [kubectl, "label", "--local", "-R", "-f", options.folder, "x=y", "-o", "name"]
    for command in ("render", "validate"):
        compare(command, [options.slipway, command, options.folder], only_read)
    with tempfile.TemporaryDirectory() as empty:
        compare("start-up", [options.slipway, "gates", empty], [kubectl, "version", "--client"])


if __name__ == "__main__":
    main()
