"""Builds the libraries of libraries.ini for Windows, from Debian's source packages, into the cache.

A run that is stopped goes on where it was. A library is built again when its section changes.
"""

import argparse
import configparser
import os
import re
import shutil
import subprocess
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
HOME = Path(os.environ["KILN_CACHE"]) / "windows"
PREFIX = HOME / "prefix"
SOURCES = HOME / "sources"
MINGW = "x86_64-w64-mingw32ucrt"
MINGW_LIBRARIES = Path(f"/usr/lib/gcc/{MINGW}/14")
# Each Debian source package's name, version and licence notice, for the packages that Kiln makes.
NOTICES = PREFIX / "notices"
# Libraries that are headers alone, and the same for every system.
HEADERS = ["fast_obj.h", "glm", "nlohmann", "rapidjson", "spirv", "stb", "utf8cpp"]

CROSS_FILE = f"""[binaries]
c = '{PREFIX}/tools/cc'
cpp = '{PREFIX}/tools/c++'
ar = 'llvm-ar-19'
strip = 'llvm-strip-19'
windres = '{MINGW}-windres'
pkg-config = 'pkgconf'
[properties]
pkg_config_libdir = '{PREFIX}/lib/pkgconfig'
[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
"""


def write_if_changed(file: Path, text: str) -> None:
    if not file.exists() or file.read_text() != text:
        file.write_text(text)


def provide_compilers() -> None:
    """Scripts, so that every build system gets the same target, runtime and linker."""
    tools = PREFIX / "tools"
    for folder in (tools, PREFIX / "bin", PREFIX / "include", PREFIX / "lib", NOTICES, SOURCES):
        folder.mkdir(parents=True, exist_ok=True)
    target = f"--target={MINGW}"
    subprocess.check_call(["clang++-19", target, "-O2", "-c", HERE / "call_once.cpp", "-o", tools / "call_once.o"])
    # Clang would find this system's C++ headers first.
    own_headers = "-Qunused-arguments " + " ".join(
        f"-stdlib++-isystem {MINGW_LIBRARIES}/include/c++/{part}" for part in ("", MINGW, "backward"))
    includes = " ".join(f"-isystem {PREFIX}/include/{folder}" for folder in ("", "stb", "utf8cpp"))
    linking = f"-fuse-ld=lld-19 -L{PREFIX}/lib -Wl,{tools}/call_once.o -lwinpthread"
    for name, compiler in (("cc", "clang-19"), ("c++", f"clang++-19 {own_headers}")):
        write_if_changed(tools / name, "#!/bin/sh\n"
                         'case " $* " in *" -c "* | *" -E "* | *" -v "* | *" -fsyntax-only "*) linking= ;;\n'
                         f'*) linking="{linking}" ;; esac\n'
                         f'exec {compiler} {target} {includes} "$@" $linking\n')
        (tools / name).chmod(0o755)
    for library in (*(MINGW_LIBRARIES / f"lib{name}.dll" for name in ("stdc++-6", "gcc_s_seh-1", "ssp-0")),
                    Path(f"/usr/{MINGW}/lib/libwinpthread-1.dll")):
        if not (PREFIX / "bin" / library.name).exists():
            (PREFIX / "bin" / library.name).symlink_to(library)
    write_if_changed(tools / "meson.ini", CROSS_FILE)
    for name in HEADERS:
        if not (PREFIX / "include" / name).exists():
            (PREFIX / "include" / name).symlink_to(f"/usr/include/{name}")


