// How far a player has got in a fixed hunt. Nothing here touches the page.

/** The kinds of word that finish a hunt, in the order in which hints take them. A secret is not among them. */
const REQUIRED_KINDS = ["listed", "riddle", "hidden", "theme", "spangram"];

/** A hunt's words, sorted by whether they are found. A saved word that this hunt lacks counts for nothing. */
export class Progress {
  #found;

  constructor(hunt, found) {
    this.hunt = hunt;
    this.#found = new Set(found);
    this.required = REQUIRED_KINDS.flatMap((kind) => this.ofKind(kind));
    this.unfound = this.required.filter((each) => !this.isFound(each));
    this.isOver = this.unfound.length === 0;
    this.bonus = found.filter((word) => hunt.bonus.includes(word));
  }

  ofKind(...kinds) {
    return this.hunt.words.filter(({ kind }) => kinds.includes(kind));
  }

  isFound({ word }) {
    return this.#found.has(word);
  }
}
