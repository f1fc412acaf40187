// The flat parts of the board and the tray. `grid` is [squares along a side, pitch].
include <dimensions.scad>
use <case.scad>
use <pieces.scad>

board_grid = [squares, pitch];
tray_grid = [4, tray_pitch];

function side(grid) = grid[0] * grid[1];

// At the middle of each square that has a sensor, with `$place` counting from the front left.
module at_sensors(grid) {
  for ($place = [0 : grid[0] * grid[0] - 1]) {
    file = $place % grid[0];
    rank = floor($place / grid[0]);
    if (grid[0] == 4 || (file + rank) % 2 == 0) translate([file + 0.5, rank + 0.5] * grid[1]) children();
  }
}

module at_corners(grid, inset) {
  at_sensors(grid) translate([1, 1] * (inset - grid[1] / 2)) children();
}

module windows(grid) { at_corners(grid, window_inset) circle(d = window, $fn = 20); }

// The playing surface. It has no rim, and nothing may stand proud of it.
module surface(grid) {
  difference() {
    square(side(grid));
    windows(grid);
  }
}

// Heavier lines mark the small board's quarters, and the dark squares of the large board are burnt dark.
module board_marks() {
  intersection() {
    surface(board_grid);
    if (has_tray) {
      for (n = [1 : squares - 1], turn = [0, 1]) mirror([turn, -turn])
        translate([n * pitch, board / 2]) square([n == 2 ? 1.4 : 0.5, board], center = true);
      at_sensors(board_grid) label(str(chr(97 + $place % 4), floor($place / 4) + 1), 4);
    } else at_sensors(board_grid) square(pitch - 0.2, center = true);
  }
}

module tray_marks() { at_sensors(tray_grid) label($place, 9); }

// Glued under the surface, this holds each LED and switch in its place. The slot takes a reed switch off centre,
// or a hall switch in its round end at the middle of the square.
module carrier(grid) {
  difference() {
    square(side(grid));
    at_corners(grid, led_inset) circle(d = led_board + 0.2, $fn = 20);
    at_sensors(grid) {
      translate([reed_offset, 0]) square([18, 3], center = true);
      circle(d = 5.5, $fn = 20);
    }
  }
}

// Stacked under the carrier, these raise the surface above the gutter and leave room for the LEDs' wires.
module riser(grid) {
  difference() {
    square(side(grid));
    offset(delta = -8) square(side(grid));
    at_corners(grid, led_inset) hull() for (inward = [0, 4]) translate([inward, inward]) circle(d = led_board - 4, $fn = 20);
  }
}

// Glued on the tray's surface, this keeps each piece over its sensor.
module pockets() {
  difference() {
    surface(tray_grid);
    at_sensors(tray_grid) octagon(piece_width + 1);
  }
}
