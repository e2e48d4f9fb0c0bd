#!/usr/bin/env python3
"""Makes the .deb, the RPM and the two relocatable archives in build/dist. Run it through `packaging/dev package`.

Usage: package.py BUILD_FOLDER. It must run on Debian 13, since it takes the libraries and their licences from there.
"""

import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
DIST = PACKAGING.parent / "build" / "dist"
PROGRAMS = ("slipway", "slipway-studio")
MAINTAINER = f"{os.environ.get('DEBFULLNAME', 'Slipway maintainers')} <{os.environ.get('DEBEMAIL', 'slipway@localhost')}>"

# Loaded at run time, so no program names them. The studio draws no OpenGL, and so needs none of the host's drivers.
QT_PLUGINS = (
    "iconengines/libqsvgicon.so",
    "imageformats/libqsvg.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "platforms/libqoffscreen.so",
    "platforms/libqwayland-generic.so",
    "platforms/libqxcb.so",
    "platformthemes/libqxdgdesktopportal.so",
    "wayland-decoration-client/libadwaita.so",
    "wayland-decoration-client/libbradient.so",
    "wayland-shell-integration/libxdg-shell.so",
)
FONTS = Path("/usr/share/fonts/truetype/dejavu")
FONT_FILES = ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf")
HEADER_ONLY_PACKAGES = ("libdtl-dev", "libtomlplusplus-dev")

COPYRIGHT = """\
Copyright the Slipway maintainers.
Slipway is under the Apache License 2.0, which is in /usr/share/common-licenses/Apache-2.0.
"""

INDEX_HEAD = """\
What this archive takes from Debian 13. The terms of each package are in PACKAGE.txt, beside this file. Where those
name a file in /usr/share/common-licenses, it is in common-licenses here. For the source, run the command that is given
with the package on Debian 13, or look that version up in Debian's snapshot archive.
"""


def output(*command: str | Path, folder: Path | None = None) -> str:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def install(build: Path, prefix: Path, *options: str) -> None:
    output("cmake", "--install", build, "--strip", "--prefix", prefix, *options)


def files_below(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)


def pack(tree: Path, kind: str, version: str) -> Path:
    """Has CPack make a "deb" or an "rpm" of the tree."""
    work = tree.with_name(f"{kind}-work")
    output("env", f"SLIPWAY_TREE={tree}", "cpack", "--config", PACKAGING / "cpack" / f"{kind}.cmake", "-B", work,
           "-R", version, "-D", f"CPACK_PACKAGE_CONTACT={MAINTAINER}")
    return Path(shutil.move(next(work.glob(f"*.{kind}")), DIST))


def make_deb(build: Path, version: str, scratch: Path) -> Path:
    tree = scratch / "deb"
    install(build, tree / "usr")
    output("gzip", "-9n", *files_below(tree / "usr/share/man"))
    (tree / "usr/share/doc/slipway/copyright").write_text(
        COPYRIGHT + "".join(f"\nIt is built with the headers of {package}:\n\n{copyright_of(package).read_text()}"
                            for package in HEADER_ONLY_PACKAGES))
    return pack(tree, "deb", version)


def linked_files(binaries: list[Path]) -> dict[str, Path]:
    """Every library that they load, by the name that it is asked for under, and the loader as ld.so."""
    listing = output("ldd", *binaries)
    if missing := re.findall(r"(\S+) => not found", listing):
        sys.exit(f"package.py: cannot find {', '.join(sorted(set(missing)))}")
    return {name or "ld.so": Path(path) for name, path in re.findall(r"^\t(?:(\S+) => )?(/\S+) \(", listing, re.MULTILINE)}


def copyright_of(package: str) -> Path:
    return Path("/usr/share/doc") / package / "copyright"


