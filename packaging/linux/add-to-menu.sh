#!/bin/sh
# Adds ForceBuilder to your menu and opens its files by double-click. Run it again after a move.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/mime/packages" "$data/icons/hicolor/scalable/apps"
{
    grep -v '^Exec=' "$here/forcebuilder.desktop"
    printf 'Exec="%s/forcebuilder" %%F\n' "$here"
} >"$data/applications/forcebuilder.desktop"
cp -f "$here/forcebuilder-types.xml" "$data/mime/packages/"
cp -f "$here/forcebuilder.svg" "$data/icons/hicolor/scalable/apps/"
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
echo "ForceBuilder is in your menu."
