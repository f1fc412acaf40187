export const lights = {};
