#!/usr/bin/env bash
# Makes a video from each Markdown and text file in INPUTS/docs, and holds it to its length.
# usage: tests/real_documents.sh INPUTS
set -euo pipefail
shopt -s nullglob

run=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../run
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

made=0
for document in "${1:?usage: $0 INPUTS}"/docs/*.{md,txt}; do
    out=$work/$((++made))
    "$run" make "$document" --yes --out "$out" --set "cache.dir=$work/cache"
    "$run" check "$out"
    seconds=$(($(sed -n 's/^  "samples": \([0-9]*\),$/\1/p' "$out/words.json") / 48000))
    if ((seconds < 54 || seconds > 65)); then
        echo "$document gave $seconds s, not within 10% of 60" >&2
        exit 1
    fi
done
((made > 0))
