#!/usr/bin/env python3
"""Checks the layout with clang-format and the code with clang-tidy. Run it through `packaging/dev lint`.

Nearly all of clang-tidy's time goes to Qt's headers, so each folder is checked as one unity file, and a folder is
not checked again until something that it includes changes.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "release"
PASSED = Path(os.environ.get("SLIPWAY_CACHE", BUILD)) / "lint-passed"
FOLDERS = ("app", "core", "tests", "ui")
INCLUDE_ROOTS = (ROOT / "core", ROOT / "ui", ROOT / "tests")


@dataclass
class Unit:
    sources: list[Path] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)


def all_sources() -> list[Path]:
    return sorted(path for folder in FOLDERS for path in (ROOT / folder).rglob("*") if path.suffix in (".cpp", ".h"))


def portable_flags(command: str) -> list[str]:
    """The compiler's flags less those for GCC's precompiled headers and for output."""
    words = shlex.split(command)
    flags = [word for word in words if word.startswith(("-D", "-I", "-std", "-fPI"))]
    return flags + [f"-isystem{folder}" for option, folder in zip(words, words[1:]) if option == "-isystem"]


def compiled_in(file: Path) -> list[Path]:
    """The file itself, or the sources that one of CMake's unity files stands for."""
    if file.parent.name != "Unity":
        return [file]
    return [Path(name) for name in re.findall(r'^#include "(.+)"', file.read_text(), re.MULTILINE)]


def units_by_folder() -> dict[Path, Unit]:
    units: dict[Path, Unit] = defaultdict(Unit)
    ours = set(all_sources())
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        for source in compiled_in(Path(entry["file"])):
            if source in ours and source not in units[source.parent].sources:
                unit = units[source.parent]
                unit.sources.append(source)
                unit.flags = list(dict.fromkeys(unit.flags + portable_flags(entry["command"])))
    return units


def with_included_files(sources: list[Path]) -> list[Path]:
    found = set(sources)
    pending = list(sources)
    while pending:
        source = pending.pop()
        for name in re.findall(r'^#include "(.+)"', source.read_text(), re.MULTILINE):
            for header in (folder / name for folder in (source.parent, *INCLUDE_ROOTS)):
                if header.is_file() and header not in found:
                    found.add(header)
                    pending.append(header)
    return sorted(found)


def tidy(folder: Path, unit: Unit, version: bytes) -> bool:
    digest = hashlib.sha256(version + " ".join(unit.flags).replace(str(ROOT), "").encode())
    for path in [ROOT / ".clang-tidy", *with_included_files(unit.sources)]:
        digest.update(path.read_bytes())
    stamp = PASSED / digest.hexdigest()
    if stamp.exists():
        return True

    unity = BUILD / "lint" / ("-".join(folder.relative_to(ROOT).parts) + ".cpp")
    unity.parent.mkdir(exist_ok=True)
    unity.write_text("".join(f'#include "{source}" // NOLINT\n' for source in sorted(unit.sources)))
    ours = f"^{re.escape(str(ROOT))}/({'|'.join(FOLDERS)})/"
    done = subprocess.run(["clang-tidy", "--quiet", f"--header-filter={ours}", unity, "--", *unit.flags],
                          capture_output=True, text=True, check=False)
    print(f"clang-tidy {folder.relative_to(ROOT)}\n{done.stdout}", end="", flush=True)
    if done.returncode == 0:
        stamp.touch()
    return done.returncode == 0


def main() -> int:
    if "--format" in sys.argv:
        return subprocess.call(["clang-format", "-i", *all_sources()])
    laid_out = subprocess.call(["clang-format", "--dry-run", "--Werror", *all_sources()]) == 0

    units = units_by_folder()
    built = {source for unit in units.values() for source in unit.sources}
    strays = [source for source in all_sources() if source.suffix == ".cpp" and source not in built]
    for stray in strays:
        print(f"{stray}: no target builds this file")

    PASSED.mkdir(parents=True, exist_ok=True)
    version = subprocess.check_output(["clang-tidy", "--version"])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda folder: tidy(folder, units[folder], version), sorted(units)))
    print(f"lint: {sum(results)} of {len(results)} folders are clean")
    return 0 if laid_out and all(results) and not strays else 1


if __name__ == "__main__":
    sys.exit(main())
