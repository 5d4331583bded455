# shellcheck shell=bash
# Provides the build tools: the system's own where it has KArchive for Qt 6, otherwise a cached
# Debian 13 build root that bubblewrap enters.

: "${checkout:?}"
cache=${KILN_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/kiln}
build_root=

debian_packages() {
    sed 's/#.*//' "$checkout/packaging/debian-packages.txt" | xargs -n 1
}

apt_install() {
    local sudo=()
    [[ $EUID -eq 0 ]] || sudo=(sudo)
    if ! command -v apt-get >/dev/null; then
        echo "error: install these with your package manager, then run this again: $*" >&2
        exit 1
    fi
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

install_missing_packages() {
    local package missing=()
    for package in $(debian_packages); do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *' installed' ]] || missing+=("$package")
    done
    [[ ${#missing[@]} -eq 0 ]] || apt_install "${missing[@]}"
}

create_build_root() {
    echo "This system has no KArchive for Qt 6. Making a Debian 13 build root (about 3 GB) in $build_root"
    if command -v apt-get >/dev/null || ! command -v mmdebstrap >/dev/null; then
        # Debian 12's first keyring predates Debian 13's signing key, so this also upgrades it.
        apt_install mmdebstrap debian-archive-keyring uidmap
    fi
    rm -rf "$build_root.partial"
    mkdir -p "$build_root.partial"
    # Through tar, so that the files belong to the user even when mmdebstrap maps other ids.
    mmdebstrap --variant=apt --include="$(debian_packages | paste -sd ,)" \
        --dpkgopt='path-exclude=/usr/share/man/*' trixie - |
        tar -x --no-same-owner --exclude='./dev/*' -C "$build_root.partial"
    mv "$build_root.partial" "$build_root"
}

prepare_environment() {
    mkdir -p "$cache"
    if grep -qsx 'VERSION_CODENAME=trixie' /etc/os-release; then
        install_missing_packages
    elif ! compgen -G '/usr/lib*/cmake/KF6Archive' >/dev/null && ! compgen -G '/usr/lib/*/cmake/KF6Archive' >/dev/null; then
        build_root=$cache/root-$(debian_packages | sort | sha256sum | cut -c 1-12)
        command -v bwrap >/dev/null || apt_install bubblewrap
        (
            flock 9
            [[ -d $build_root ]] || create_build_root
        ) 9>"$cache/root.lock"
    fi
}

# Runs a command in the checkout, with the build tools on its PATH.
in_environment() {
    local corpus=${KILN_CORPUS:-$checkout/../shared/corpus}
    local variables=(LC_ALL=C.UTF-8 CCACHE_COMPILERCHECK=content CCACHE_MAXSIZE=10G
        'CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime')
    if [[ -z $build_root ]]; then
        (cd "$checkout" && env "${variables[@]}" KILN_CACHE="$cache" KILN_CORPUS="$corpus" "$@")
        return
    fi
    # Every checkout appears at one path, so that they all share compiler and lint results.
    bwrap --bind "$build_root" / --dev /dev --proc /proc --ro-bind-try /sys /sys --bind /tmp /tmp \
        --ro-bind-try /etc/resolv.conf /etc/resolv.conf --ro-bind-try /etc/hosts /etc/hosts \
        --bind "$cache" /var/cache/kiln --bind "$checkout" /src/kiln \
        --ro-bind-try "$corpus/.." /src/shared --chdir /src/kiln --die-with-parent \
        env -u LD_LIBRARY_PATH -u XDG_CACHE_HOME -u TMPDIR -u CC -u CXX -u PYTHONPATH -u NODE_EXTRA_CA_CERTS \
        "${variables[@]}" \
        PATH=/usr/sbin:/usr/bin HOME=/root KILN_CACHE=/var/cache/kiln CCACHE_DIR=/var/cache/kiln/ccache \
        KILN_CORPUS="/src/shared/$(basename "$corpus")" "$@"
}

# The validators and linters that npm provides, as pinned in tests/package-lock.json.
install_node_tools() {
    local lock=$checkout/tests/package-lock.json installed=$checkout/tests/node_modules/.kiln-lock
    cmp -s "$lock" "$installed" && return
    command -v npm >/dev/null || apt_install npm
    (cd "$checkout/tests" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error)
    cp "$lock" "$installed"
}
