/** A copy, by rising key, with equal ones as they were. There are too few for `sort` to earn what it costs to start. */
export function inOrder<Item>(items: readonly Item[], keyOf: (item: Item) => number): Item[] {
  const ordered = items.slice();
  for (let next = 1; next < ordered.length; next++) {
    const item = ordered[next];
    const key = keyOf(item);
    let place = next;
    for (; place > 0 && keyOf(ordered[place - 1]) > key; place--) ordered[place] = ordered[place - 1];
    ordered[place] = item;
  }
  return ordered;
}
