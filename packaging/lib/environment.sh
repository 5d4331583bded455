# shellcheck shell=bash
# Provides the tools: the system's own where CMake finds all that Kiln needs, otherwise a cached Debian 13 build
# root, which bubblewrap enters. Each list in packaging/packages is installed when a command first needs it.

: "${checkout:?}"
cache=${KILN_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/kiln}
build_root=

# debian_packages LIST...
debian_packages() {
    (cd "$checkout/packaging/packages" && sed 's/#.*//' "${@/%/.txt}") | tr -s ' ' '\n' | sed '/^$/d' | sort -u
}

fail() {
    echo "error: $*" >&2
    exit 1
}

apt_install() {
    local sudo=()
    [[ $EUID -eq 0 ]] || sudo=(sudo)
    command -v apt-get >/dev/null || fail "install these with your package manager, then run this again: $*"
    echo "Installing $*"
    # Some unrelated repository may be out of reach.
    "${sudo[@]}" apt-get update -qq || true
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" ||
        fail "have an administrator install these, then run this again: $*"
}

# missing_packages ROOT LIST...
missing_packages() {
    comm -23 <(debian_packages "${@:2}") \
        <(awk '/^Package: /{name=$2} /^Status: .* installed$/{print name}' "$1/var/lib/dpkg/status" | sort -u)
}

require_bubblewrap() {
    local refusal
    command -v bwrap >/dev/null || apt_install bubblewrap
    refusal=$(bwrap --ro-bind / / true 2>&1) || fail "this system refuses the user namespaces that the build root" \
        "needs ($refusal). On Ubuntu, run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0. Elsewhere:" \
        "sudo sysctl kernel.unprivileged_userns_clone=1 user.max_user_namespaces=15000. In a container, use the" \
        "image debian:13, which needs no build root."
}

require_mmdebstrap() {
    local missing=()
    command -v mmdebstrap >/dev/null || missing+=(mmdebstrap)
    [[ $EUID -eq 0 ]] || command -v newuidmap >/dev/null || missing+=(uidmap)
    # Debian 12's first keyring predates Debian 13's signing key.
    if command -v apt-get >/dev/null && ! compgen -G '/usr/share/keyrings/debian-archive-trixie-*' >/dev/null; then
        missing+=(debian-archive-keyring)
    fi
    [[ ${#missing[@]} -eq 0 ]] || apt_install "${missing[@]}"
    [[ $EUID -eq 0 ]] || grep -qsE "^($(id -un)|$EUID):" /etc/subuid ||
        fail "you have no subordinate ids. Have an administrator run:" \
            "usermod --add-subuids 200000-265535 --add-subgids 200000-265535 $(id -un)"
}

# provide_root FOLDER SUITE VARIANT [PACKAGE,...] makes a Debian root there, unless there is one.
provide_root() {
    [[ ! -d $1 ]] || return 0
    (
        flock 9
        [[ ! -d $1 ]] || exit 0
        echo "Making a root of Debian $2 in $1"
        require_mmdebstrap
        rm -rf "$1.partial"
        mkdir -m 755 "$1.partial"
        # Through tar, so that the files belong to the user even when mmdebstrap maps other ids. From /tmp,
        # because those ids may not enter the user's own folders.
        (cd /tmp && TMPDIR=/var/tmp mmdebstrap --variant="$3" ${4:+--include="$4"} "$2" -) |
            tar -x --no-same-owner --exclude='./dev/*' -C "$1.partial"
        # Some tools refuse a user who has no name.
        [[ $EUID -eq 0 ]] || echo "builder:x:$EUID:$(id -g)::/root:/bin/sh" >>"$1.partial/etc/passwd"
        [[ $EUID -eq 0 ]] || echo "builder:x:$(id -g):" >>"$1.partial/etc/group"
        mv "$1.partial" "$1"
    ) 9>"$1.lock"
    rm -f "$1.lock"
}

# Whether CMake can configure Kiln with this system's packages. It is asked again when what Kiln needs changes.
system_suffices() {
    local answer probe
    answer=$cache/probe-$(debian_packages build | sha256sum | cut -c 1-12)
    if [[ ! -f $answer ]]; then
        probe=$(mktemp -d)
        rm -f "$cache"/probe-*
        if (cd "$checkout" && cmake --preset dev -B "$probe") >"$probe/log" 2>&1; then
            echo system >"$answer"
        else
            cat "$probe/log" >"$answer"
            echo "This system lacks something that Kiln needs, so it gets a build root. CMake's words are in $answer"
        fi
        rm -rf "$probe"
    fi
    [[ $(<"$answer") == system ]]
}

# extend_build_root LIST... The root is opened only to be locked.
# shellcheck disable=SC2094
extend_build_root() (
    local missing fake=()
    flock 9
    mapfile -t missing < <(missing_packages "$build_root" "$@")
    [[ ${#missing[@]} -gt 0 ]] || exit 0
    echo "Installing in the build root: ${missing[*]}"
    # The root's files all belong to the user, so packages only believe that they give them away.
    [[ $EUID -eq 0 ]] || fake=(--unshare-user --uid 0 --gid 0 env FAKEROOTDONTTRYCHOWN=1 fakeroot)
    printf '#!/bin/sh\nexit 101\n' | install -m 755 /dev/stdin "$build_root/usr/sbin/policy-rc.d"
    # shellcheck disable=SC2016
    bwrap --bind "$build_root" / --dev /dev --proc /proc --tmpfs /tmp --chdir / --die-with-parent \
        --ro-bind-try /etc/resolv.conf /etc/resolv.conf --ro-bind-try /etc/hosts /etc/hosts \
        --setenv PATH /usr/sbin:/usr/bin "${fake[@]}" env -u TMPDIR LC_ALL=C DEBIAN_FRONTEND=noninteractive sh -ec '
            apt="apt-get -qq -o APT::Sandbox::User=root"
            dpkg --configure -a
            $apt update
            $apt install -y --no-install-recommends "$@" >/dev/null
            $apt clean' sh "${missing[@]}"
) 9<"$build_root"

use_build_root() {
    local old
    build_root=$cache/root-trixie
    require_bubblewrap
    for old in "$cache"/root-*/; do
        [[ ! -d $old || $old == "$build_root"* ]] || rm -rf "$old"
    done
    provide_root "$build_root" trixie apt "fakeroot,$(debian_packages "$@" | paste -sd ,)"
    [[ -z $(missing_packages "$build_root" "$@") ]] || extend_build_root "$@"
}

# prepare_environment LIST...
prepare_environment() {
    local missing
    mkdir -p "$cache"
    if [[ -n ${KILN_BUILD_ROOT:-} ]]; then
        use_build_root "$@"
    elif grep -qsx 'VERSION_CODENAME=trixie' /etc/os-release; then
        mapfile -t missing < <(missing_packages / "$@")
        if [[ ${#missing[@]} -gt 0 ]]; then
            # The tests need servers, which should not start on a person's own machine. Root, here, is a container's.
            if [[ $EUID -eq 0 ]]; then apt_install "${missing[@]}"; else use_build_root "$@"; fi
        fi
    elif ! system_suffices; then
        use_build_root "$@"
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
