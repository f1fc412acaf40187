import { describe, expect, it } from "vitest";
import { BASE, LAYERS, LIGHT, PITCH, SENSORS, TILE, TILE_SCREWS } from "../../../hardware/model/sizes.js";
import { BRANCHES, limitOf, MOST_TILES, SUPPLY_MILLIAMPS, worstDraw } from "../../../scripts/sheets/power.js";
import { layoutOf, netlistOf } from "./kicad-files.js";

const LAYOUTS = { base: layoutOf("base"), tile: layoutOf("tile") };
const { base, tile } = LAYOUTS;
const MIDDLES = Array.from({ length: TILE.squares ** 2 }, (_, n) => ({
  x: ((n % TILE.squares) + 0.5) * PITCH,
  y: (Math.floor(n / TILE.squares) + 0.5) * PITCH,
}));

const places = (points) => points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).sort();
const valued = ({ parts }, value: string) => parts.filter((part) => part.value === value);

describe.each(["base", "tile"] as const)("the %s", (board) => {
  const { parts, nodes } = netlistOf(board);

  it("has a netlist that is its copper's; if not, run `npm run board`", () => {
    const pads = LAYOUTS[board].parts.flatMap(({ part, pads }) => pads.map(({ pin, net }) => `${part} ${pin} ${net}`));
    expect(new Set(pads)).toEqual(new Set(nodes.map(({ part, pin, net }) => `${part} ${pin} ${net}`)));
  });

  it("names every part by its maker's number", () => {
    const bought = parts.filter(({ isBought }) => isBought);
    expect(bought.length).toBeGreaterThan(20);
    expect(bought.filter(({ number }) => !number)).toEqual([]);
  });
});

describe("a tile in the wood", () => {
  it.each([
    [SENSORS.linear.part, SENSORS.linear],
    ["WS2812B-2020", LIGHT.led],
  ])("has a %s on top under each square", (value, from) => {
    const found = valued(tile, value).filter(({ isOnTop }) => isOnTop);
    expect(places(found)).toEqual(places(MIDDLES.map(({ x, y }) => ({ x: x + from.x, y: y + from.y }))));
  });

  it("has no part on top that the cells' walls would press on, and none below that the risers would", () => {
    const fitted = tile.parts.filter(({ pads }) => pads.length > 0);
    const isInCell = (part) => MIDDLES.some(({ x, y }) => Math.hypot(part.x - x, part.y - y) < LIGHT.cellRadius - 3);
    const isInside = ({ x, y }) => Math.min(x, y, TILE.side - x, TILE.side - y) > PITCH / 2;
    expect(fitted.filter((part) => !(part.isOnTop ? isInCell(part) : isInside(part)))).toEqual([]);
  });

  it("meets its screws, and lies edge to edge with the next", () => {
    expect(places(valued(tile, "M3"))).toEqual(places(TILE_SCREWS));
    expect(tile.thickness).toBe(LAYERS.circuitBoard);
    for (const side of [tile.width, tile.depth]) expect(TILE.side - side).toBeCloseTo(0.4);
  });
});

it("the base meets its screws in the floor, and its socket the slot in the wall", () => {
  const { width, depth, screwInset, socketX } = BASE;
  const screws = [screwInset, width - screwInset].flatMap((x) =>
    [screwInset, depth - screwInset].map((y) => ({ x, y })),
  );
  expect([base.width, base.depth]).toEqual([width, depth]);
  expect(places(valued(base, "M3"))).toEqual(places(screws));
  const [socket] = valued(base, "USB-C");
  expect(socket.x).toBe(socketX);
  expect(depth - socket.y).toBeLessThan(4);
});

describe("the supply", () => {
  const { parts, nodes } = netlistOf("base");
  const netAt = (part: string, name: string) => nodes.find((node) => node.part === part && node.name === name)?.net;

  it.each(BRANCHES)("limits $net with the resistor of the budget", ({ net, kilohms }) => {
    const limiter = nodes.find((node) => node.net === net && node.name === "OUT")!.part;
    const resistor = nodes.find((node) => node.net === netAt(limiter, "ILIM") && node.part !== limiter)!.part;
    expect(parts.find(({ part }) => part === resistor)!.value).toBe(`${kilohms}k`);
  });

  // Table 1 of Texas Instruments' SLVS841E, which allows for a resistor of 1 %.
  it.each([
    [66.5, 351, 449],
    [26.1, 908, 1081],
    [19.6, 1215, 1415],
  ])("has the data sheet's limits for %d kΩ", (kilohms, least, most) => {
    expect([limitOf(kilohms * 1.01).least, limitOf(kilohms * 0.99).most]).toEqual([least, most]);
  });

  it.each(BRANCHES)("never cuts $net short of its need", ({ kilohms, milliamps }) => {
    expect(limitOf(kilohms).least).toBeGreaterThan(milliamps(MOST_TILES));
  });

  it("has enough for the Pi with four tiles, full volume and a short in the LEDs", () => {
    expect(worstDraw(MOST_TILES)).toBeLessThan(SUPPLY_MILLIAMPS);
  });

  it("keeps the LEDs' current out of the sensors' rail and ground", () => {
    const onTile = netlistOf("tile");
    const netsOf = (value: string) => {
      const wanted = valued(onTile, value).map(({ part }) => part);
      return new Set(onTile.nodes.filter(({ part }) => wanted.includes(part)).map(({ net }) => net));
    };
    const leds = netsOf("WS2812B-2020");
    expect(leds).toContain("GND_LED");
    expect([...netsOf(SENSORS.linear.part)].filter((net) => leds.has(net))).toEqual([]);
  });
});
