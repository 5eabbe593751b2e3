/** Gives the items one after another, without end. */
export function cycle<Item>(items: Item[]): () => Item {
  let position = 0;
  return () => {
    const item = items[position++ % items.length];
    if (item === undefined) throw new Error('There is nothing to cycle through');
    return item;
  };
}
