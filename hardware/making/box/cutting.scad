// The cutting sheets. Choose one, render it and export it, once for each layer.
include <case.scad>
include <board.scad>
include <pieces.scad>
include <sheet.scad>

sheet = "body"; // [body, lid, deck, board, tray, bases, tops, men]

module shell(height, with_holes) {
  long = [outside.x, height];
  short = [height, outside.y];
  lay_out([outside, short, short, long, long]) {
    part() slab();
    part() upright() wall(outside.y, height, long = false);
    part() upright() wall(outside.y, height, long = false);
    part() wall(outside.x, height, long = true);
    part() if (with_holes) back_wall(); else wall(outside.x, height, long = true);
  }
}

module deck_sheet() {
  lay_out([inside, [lip.y, lip.x], [lip.y, lip.x], [inside.x, cellar], [inside.x, cellar]]) {
    part() { deck(); deck_marks(); }
    part() upright() square(lip);
    part() upright() square(lip);
    part() ledge(back = false);
    part() ledge(back = true);
  }
}

// The surface, its carrier and the risers; `extras` more places follow for the children.
module plinth_sheet(grid, extras) {
  repeat(plinth_layers + extras, side(grid)) translate([-1, -1] * side(grid) / 2) {
    if ($n == 0) part() { surface(grid); if (grid == tray_grid) tray_marks(); else board_marks(); }
    else if ($n == 1) part() carrier(grid);
    else if ($n < plinth_layers) part() riser(grid);
    else children();
  }
}

plain_seats = [for (seat = [0 : 3], n = [1 : plain_counts[seat]]) seat];

if (sheet == "body") shell(wall_height, with_holes = true);
else if (sheet == "lid") shell(lid_height, with_holes = false);
else if (sheet == "deck") deck_sheet();
else if (sheet == "board") plinth_sheet(board_grid, 0);
else if (sheet == "tray") plinth_sheet(tray_grid, 1) part() pockets();
else if (sheet == "bases") repeat(len(plain_seats), piece_width) part() with_magnet_hole() octagon();
else if (sheet == "tops") repeat(len(plain_seats), piece_width) part() { octagon(); seat_dots(plain_seats[$n]); }
else if (sheet == "men") repeat(4 * draughts_count, draughts_diameter) {
  if ($n < 2 * draughts_count) part() with_magnet_hole() circle(d = draughts_diameter);
  else part() { circle(d = draughts_diameter); seat_dots(floor($n / draughts_count) - 2); }
}
else assert(false, str("There is no sheet ", sheet));
