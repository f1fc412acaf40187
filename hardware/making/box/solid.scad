// How flat parts are stacked and coloured in the pictures.
include <pieces.scad>

birch = "#e6c898";
walnut = "#b08454";
burnt = "#4a3018";
// The height of the deck's upper face, and of the playing surface.
deck_top = ply + cellar + ply;
surface_top = deck_top + plinth;
// Where the open lid lies, behind the box.
lid_at = [0, outside.y + 70, 0];

module layer(z, colour) { color(colour) translate([0, 0, z]) linear_extrude(ply) children(); }
module engraved(z) { color(burnt) translate([0, 0, z]) linear_extrude(0.15) children(); }

module footing() { if (has_tray) octagon(); else circle(d = draughts_diameter); }

module blank(colour) {
  layer(0, birch) with_magnet_hole() footing();
  layer(ply, colour) footing();
}
