# shellcheck shell=bash
# What packaging/dev does for Windows.

: "${checkout:?}"

# Node for Windows, which only the tests of Node processors need. Debian has none.
provide_windows_node() {
    local folder=${cache:?}/windows/node
    [[ ! -f $folder/node.exe ]] && command -v micromamba >/dev/null || return 0
    micromamba create --quiet --yes --prefix "$folder" --platform win-64 --channel conda-forge nodejs=22 >/dev/null
}

package_for_windows() {
    in_environment nice python3 packaging/windows/libraries.py
    compile programs
    in_environment packaging/windows/with_wine python3 packaging/lib/windows_packages.py build/windows
}

test_for_windows() {
    local programs
    install_node_tools
    in_environment nice python3 packaging/windows/libraries.py
    provide_windows_node
    configure
    mapfile -t programs < <(in_environment python3 tests/windows/run.py build/windows --list "$@")
    compile programs relay "${programs[@]}"
    in_environment packaging/windows/with_wine python3 tests/windows/run.py build/windows "$@"
}
