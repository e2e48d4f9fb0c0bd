#!/usr/bin/env python3
"""Makes the .deb and the relocatable archive in build/dist. Run it through `packaging/dev package`.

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

CONTROL = """\
Package: slipway
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kibibytes}
Depends: {libraries}, qt6-qpa-plugins, qt6-svg-plugins
Recommends: fonts-dejavu-core, qt6-wayland, qt6-xdgdesktopportal-platformtheme
Suggests: git, kubectl
Section: devel
Priority: optional
Description: studio and command line for OpenShift manifests
 Slipway says what OpenShift will do with a folder of manifests, with no
 cluster at hand, and exports validated YAML.
"""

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


def install(build: Path, prefix: Path) -> None:
    output("cmake", "--install", build, "--strip", "--prefix", prefix)


def files_below(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)


def library_dependencies(programs: list[Path], scratch: Path) -> str:
    # dpkg-shlibdeps works only in what looks like a source package.
    (scratch / "debian").mkdir()
    (scratch / "debian" / "control").write_text("Source: slipway\n")
    return output("dpkg-shlibdeps", "-O", "--warnings=0", *programs, folder=scratch).partition("=")[2]


def make_deb(build: Path, version: str, scratch: Path) -> Path:
    tree = scratch / "deb"
    install(build, tree / "usr")
    output("gzip", "-9n", *files_below(tree / "usr/share/man"))
    (tree / "usr/share/doc/slipway/copyright").write_text(
        COPYRIGHT + "".join(f"\nIt is built with the headers of {package}:\n\n{copyright_of(package).read_text()}"
                            for package in HEADER_ONLY_PACKAGES))
    files = files_below(tree)
    architecture = output("dpkg", "--print-architecture")
    control = tree / "DEBIAN"
    control.mkdir()
    (control / "md5sums").write_text(output("md5sum", *(path.relative_to(tree) for path in files), folder=tree) + "\n")
    (control / "control").write_text(CONTROL.format(
        version=version, architecture=architecture, maintainer=MAINTAINER,
        kibibytes=sum(path.stat().st_size // 1024 + 1 for path in files),
        libraries=library_dependencies([tree / "usr/bin" / name for name in PROGRAMS], scratch)))
    deb = DIST / f"slipway_{version}_{architecture}.deb"
    output("dpkg-deb", "--root-owner-group", "--build", tree, deb)
    return deb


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


def make_archive(build: Path, version: str, scratch: Path) -> Path:
    top = scratch / f"slipway-{version}-linux-{platform.machine()}"
    private = top / "lib" / "slipway"
    install(build, top)
    copy(PACKAGING / "archive/README.txt", top / "README.txt")
    copy(PACKAGING / "archive/fonts.conf", private / "fonts.conf")
    for name in PROGRAMS:
        (top / "bin" / name).rename(private / name)
        copy(PACKAGING / "archive/launcher", top / "bin" / name)

    plugin_folder = Path(output("qtpaths6", "--query", "QT_INSTALL_PLUGINS"))
    plugins = {f"plugins/{name}": plugin_folder / name for name in QT_PLUGINS}
    fonts = {f"fonts/{name}": FONTS / name for name in FONT_FILES}
    bundled = linked_files([*(private / name for name in PROGRAMS), *plugins.values()]) | plugins | fonts
    for name, path in bundled.items():
        copy(path, private / name)
    write_licences(bundled, top / "licences")

    # gzip, since a bare Debian has no xz.
    archive = DIST / f"{top.name}.tar.gz"
    output("tar", "--create", "--gzip", "--sort=name", "--owner=0", "--group=0", "--numeric-owner",
           "--file", archive, top.name, folder=scratch)
    return archive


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
        for make in (make_deb, make_archive):
            made = make(build, version, Path(scratch))
            print(f"{made.relative_to(PACKAGING.parent)}: {made.stat().st_size / 1e6:.1f} MB", flush=True)


if __name__ == "__main__":
    main()
