#!/bin/sh
# Renders the SVG files under assets/source/ to PNG files at the same place under assets/.
# Give it files (sprites/coin.svg), or nothing for all of them. Needs rsvg-convert and pngquant.
set -eu
cd "$(dirname "$0")"
[ $# -gt 0 ] || set -- *.svg sprites/*.svg pictures/*.svg

for source in "$@"; do
  # The title borrows from the sprites, and librsvg follows no link to a folder above.
  [ "$source" = title.svg ] && picture=pictures/title.png || picture="${source%.svg}.png"
  rsvg-convert "$source" | pngquant --strip --speed 1 --floyd=0.4 - >"../$picture"
done
