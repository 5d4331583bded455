#!/bin/bash
# What a stranger types, in a clean root with Kiln on the PATH. trial.sh runs it.
set -euo pipefail

[[ $EUID -ne 0 ]]
kiln --version
share=$(dirname "$(readlink -f "$(command -v kiln)")")/../share
for file in applications/kiln.desktop icons/hicolor/scalable/apps/kiln.svg metainfo/local.kiln.Kiln.metainfo.xml \
    'man/man1/kiln.1*' bash-completion/completions/kiln doc/kiln/third-party/qt6-base.txt kiln/sample/platform.json \
    kiln/schemas/pipeline.schema.json kiln/runtime/cpp/CMakeLists.txt kiln/runtime/web/dist/content.js; do
    (cd "$share" && compgen -G "$file" >/dev/null) || { echo "error: share/$file is missing" >&2 && exit 1; }
done

kiln init --sample "My Game"
cd "My Game"
kiln build --silent
kiln publish | tail -n 1

# The server is a module that only this command loads.
echo '{"staticConfig": {"staticPort": 8000}}' >serve.json
kiln serve --silent &
until { exec 3<>/dev/tcp/127.0.0.1/8000; } 2>/dev/null; do
    kill -0 $!
    sleep 0.2
done
printf 'GET /index.html HTTP/1.1\r\nHost: 127.0.0.1:8000\r\n\r\n' >&3
read -r -t 60 reply <&3
echo "kiln serve answered ${reply%$'\r'}"
[[ $reply == *' 200 '* ]]
kill $!
wait $!
