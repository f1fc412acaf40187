// Every size of the box and its plain pieces, in mm. See ../magnets.md before changing a magnet or a thickness.

// "tray" also serves the basic profile: leave the tray unwired, or out.
profile = "tray"; // [tray, draughts]

/* [Material] */
// The true thickness of the plywood: measure it.
ply = 4;
// The width that the laser burns away.
kerf = 0.15;
// Parts are laid out in rows of this length, and twice as long for the draughts profile.
bed = 600;

/* [Board] */
pitch = 40;
// Wider than the board's, to leave wood between the pockets.
tray_pitch = 44;
gutter = 44;
// Layers from the floor of the gutter up to the playing surface.
plinth_layers = 4;
// Each LED shines through a window near the front left corner of its square.
window = 4.5;
window_inset = 4.9;
// The LED's round board lies a little further in, to stay inside the edge.
led_board = 10;
led_inset = 6;
// From the middle of a square to the middle of its reed switch, along the switch.
reed_offset = 7;

/* [Pieces] */
piece_width = 38;
magnet_diameter = 6;
magnet_height = 3;
draughts_diameter = 30;

/* [Case] */
// Room under the deck for the Pi and the bridge.
cellar = 36;
lid_depth = 28;
button_hole = 16;
jack_hole = 8;
// The grille in the deck, under which the speaker is glued.
speaker_cone = 30;

/* [Hidden] */
$fn = 32;
// A regular octagon is equally wide whichever face is in front.
corner_cut = piece_width * (1 - tan(22.5)) / 2;
has_tray = profile == "tray";
squares = has_tray ? 4 : 10;
board = squares * pitch;
tray = 4 * tray_pitch;
bay = has_tray ? tray + 12 : 44;
inside = [board + 2 * gutter + bay, board + 2 * gutter];
outside = inside + [2, 2] * ply;
plinth = plinth_layers * ply;
// The walls stop level with the playing surface, so that nothing stands above it.
wall_height = ply + cellar + ply + plinth;
lid_height = ply + lid_depth;
board_at = [gutter, gutter];
tray_at = [board + 2 * gutter + 2, inside.y - tray - 14];
button_at = [inside.x - bay / 2, 29];
speaker_at = button_at + (has_tray ? [55, 0] : [0, 55]);

assert(profile == "tray" || profile == "draughts", "profile is \"tray\" or \"draughts\"");
assert(magnet_height < ply, "The magnet must fit inside one layer, with room to seal it in");
assert(piece_width < pitch && 2 * (pitch - piece_width) <= 4, "A shoved line must stop within 4 mm of its sensors");
assert(2 * window_inset + window / sqrt(2) <= pitch - piece_width + corner_cut, "A piece would cover its LED");
assert(gutter > norm([piece_width, piece_width - 2 * corner_cut]), "A falling piece would jam in the gutter");
assert(plinth >= 4 * ply, "Two fallen pieces must lie below the playing surface");
