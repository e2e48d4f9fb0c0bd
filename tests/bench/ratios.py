#!/usr/bin/env python3
"""Times Slipway against kubectl, side by side in one run, and prints ratios. Run it through `packaging/dev bench`.

The baseline only reads the manifests. Seconds depend on the machine; the ratios hardly do.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 9
EXAMPLE = Path(__file__).resolve().parents[2] / "resources" / "examples" / "harbour"
MEGABYTE = 1e6

Command = list[str | Path]


def seconds(command: Command) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)
    return time.perf_counter() - start


def compare(title: str, ours: Command, baseline: Command) -> None:
    if subprocess.run(ours, capture_output=True, check=False).returncode not in (0, 1):
        sys.exit(f"{' '.join(map(str, ours))} does not run")
    rounds = [(seconds(ours), seconds(baseline)) for _ in range(ROUNDS)]
    own, other = (statistics.median(times) for times in zip(*rounds))
    print(f"{title:<36} {own:8.3f} s {other:8.3f} s {own / other:7.2f}", flush=True)


def compare_memory(command: Command, folder: Path) -> None:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        peak = os.wait4(process.pid, 0)[2].ru_maxrss * 1024 / MEGABYTE
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / MEGABYTE
    print(f"{'peak memory : input':<36} {peak:7.0f} MB {size:7.1f} MB {peak / size:7.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slipway")
    parser.add_argument("folders", nargs="*", type=Path, default=[EXAMPLE],
                        help="manifests to time, by default the example; with two, also the second against the first")
    options = parser.parse_args()
    slipway, folders = options.slipway, options.folders
    kubectl = shutil.which("kubectl") or sys.exit("The baseline is kubectl, which is not on the PATH.")

    def only_read(path: Path) -> Command:
        return [kubectl, "label", "--local", "-R", "-f", path, "x=y", "-o", "name"]

    with tempfile.TemporaryDirectory() as scratch:
        compare("start-up : kubectl", [slipway, "gates", scratch], [kubectl, "version", "--client"])
        for folder in folders:
            print(folder)
            compare("validate : kubectl", [slipway, "validate", folder], only_read(folder))
            dump = Path(scratch, "dump.yaml")
            dump.write_bytes(subprocess.run([slipway, "convert", folder], capture_output=True, check=False).stdout)
            compare("render of one file : kubectl", [slipway, "render", dump], only_read(dump))
            compare_memory([slipway, "validate", folder], folder)
    if len(folders) == 2:
        small, large = folders
        compare("validate, second : first", [slipway, "validate", large], [slipway, "validate", small])
        compare("diff, second : first", [slipway, "diff", large, large], [slipway, "diff", small, small])


if __name__ == "__main__":
    main()
