// A list of words that a clue names, as render/judge_view.py gives it.

export class WordList {
  /** What follows each tile in a word of this list. */
  gap;
  #words;

  constructor({ words, gap }) {
    this.gap = gap;
    // Python and JavaScript put some scripts in different orders, so the words are sorted again here.
    this.#words = words.split("\n").sort();
  }

  has(text) {
    return this.#firstFrom(text) === text;
  }

  /** Whether some word starts with this text. */
  hasStart(text) {
    return this.#firstFrom(text).startsWith(text);
  }

  /** The first word that does not come before the text, found by halving the list. */
  #firstFrom(text) {
    let low = 0;
    let high = this.#words.length;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (this.#words[middle] < text) low = middle + 1;
      else high = middle;
    }
    return this.#words[low] ?? "";
  }
}
