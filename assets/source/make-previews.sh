#!/bin/sh
# Takes the mode picker's pictures from the game itself. Needs a build, rsvg-convert and pngquant.
set -eu
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# preview FILE WIDTH CROP SIM-ARGUMENTS...; CROP is "x y width height" of a 1280x720 frame.
preview() {
  file=$1 width=$2 crop=$3
  shift 3
  build/mazewright sim "$@" --data . --mods mods --user "$work" --screenshot "$work/frame.png"
  echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='$crop'>
    <image href='frame.png' width='1280' height='720'/></svg>" >"$work/crop.svg"
  rsvg-convert --width "$width" "$work/crop.svg" | pngquant --strip --floyd=0.4 "${colours:-256}" - >"$file"
}

room=assets/source/showcase.txt
tr T M <$room >"$work/lair.txt"
preview assets/pictures/dungeon.png 768 "192 120 896 504" dungeon --level $room --ticks 0
echo "400 goto:35" >"$work/to-the-gate.txt"
preview assets/pictures/keygate.png 768 "236 138 880 495" keygate --seed 9 --set maze.size=3 \
  --inputs "$work/to-the-gate.txt"
colours=48 # for the size of a web export
preview assets/pictures/burrows.png 512 "180 112 920 518" burrows --number 10 --bot --ticks 45
preview assets/pictures/trials.png 512 "270 152 740 416" trials --number 5 --seed 2 --bot \
  --skill normal --ticks 1150
colours=256
preview assets/pictures/vault.png 768 "142 84 996 560" vault --number 7 --ticks 400
preview mods/frost/picture.png 512 "192 120 896 504" frost --level $room --ticks 0
preview mods/minotaur/picture.png 512 "400 220 640 360" minotaur --level "$work/lair.txt" --ticks 0
preview mods/ariadne/picture.png 512 "400 240 640 360" ariadne --ticks 1
preview mods/barrow/picture.png 512 "128 84 1024 576" barrow --ticks 0 --set fog.radius=9 \
  --set ogre.count=1 --set skeleton.count=1
preview mods/crates/picture.png 512 "240 170 800 450" crates --bot --ticks 200
preview mods/reef/picture.png 512 "240 250 800 450" reef --bot --ticks 60
preview mods/shifting/picture.png 512 "240 110 800 450" shifting --bot --ticks 260
preview mods/treasure/picture.png 512 "320 340 640 360" treasure --players 4 --ticks 0

# The depths: a slanted strip of each region, each lower than the last.
strips='' x=0
for floor in 3:100 4:160 7:220 11:220; do
  build/mazewright sim depths --number "${floor%:*}" --seed 4 --bot --ticks "${floor#*:}" --data . \
    --user "$work" --screenshot "$work/$x.png"
  strips="$strips<g transform='translate($x)'><g clip-path='url(#strip)'>
    <image href='$x.png' x='-550' y='$((x / 15 - 130))' width='1280' height='720'/></g>
    <path d='M-20 -9 L-70 515' stroke='#f0c060' stroke-width='4'/></g>"
  x=$((x + 235))
done
echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-18 0 900 506'>
  <clipPath id='strip'><path d='M-20 -9 H400 V515 H-70'/></clipPath>$strips</svg>" >"$work/crop.svg"
rsvg-convert --width 640 "$work/crop.svg" | pngquant --strip --floyd=0.4 128 - >assets/pictures/depths.png
