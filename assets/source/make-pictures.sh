#!/bin/sh
# Renders the SVG files under assets/source/ to PNG files at the same place under assets/, and
# those of assets/source/mods/ into the example mods.
# Give it files (sprites/coin.svg), or nothing for all of them. Needs rsvg-convert and pngquant.
set -eu
cd "$(dirname "$0")"
[ $# -gt 0 ] || set -- *.svg sprites/*.svg pictures/*.svg mods/*/*.svg

for source in "$@"; do
  case "$source" in
    # The title borrows from the sprites, and librsvg follows no link to a folder above.
    title.svg) picture=pictures/title.png ;;
    mods/*) picture="../${source%.svg}.png" ;;
    *) picture="${source%.svg}.png" ;;
  esac
  case "$source" in
    sprites/creatures.svg | sprites/pieces.svg) colours=32 ;; # every export carries them
    sprites/depths_things.svg) colours=128 ;;
    sprites/depths_*) colours=32 ;;
    *) colours=256 ;;
  esac
  rsvg-convert "$source" | pngquant --strip --speed 1 --floyd=0.4 $colours - >"../$picture"
  # The depths have the example mod's Minotaur.
  [ "$source" != mods/minotaur/minotaur.svg ] || cp "../$picture" ../sprites/depths_minotaur.png
done
