// Ludo's pawns, for the printed sheet.
include <../../../../hardware/making/box/game.scad>

pawn_diameter = 11;

if (sheet == "pawns") repeat(16, pawn_diameter) part() { circle(d = pawn_diameter); label($n % 4 + 1, 5); }
else if (scene == "pieces") for (seat = [0 : 3], pawn = [0 : 3])
  translate([190 + seat * 30 + pawn % 2 * 13, floor(pawn / 2) * 13 - 62]) {
    layer(0, seat_colours[seat]) circle(d = pawn_diameter);
    engraved(ply) label(pawn + 1, 5);
  }
