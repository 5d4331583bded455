"""Finds what Kiln takes from Debian's packages, and copies their licence notices."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

# Qt loads these by name, so no linker knows of them. Paths are below Qt's folder of plug-ins.
PLUGINS = """
    iconengines/libqsvgicon.so imageformats/kimg_exr.so imageformats/kimg_psd.so imageformats/kimg_xcf.so
    imageformats/libqjpeg.so imageformats/libqsvg.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    platforminputcontexts/libibusplatforminputcontextplugin.so
    platforms/libqoffscreen.so platforms/libqxcb.so tls/libqopensslbackend.so
""".split()
WAYLAND_PLUGINS = """
    platforms/libqwayland-generic.so wayland-decoration-client/libbradient.so wayland-shell-integration/libxdg-shell.so
""".split()


def output_of(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


def qt_folder(name: str) -> Path:
    return Path(output_of("qtpaths6", "--query", name).strip())


def qt_translations() -> list[Path]:
    """Qt's own texts, in the languages that Kiln speaks."""
    languages = sorted(path.stem.removeprefix("kiln_") for path in Path("translations").glob("kiln_*.ts"))
    return [qt_folder("QT_INSTALL_TRANSLATIONS") / f"qtbase_{language}.qm" for language in languages]


def libraries_of(binaries: Iterable[Path]) -> dict[str, Path]:
    """All that the binaries load, by the name that they ask for."""
    listing = output_of("ldd", *binaries)
    if missing := re.findall(r"(\S+) => not found", listing):
        raise SystemExit(f"error: these libraries are missing: {', '.join(sorted(set(missing)))}")
    return {name: Path(path) for name, path in re.findall(r"(\S+) => (/\S+)", listing)}


def headers_compiled_in(build: Path) -> set[Path]:
    """The system's headers that went into the programs. They stand for static and header-only libraries."""
    headers: set[str] = set()
    for block in output_of("ninja", "-C", build, "-t", "deps").split("\n\n"):
        if re.match(r"(app|core|ui)/\S+\.o:", block):
            headers.update(re.findall(r"^\s+(/\S*usr/\S+)$", block, re.MULTILINE))
    return {Path(header) for header in headers}


def owners_of(files: Iterable[Path]) -> list[str]:
    listing = output_of("dpkg-query", "--search", *sorted({os.path.realpath(file) for file in files}))
    return sorted({line.split(":")[0] for line in listing.splitlines() if "diversion" not in line.split(":")[0]})


def write_notices(packages: list[str], folder: Path, built: Iterable[Path] = ()) -> None:
    """One notice for each source package, and an index that says where its source is.

    `built` are the notices of packages that are not installed here, each in a file named NAME=VERSION.
    """
    folder.mkdir(parents=True)
    sources: dict[str, str] = {}
    for notice in built:
        source, version = notice.name.split("=")
        sources[source] = version
        shutil.copyfile(notice, folder / f"{source}.txt")
    fields = "--showformat=${Package} ${source:Package} ${source:Version}\n"
    for line in output_of("dpkg-query", "--show", fields, *packages).splitlines():
        package, source, version = line.split()
        if source not in sources:
            sources[source] = version
            shutil.copyfile(f"/usr/share/doc/{package}/copyright", folder / f"{source}.txt")
    (folder / "README").write_text(
        "Kiln uses these Debian 13 packages. Each has its notice in this folder, and the licences that the\n"
        "notices name are in common-licenses. `apt-get source NAME=VERSION` gives a package's source.\n\n"
        + "".join(f"{source}={version}\n" for source, version in sorted(sources.items())))
    shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")
