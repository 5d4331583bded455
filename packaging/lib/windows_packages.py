"""Makes the zip and the installer for Windows from programs that are already compiled."""

import argparse
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from package import FONTS, copy, files_below
from third_party import output_of, owners_of, qt_translations, write_notices

LIBRARIES = Path(os.environ["KILN_CACHE"]) / "windows/prefix"
# Qt loads these by name, so no linker knows of them.
PLUGINS = """
    iconengines/qsvgicon imageformats/kimg_exr imageformats/kimg_psd imageformats/kimg_xcf imageformats/qjpeg
    imageformats/qsvg platforms/qwindows tls/qschannelbackend
""".split()


def carry_libraries(root: Path) -> None:
    """Copies in every DLL of ours that the programs, the modules and the plug-ins need. The rest are the system's."""
    ours = {path.name.lower(): path for path in (LIBRARIES / "bin").glob("*.dll")}
    waiting = [path for path in files_below(root) if path.suffix in (".exe", ".dll")]
    while waiting:
        binary = waiting.pop()
        output_of("x86_64-w64-mingw32ucrt-strip", binary)
        for name in re.findall(r"DLL Name: (\S+)", output_of("llvm-objdump-19", "--private-headers", binary)):
            if library := ours.pop(name.lower(), None):
                copy(library, root / "bin" / library.name)
                waiting.append(root / "bin" / library.name)


def write_all_notices(folder: Path) -> None:
    linked = [path for path in [*LIBRARIES.glob("bin/*.dll"), *LIBRARIES.glob("include/*")] if path.is_symlink()]
    files = [next(iter(files_below(path.resolve()))) if path.is_dir() else path for path in linked]
    built = sorted((LIBRARIES / "notices").iterdir())
    write_notices(owners_of([*files, *FONTS]), folder, built)


def lay_out(build: Path, root: Path) -> None:
    output_of("cmake", "--install", build, "--prefix", root, "--component", "Unspecified")
    for name in PLUGINS:
        copy(LIBRARIES / f"plugins/{name}.dll", root / f"plugins/{name}.dll")
    (root / "bin/qt.conf").write_text("[Paths]\nPrefix = ..\n")
    for path in qt_translations():
        copy(path, root / "translations" / path.name)
    for path in FONTS:
        copy(path, root / "share/kiln/fonts" / path.name)
    carry_libraries(root)
    write_all_notices(root / "share/doc/kiln/third-party")


def make_installer(root: Path, version: str, installer: Path) -> None:
    # The uninstaller names each file, so that it leaves whatever a user has put there.
    def inside(path: Path) -> str:
        return '"$INSTDIR\\' + str(path.relative_to(root)).replace("/", "\\").replace("$", "$$") + '"'

    removal = root.with_name("removal.nsh")
    removal.write_text("".join(f"{'RMDir' if path.is_dir() else 'Delete'} {inside(path)}\n"
                               for path in sorted(root.rglob("*"), reverse=True)))
    subprocess.check_call(["makensis", "-V2", "-WX", f"-DROOT={root}", f"-DREMOVAL={removal}", f"-DVERSION={version}",
                           f"-DOUTPUT={installer.resolve()}", "packaging/windows/installer.nsi"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    build = parser.parse_args().build
    output = build / "packages"
    shutil.rmtree(output, ignore_errors=True)
    output.mkdir()
    version = output_of("wine", build / "bin/kiln.exe", "--version").split()[1]
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, f"kiln-{version}")
        lay_out(build, root)
        shutil.make_archive(str(output / f"{root.name}-windows-x86_64"), "zip", scratch, root.name)
        make_installer(root, version, output / f"{root.name}-windows-x86_64-setup.exe")
    for package in files_below(output):
        print(f"{package} ({package.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