def unpacked(package: str) -> Path:
    """Fetches through lists of its own, so that it needs no root and leaves the system's alone."""
    folder = SOURCES / package
    if folder.exists():
        return folder
    apt = HOME / "apt"
    command = ["apt-get", "-qq", "-o", "APT::Sandbox::User=", "-o", f"Dir::Etc::SourceList={apt}/sources.list",
               "-o", "Dir::Etc::SourceParts=-", "-o", f"Dir::State::Lists={apt}/lists", "-o", f"Dir::Cache={apt}"]
    if not (apt / "updated").exists() or time.time() - (apt / "updated").stat().st_mtime > 24 * 3600:
        (apt / "lists/partial").mkdir(parents=True, exist_ok=True)
        archives = subprocess.check_output(["apt-get", "indextargets", "--no-release-info", "--format",
                                            "deb-src $(REPO_URI) $(RELEASE) main", "Created-By: Packages"], text=True)
        (apt / "sources.list").write_text("\n".join(sorted(set(archives.splitlines()))) + "\n")
        subprocess.check_call([*command, "update"])
        (apt / "updated").touch()
    download = HOME / "download"
    shutil.rmtree(download, ignore_errors=True)
    download.mkdir()
    subprocess.check_output([*command, "source", "--download-only", "--only-source", package], cwd=download)
    subprocess.check_call(["dpkg-source", "-q", "--no-check", "-x", *download.glob("*.dsc"), download / "tree"])
    (download / "tree").rename(folder)
    shutil.rmtree(download)
    return folder


def version_of(source: Path) -> str:
    return subprocess.check_output(["dpkg-parsechangelog", "--show-field", "Version"], cwd=source, text=True).strip()


def configure_command(row: configparser.SectionProxy, source: Path, build: Path) -> list[str | Path]:
    folder = source / row.get("folder", ".")
    kind = next(kind for kind in ("cmake", "meson", "sources") if kind in row)
    options = [f"-D{option}" for option in re.sub(r"(?<=[=;])PREFIX\b", str(PREFIX), row[kind]).split()]
    if kind == "meson":
        return ["meson", "setup", build, folder, f"--cross-file={PREFIX}/tools/meson.ini", f"--prefix={PREFIX}",
                "--libdir=lib", "--buildtype=plain", "--wrap-mode=nofallback", "-Doptimization=2", *options]
    if kind == "sources":
        options += [f"-DFOLDER={folder}", "-DVERSION=" + re.sub(r"^\d+:", "", version_of(source))]
        folder = HERE / "from_sources"
    return ["cmake", "-G", "Ninja", "-S", folder, "-B", build, "--toolchain", HERE.parent / "cmake/windows.cmake",
            f"-DCMAKE_INSTALL_PREFIX={PREFIX}", "-DCMAKE_BUILD_TYPE=Release", "-DBUILD_SHARED_LIBS=1",
            "-DBUILD_TESTING=0", *(f"-DCMAKE_{language}_FLAGS_RELEASE=-O2 -DNDEBUG" for language in ("C", "CXX")),
            *options]


def build_library(row: configparser.SectionProxy) -> None:
    recipe = repr(dict(row))
    done, build = HOME / f"done/{row.name}", HOME / "builds" / row.name
    if done.exists() and done.read_text() == recipe:
        return
    print(f"Building {row.name} for Windows", flush=True)
    package = row.get("source", row.name)
    source = unpacked(package)
    started = build / "recipe"
    log = HOME / f"builds/{row.name}.log"
    log.parent.mkdir(exist_ok=True)
    with log.open("w") as output:
        def run(*command: str | Path) -> None:
            if subprocess.call(command, cwd=source / row.get("folder", "."), stdout=output, stderr=output) != 0:
                raise SystemExit(f"error: {row.name} did not build. Its log is {log}")

        if not started.exists() or started.read_text() != recipe:
            shutil.rmtree(build, ignore_errors=True)
            run("sh", "-ec", row.get("before", ""))
            run(*configure_command(row, source, build))
            started.write_text(recipe)
        run("ninja", "-C", build, "-k", "0", "-j", str(os.cpu_count()), *row.get("targets", "install").split())
        run("env", f"BUILD={build}", f"PREFIX={PREFIX}", "sh", "-ec", row.get("after", ""))
    shutil.copy(source / "debian/copyright", NOTICES / f"{package}={version_of(source)}")
    done.parent.mkdir(exist_ok=True)
    done.write_text(recipe)
    shutil.rmtree(build)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only these sections")
    names = parser.parse_args().names
    table = configparser.ConfigParser(interpolation=None)
    table.read(HERE / "libraries.ini")
    provide_compilers()
    for name in names or table.sections():
        build_library(table[name])


if __name__ == "__main__":
    main()
