/** The index of the first item that passes a test which all later ones pass too; the length if none does. */
export function firstWhere(items: ArrayLike<number>, passes: (item: number) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}
