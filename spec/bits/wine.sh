#!/bin/sh
# Runs a Windows program, and leaves neither a server nor a folder behind: wine.sh PROGRAM ARGUMENTS...
WINEPREFIX=$(mktemp -d)
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver --kill; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
wine "$@"
