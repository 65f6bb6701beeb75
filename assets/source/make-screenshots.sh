#!/bin/sh
# Takes the README's pictures from the game itself. Needs a build, ImageMagick and pngquant.
set -eu
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# frame MODE SIM-ARGUMENTS...
frame() {
  build/mazewright sim "$@" --data . --user "$work" --window 800x800 --screenshot "$work/$1.png"
}

# publish NAME CONVERT-ARGUMENTS...
publish() {
  name=$1
  shift
  convert "$@" png:- | pngquant --strip --floyd=0.4 - >"docs/pictures/$name.png"
}

frame depths --number 2 --seed 3 --bot --ticks 410
frame burrows --number 10 --bot --ticks 45
frame trials --number 5 --seed 2 --bot --skill normal --ticks 900
frame vault --number 20 --ticks 400
publish games "$work/depths.png" "$work/burrows.png" "$work/trials.png" "$work/vault.png" \
  -resize 440x440 -background black +smush 4

# The editor draws its picture as it closes, by when it has long had its verdict.
awk '/^;/ { level++ } level == 5' scripts/modes/vault/levels/4.txt >"$work/level.txt"
SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy timeout --preserve-status 10 build/mazewright edit \
  "$work/level.txt" --mode vault --data . --user "$work" --window 1280x720 --screenshot "$work/editor.png"
publish editor "$work/editor.png"
