// The box put together, from the same flat parts that are cut. A game adds its own pieces to each scene.
include <case.scad>
include <board.scad>
include <solid.scad>

scene = "open"; // [open, exploded, pieces]

module standing(y) { translate([0, y + ply, 0]) rotate([90, 0, 0]) children(); }

module shell(height, with_holes) {
  layer(0, birch) slab();
  standing(0) layer(0, walnut) wall(outside.x, height, long = true);
  standing(outside.y - ply) layer(0, walnut) if (with_holes) back_wall(); else wall(outside.x, height, long = true);
  for (x = [0, outside.x - ply]) translate([x, 0, 0]) rotate([90, 0, 90])
    layer(0, "#c49a68") wall(outside.y, height, long = false);
}

module body() {
  shell(wall_height, with_holes = true);
  for (back = [false, true]) translate([ply, 0, ply]) standing(back ? inside.y : ply) layer(0, birch) ledge(back);
}

// Open, with its card.
module lid() {
  shell(lid_height, with_holes = false);
  for (x = [ply, inside.x]) translate([x, (outside.y - lip.x) / 2, ply]) rotate([90, 0, 90]) layer(0, birch) square(lip);
  color("white") translate([inside.x - 297 - 3, (outside.y - 210) / 2, ply]) cube([297, 210, 0.3]);
}

// `spread` parts the layers.
module plinth_of(grid, spread) {
  step = ply + spread;
  for (n = [0 : plinth_layers - 3]) layer(n * step, birch) riser(grid);
  layer((plinth_layers - 2) * step, "#d8b480") carrier(grid);
  translate([0, 0, (plinth_layers - 1) * step]) {
    layer(0, "#f0d8ac") surface(grid);
    engraved(ply) if (grid == tray_grid) tray_marks(); else board_marks();
    color("white") linear_extrude(ply + 0.05) windows(grid);
    if (grid == tray_grid) layer(step, walnut) pockets();
  }
}

module fitted_deck(spread = 0) {
  translate([ply, ply, deck_top]) {
    layer(-ply, "#a87c4c") deck();
    color("silver") translate(button_at) cylinder(d = button_hole + 4, h = 6);
    translate([0, 0, spread]) {
      translate(board_at) plinth_of(board_grid, spread);
      if (has_tray) translate(tray_at) plinth_of(tray_grid, spread);
    }
  }
}

module plain_piece(seat) {
  blank(seat_colours[seat]);
  engraved(2 * ply) seat_dots(seat);
}

// Pieces on the small board, with one fallen; or three rows each on the large one.
function seat_at(place) =
  has_tray ? [0, 1, -1, -1, -1, 0, 1, 0, -1, -1, 0, -1, 1, -1, -1, -1][place] : place < 30 ? 0 : place >= 70 ? 1 : -1;

module game_in_play() {
  translate([ply, ply, surface_top]) {
    translate(board_at) {
      at_sensors(board_grid) if (seat_at($place) >= 0) plain_piece(seat_at($place));
      at_corners(board_grid, window_inset) if (seat_at($place) >= 0)
        color(seat_colours[seat_at($place)]) cylinder(d = window, h = 0.3);
    }
    if (has_tray) translate(board_at + [board + gutter / 2, 1.5 * pitch]) translate([0, 0, -plinth]) rotate(12) plain_piece(1);
  }
}

if (scene == "pieces") for (seat = [0 : 3]) translate([seat * 46, -56]) plain_piece(seat);
else if (scene == "exploded") {
  body();
  translate([0, 0, 60]) fitted_deck(spread = 34);
} else {
  body();
  fitted_deck();
  game_in_play();
  translate(lid_at) lid();
}
