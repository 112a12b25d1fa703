// What the player has written, with undo. Cells go by name, so their contents outlast an edit of the grid's size.

const EMPTY = { tile: null, marks: [] };
/** This is more than a puzzle takes, and keeps a saved game small. */
const STEPS_KEPT = 200;

export class Sheet {
  /** For each cell's name, such as r2c3: `{ tile, marks }`. */
  #cells;
  /** Steps to undo and to redo. Each has the cells that it would put back. */
  #past;
  #future;

  constructor({ cells = {}, past = [], future = [] } = {}) {
    this.#cells = cells;
    this.#past = [...past];
    this.#future = [...future];
  }

  /** All that there is to save. The constructor takes it back. */
  get state() {
    return { cells: this.#cells, past: this.#past.slice(-STEPS_KEPT), future: [...this.#future] };
  }

  at(name) {
    return this.#cells[name] ?? EMPTY;
  }

  /** Pencil marks stay under a tile, and show again when it is erased. */
  write(name, tile) {
    this.change({ [name]: { tile } });
  }

  toggleMark(name, tile) {
    const { marks } = this.at(name);
    const toggled = marks.includes(tile) ? marks.filter((mark) => mark !== tile) : [...marks, tile].sort();
    this.change({ [name]: { marks: toggled } });
  }

  erase(name) {
    this.change({ [name]: this.at(name).tile ? { tile: null } : EMPTY });
  }

  clear() {
    this.change(Object.fromEntries(Object.keys(this.#cells).map((name) => [name, EMPTY])));
  }

  /** Change any number of cells, as one step to undo. */
  change(changes) {
    const changed = Object.entries(changes)
      .map(([name, change]) => [name, { ...this.at(name), ...change }])
      .filter(([name, cell]) => JSON.stringify(cell) !== JSON.stringify(this.at(name)));
    if (!changed.length) return;
    this.#past.push(this.#put(Object.fromEntries(changed)));
    this.#future = [];
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  undo() {
    if (this.canUndo) this.#future.push(this.#put(this.#past.pop()));
  }

  redo() {
    if (this.canRedo) this.#past.push(this.#put(this.#future.pop()));
  }

  /** Put these cells in the sheet, and give those that they replace. */
  #put(cells) {
    const replaced = Object.fromEntries(Object.keys(cells).map((name) => [name, this.at(name)]));
    this.#cells = { ...this.#cells, ...cells };
    return replaced;
  }
}
