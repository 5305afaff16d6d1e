#!/bin/sh
# Puts Dreadsheet in this user's menu of applications. Run it again after moving the folder.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/dreadsheet.desktop
# A desktop entry escapes twice, for its command line and then for its file.
program=$(printf %s "$here/dreadsheet" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')

install -D -m 644 "$here/dreadsheet.svg" "$share/icons/hicolor/scalable/apps/dreadsheet.svg"
mkdir -p "$share/applications"
{
    grep -v '^Exec=' "$here/dreadsheet.desktop"
    printf 'Exec="%s" %%f\n' "$program"
} >"$entry"
echo "Dreadsheet is in your menu. To take it out, delete $entry"