def write_licences(bundled: dict[str, Path], folder: Path) -> None:
    owners = {}
    for line in output("dpkg-query", "--search", *{path.resolve() for path in bundled.values()}).splitlines():
        package, _, path = line.rpartition(": ")
        owners[Path(path)] = package.partition(":")[0]
    names: dict[str, list[str]] = defaultdict(list, {package: ["headers"] for package in HEADER_ONLY_PACKAGES})
    for name, path in sorted(bundled.items()):
        names[owners[path.resolve()]].append(name)

    shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")
    index = INDEX_HEAD
    for package in sorted(names):
        copy(copyright_of(package), folder / f"{package}.txt")
        heading = "${Package} ${Version} (apt-get source ${source:Package}=${source:Version})"
        index += "\n" + output("dpkg-query", "--show", f"--showformat={heading}", package) + "\n"
        index += "".join(f"    {name}\n" for name in names[package])
    (folder / "INDEX.txt").write_text(index)


def bundle(top: Path, programs: tuple[str, ...], loaded: dict[str, Path], fonts: dict[str, Path]) -> None:
    """Makes an installed tree relocatable. `loaded` are the plugins that no program names."""
    private = top / "lib" / "slipway"
    private.mkdir(parents=True)
    for name in programs:
        (top / "bin" / name).rename(private / name)
        copy(PACKAGING / "archive/launcher", top / "bin" / name)
    bundled = linked_files([*(private / name for name in programs), *loaded.values()]) | loaded | fonts
    for name, path in bundled.items():
        copy(path, private / name)
    write_licences(bundled, top / "licences")


def lay_out_everything(build: Path, top: Path) -> None:
    install(build, top)
    plugins = Path(output("qtpaths6", "--query", "QT_INSTALL_PLUGINS"))
    bundle(top, PROGRAMS, {f"plugins/{name}": plugins / name for name in QT_PLUGINS},
           {f"fonts/{name}": FONTS / name for name in FONT_FILES})
    copy(PACKAGING / "archive/README.txt", top / "README.txt")
    copy(PACKAGING / "archive/fonts.conf", top / "lib/slipway/fonts.conf")


def archive_of(top: Path) -> Path:
    # gzip, since a bare Debian has no xz.
    archive = DIST / f"{top.name}.tar.gz"
    output("tar", "--create", "--gzip", "--sort=name", "--owner=0", "--group=0", "--numeric-owner",
           "--file", archive, top.name, folder=top.parent)
    return archive


def make_archive(build: Path, version: str, scratch: Path) -> Path:
    top = scratch / f"slipway-{version}-linux-{platform.machine()}"
    lay_out_everything(build, top)
    return archive_of(top)


def make_cli_archive(build: Path, version: str, scratch: Path) -> Path:
    top = scratch / f"slipway-cli-{version}-linux-{platform.machine()}"
    install(build, top, "--component", "cli")
    bundle(top, ("slipway",), {}, {})
    copy(PACKAGING / "archive/README-cli.txt", top / "README.txt")
    return archive_of(top)


def make_rpm(build: Path, version: str, scratch: Path) -> Path:
    """The relocatable tree in /opt/slipway, with links to it from /usr."""
    tree = scratch / "rpm"
    top = tree / "opt" / "slipway"
    lay_out_everything(build, top)
    for path in files_below(top / "bin") + files_below(top / "share"):
        if not path.is_relative_to(top / "share/doc"):
            link = tree / "usr" / str(path.relative_to(top)).replace("vendor-completions", "site-functions")
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(os.path.relpath(path, link.parent))
    return pack(tree, "rpm", version)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    if platform.freedesktop_os_release().get("VERSION_CODENAME") != "trixie":
        sys.exit("package.py: the packages are made on Debian 13, or in the private root. Here, use cmake --install.")
    build = Path(sys.argv[1]).resolve()
    if not all((build / "bin" / name).is_file() for name in PROGRAMS):
        sys.exit(f"package.py: {build} has no built programs. Name a build folder inside the checkout.")
    version = output(build / "bin" / "slipway", "--version").split()[1]
    os.umask(0o022)
    shutil.rmtree(DIST, ignore_errors=True)
    DIST.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        for make in (make_deb, make_rpm, make_archive, make_cli_archive):
            made = make(build, version, Path(scratch))
            print(f"{made.relative_to(PACKAGING.parent)}: {made.stat().st_size / 1e6:.1f} MB", flush=True)


if __name__ == "__main__":
    main()
