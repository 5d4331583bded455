"""Makes the relocatable archive and the .deb from programs that are already compiled."""

import argparse
import gzip
import hashlib
import os
import platform
import shutil
import subprocess
import tempfile
from pathlib import Path

from third_party import (PLUGINS, WAYLAND_PLUGINS, headers_compiled_in, libraries_of, output_of, owners_of, qt_folder,
                         qt_translations, write_notices)

# Loaded by name: TLS by Qt, and the rest by a host's name services, which must get this C library's own parts.
UNLINKED_LIBRARIES = ["libssl.so.3", "libdl.so.2", "libpthread.so.0", "libresolv.so.2", "librt.so.1"]
# For a system that has no font.
FONTS = [Path(f"/usr/share/fonts/opentype/inter/Inter-{style}.otf") for style in ("Regular", "SemiBold", "Bold")]

# The carried loader, unlike LD_LIBRARY_PATH, leaves the environment of the user's own tools untouched. Each
# program has a copy, because Qt looks for qt.conf, and Kiln for its worker, from the running executable.
LAUNCHER = """#!/bin/sh
self=$0
[ ! -L "$self" ] || self=$(readlink -f "$self")
case $self in */*) root=${self%/*}/.. ;; *) root=.. ;; esac
exec "$root/loader/NAME" --library-path '$ORIGIN/../lib' "$root/programs/NAME" "$@"
"""

CONTROL = """Package: kiln
Version: {version}
Architecture: {architecture}
Maintainer: The Kiln developers
Installed-Size: {kibibytes}
Depends: {depends}
Recommends: fonts-inter, {wayland}
Suggests: fonts-noto-cjk, nodejs, rclone
Section: devel
Priority: optional
Description: content manager for game teams
 Kiln turns textures, models, sounds, fonts, shaders, strings and levels into
 what each platform needs, and publishes versions for a game to load. It has a
 window for artists and a command line for continuous integration.
"""


def files_below(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def copy(source: Path, target: Path) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)
    return source


def install(build: Path, prefix: Path) -> list[Path]:
    """Gives the programs and modules that were installed."""
    output_of("cmake", "--install", build, "--prefix", prefix, "--strip", "--component", "Unspecified")
    return files_below(prefix / "bin") + files_below(prefix / "lib")


def validate_desktop_files(prefix: Path) -> None:
    subprocess.check_call(["desktop-file-validate", *files_below(prefix / "share/applications")])
    subprocess.check_call(["appstreamcli", "validate", "--no-net", "--override=url-homepage-missing=info",
                           *files_below(prefix / "share/metainfo")])


def carry_dependencies(root: Path, binaries: list[Path]) -> list[Path]:
    """Copies in all that the binaries need, and gives the files that it copied."""
    plugins = qt_folder("QT_INSTALL_PLUGINS")
    carried = [copy(plugins / name, root / "lib/qt/plugins" / name) for name in PLUGINS + WAYLAND_PLUGINS]
    unlinked = {name: qt_folder("QT_INSTALL_LIBS") / name for name in UNLINKED_LIBRARIES}
    libraries = libraries_of([*binaries, *carried, *unlinked.values()]) | unlinked
    carried += [copy(path, root / "lib" / name) for name, path in libraries.items()]
    carried += [copy(path, root / "lib/qt/translations" / path.name) for path in qt_translations()]
    return carried + [copy(path, root / "share/kiln/fonts" / path.name) for path in FONTS]


def start_through_loader(root: Path) -> None:
    loader = next(qt_folder("QT_INSTALL_LIBS").glob("ld-linux*.so.*"))
    (root / "bin").rename(root / "programs")
    (root / "bin").mkdir()
    for program in files_below(root / "programs"):
        copy(loader, root / "loader" / program.name)
        launcher = root / "bin" / program.name
        launcher.write_text(LAUNCHER.replace("NAME", program.name))
        launcher.chmod(0o755)
    (root / "loader/qt.conf").write_text("[Paths]\nPrefix=../lib/qt\nPlugins=plugins\nTranslations=translations\n")


def make_archive(build: Path, scratch: Path, version: str, compiled_in: list[str], output: Path) -> None:
    root = scratch / f"kiln-{version}"
    carried = carry_dependencies(root, install(build, root))
    start_through_loader(root)
    write_notices(sorted({*owners_of(carried), *compiled_in}), root / "share/doc/kiln/third-party")
    subprocess.check_call(["tar", "--create", "--gzip", "--sort=name", "--owner=0", "--group=0", "--numeric-owner",
                           "--file", output / f"kiln-{version}-linux-{platform.machine()}.tar.gz",
                           "--directory", scratch, root.name])


def linked_packages(binaries: list[Path], scratch: Path) -> list[str]:
    # dpkg-shlibdeps runs only in a source package.
    (scratch / "debian").mkdir()
    (scratch / "debian/control").write_text("Source: kiln\n\nPackage: kiln\nArchitecture: any\n")
    found = subprocess.check_output(["dpkg-shlibdeps", "-O", "--warnings=0", *binaries], cwd=scratch, text=True)
    return found.strip().removeprefix("shlibs:Depends=").split(", ")


def make_deb(build: Path, scratch: Path, version: str, compiled_in: list[str], output: Path) -> None:
    root = scratch / "deb"
    (root / "DEBIAN").mkdir(parents=True)
    depends = linked_packages(install(build, root / "usr"), scratch)
    validate_desktop_files(root / "usr")
    plugins = qt_folder("QT_INSTALL_PLUGINS")
    loaded = owners_of([plugins / name for name in PLUGINS] + qt_translations())
    depends += [name for name in loaded if name not in {dependency.split()[0] for dependency in depends}]
    write_notices(compiled_in, root / "usr/share/doc/kiln/third-party")
    for page in files_below(root / "usr/share/man"):
        page.with_name(page.name + ".gz").write_bytes(gzip.compress(page.read_bytes(), mtime=0))
        page.unlink()

    files = files_below(root)
    architecture = output_of("dpkg", "--print-architecture").strip()
    (root / "DEBIAN/md5sums").write_text(
        "".join(f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(root)}\n" for file in files))
    (root / "DEBIAN/control").write_text(CONTROL.format(
        version=version, architecture=architecture, depends=", ".join(sorted(depends)),
        wayland=", ".join(owners_of(plugins / name for name in WAYLAND_PLUGINS)),
        kibibytes=sum(file.stat().st_size // 1024 + 1 for file in files)))
    output_of("dpkg-deb", "--build", "--root-owner-group", root, output / f"kiln_{version}_{architecture}.deb")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("output", type=Path)
    options = parser.parse_args()
    if not shutil.which("dpkg-shlibdeps"):
        raise SystemExit("error: packages are made from Debian 13's libraries, and these tools are another system's")

    os.umask(0o022)
    shutil.rmtree(options.output, ignore_errors=True)
    options.output.mkdir(parents=True)
    version = output_of(options.build / "bin/kiln", "--version").split()[1]
    # The SVG module has the font inside it.
    compiled_in = owners_of([*headers_compiled_in(options.build), *FONTS])
    with tempfile.TemporaryDirectory() as scratch:
        for make in (make_deb, make_archive):
            make(options.build, Path(scratch), version, compiled_in, options.output)
    for package in files_below(options.output):
        print(f"{package} ({package.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
