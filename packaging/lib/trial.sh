# shellcheck shell=bash
# Tries the packages as a stranger would: each in a clean Debian root that has no network, no checkout and
# nothing but its dependencies, as a user who is not root. The X server stays outside, so that it brings no library in.

: "${checkout:?}" "${cache:?}"

# Runs a command in $root as a user who is not root, with $work/home for a home.
as_stranger() {
    local drop=()
    [[ $EUID -ne 0 ]] || drop=(setpriv --reuid=65534 --regid=65534 --clear-groups)
    bwrap --ro-bind "$root" / --dev /dev --proc /proc --perms 1777 --tmpfs /tmp --bind "$work/home" /home \
        --ro-bind /tmp/.X11-unix /tmp/.X11-unix --ro-bind "$work/given" /mnt --chdir /home \
        --unshare-net --unshare-pid --die-with-parent "${drop[@]}" \
        env -i PATH=/usr/bin:/home/bin HOME=/home LANG=C.UTF-8 DISPLAY="$display" "$@"
}

start_display() {
    # shellcheck disable=SC2016
    in_environment sh -c 'echo $$ >"$0/display.pid"
        exec Xvfb -displayfd 1 -screen 0 1400x900x24 -ac -noreset >"$0/display" 2>/dev/null' "$work" &
    until [[ -s $work/display ]]; do
        kill -0 $!
        sleep 0.2
    done
    display=:$(<"$work/display")
}

new_home() {
    rm -rf "${work:?}/home"
    mkdir -m 777 "$work/home"
}

try_window() {
    as_stranger kiln-gui "My Game" &
    local window=$!
    in_environment env DISPLAY="$display" timeout 120 xdotool search --sync --onlyvisible --name 'My Game' >/dev/null
    sleep 5
    in_environment python3 -c 'import sys, PIL.ImageGrab; PIL.ImageGrab.grab(xdisplay=sys.argv[1]).save(sys.argv[2])' \
        "$display" "build/trial/$1.png"
    in_environment env DISPLAY="$display" xdotool search --onlyvisible --name 'My Game' windowfocus key ctrl+q
    wait "$window"
    echo "The window opened and closed; its picture is build/trial/$1.png"
}

try_kiln() {
    as_stranger bash /mnt/trial_commands.sh
    diff <(cd "$work/expected/publish" && find . -name '*.package' | sort) \
        <(cd "$work/home/My Game/publish" && find . -name '*.package' | sort)
    echo "The published packages have the digests that the build folder's Kiln gives"
    try_window "$1"
}

try_archive() {
    echo "== The archive, on Debian 12"
    root=$cache/trial-bookworm
    provide_root "$root" bookworm essential
    new_home
    # shellcheck disable=SC2016
    as_stranger sh -ec 'tar -xf /mnt/kiln-*.tar.gz; mv kiln-* "moved: é"; mkdir bin; ln -s "$PWD"/moved*/bin/* bin'
    try_kiln archive
}

try_deb() {
    echo "== The .deb, on Debian 13"
    local depends cached
    depends=$(in_environment sh -c 'dpkg-deb --field build/packages/*.deb Depends' | sed -E 's/ *[(|][^,]*//g; s/ //g')
    cached=$cache/trial-trixie-$(sha256sum <<<"$depends" | cut -c 1-12)
    provide_root "$cached" trixie essential "$depends"
    root=$work/root
    cp -a --reflink=auto "$cached" "$root"
    bwrap --bind "$root" / --dev /dev --proc /proc --ro-bind "$work/given" /mnt --unshare-user --uid 0 --gid 0 \
        env -i PATH=/usr/sbin:/usr/bin sh -c 'dpkg --install /mnt/*.deb'
    new_home
    try_kiln deb
}

try_packages() {
    local root display
    require_bubblewrap
    # In /tmp, which the build root shares.
    work=$(mktemp -d /tmp/kiln-trial.XXXXXX)
    trap '[[ ! -s $work/display.pid ]] || kill "$(<"$work/display.pid")"; rm -rf "$work"' EXIT
    mkdir -p "$work/given" "$checkout/build/trial"
    install -m 644 "$checkout"/build/packages/* "$checkout/packaging/lib/trial_commands.sh" "$work/given"
    chmod 755 "$work/given"
    in_environment "$1/kiln" init --silent --sample "$work/My Game"
    in_environment "$1/kiln" publish --silent --project "$work/My Game"
    mv "$work/My Game" "$work/expected"
    start_display
    try_archive
    try_deb
    echo "Both packages passed."
}
