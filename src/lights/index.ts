export { milliampsOf, toLevels } from "./levels.js";
export { paint, render } from "./paint.js";
