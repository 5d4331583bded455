# shellcheck shell=bash
# Lays out built programs so that they run on the host.

# A program from the build root starts through that root's loader, which leaves the environment of
# the user's own tools untouched. The loader is copied because Qt looks for qt.conf, and Kiln for
# its worker, from the running executable.
stage_through_loader() {
    local program=$1 stage=$2 name libraries
    name=$(basename "$program")
    libraries=$(dirname "$(compgen -G "${build_root:?}/usr/lib/*/libQt6Core.so.6")")
    mkdir -p "$stage/loader" "$stage/programs" "$stage/share/kiln/fonts"
    install -C -m 644 "$build_root"/usr/share/fonts/opentype/inter/Inter-{Regular,SemiBold,Bold}.otf \
        "$build_root/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc" "$stage/share/kiln/fonts"
    install -C "$program" "$stage/programs/$name"
    install -C "$libraries"/ld-linux*.so.* "$stage/loader/$name"
    printf '[Paths]\nPlugins=%s\nTranslations=%s\n' "$libraries/qt6/plugins" \
        "$build_root/usr/share/qt6/translations" >"$stage/loader/qt.conf"
    cat >"$stage/bin/$name" <<LAUNCHER
#!/bin/sh
exec "$stage/loader/$name" --inhibit-cache \\
    --library-path "$libraries:$libraries/libproxy:$libraries/pulseaudio:$libraries/blas:$libraries/lapack" \\
    "$stage/programs/$name" "\$@"
LAUNCHER
    chmod +x "$stage/bin/$name"
}

stage_programs() {
    local from=$1 stage=$2 name
    mkdir -p "$stage/bin" "$stage/lib/kiln"
    install -C "$from"/../lib/kiln/*.so "$stage/lib/kiln"
    for name in kiln kiln-gui kiln-worker; do
        if [[ -n $build_root ]]; then
            stage_through_loader "$from/$name" "$stage"
        else
            install -C "$from/$name" "$stage/bin/$name"
        fi
    done
}
