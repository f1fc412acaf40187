import { BUILT_IN_GAMES } from "../src/games/list.js";
import { tableMakers } from "../src/opponent/solved/setups.js";

const makers = await tableMakers(BUILT_IN_GAMES);
const names = process.argv.length > 2 ? process.argv.slice(2) : [...makers.keys()];
const unknown = names.find((name) => !makers.has(name));
if (unknown !== undefined) {
  console.error(`There is no table "${unknown}". Choose from: ${[...makers.keys()].join(", ")}.`);
  process.exit(1);
}
for (const name of names) {
  await makers.get(name)?.();
  console.log(name);
}
