// Hints for a fixed hunt. The first one for a word is a nudge, and the second gives the word away.

import { remark } from "../common/chrome.js";
import { lettersOf } from "../common/letters.js";
import { say } from "../common/text.js";

export class Hints {
  /** The word that the last hint was about, until it is found. */
  word = null;
  #board;

  constructor(board) {
    this.#board = board;
  }

  give(progress) {
    if (this.word) return this.#giveAway(this.word);
    this.word = progress.unfound[0];
    this.#nudge(this.word);
  }

  forgetIfFound(progress) {
    if (this.word && progress.isFound(this.word)) this.forget();
  }

  forget() {
    this.word = null;
    this.#board.mark("outlined", []);
  }

  /** A theme word's cells are outlined, as in Strands. For any other word it is the first cell. */
  #nudge({ kind, word, spelling, length, path }) {
    const isThemed = kind === "theme" || kind === "spangram";
    this.#board.mark("outlined", isThemed ? path : path.slice(0, 1));
    if (isThemed) remark(say("hint_cells"));
    else if (kind === "listed") remark(say("hint_start", { word: spelling }));
    else remark(say("hint_letter", { length, letter: lettersOf(word)[0] }));
  }

  #giveAway({ kind, spelling, path }) {
    this.#board.light(path);
    const isBlank = kind === "hidden" || kind === "riddle";
    remark(isBlank ? say("hint_word", { word: spelling }) : say("hint_path"));
  }
}
