// The find page: a hunt for a fixed set of words, which may be listed, themed or hidden.
//
// It is given the whole hunt, as render/hunt_view.py describes it, and needs nothing more from a server.

import { Board } from "../common/board.js";
import { notify, onSingleClick, remark } from "../common/chrome.js";
import { $, html } from "../common/dom.js";
import { Entry } from "../common/entry.js";
import { savedGameOf } from "../common/fixed.js";
import { describeGame } from "../common/help.js";
import { folded } from "../common/letters.js";
import { say, speak } from "../common/text.js";
import { pathOf, trailOf } from "../common/tracing.js";
import { FINDS, freshFinds, hasWordsToBringBack, startedAgain, withWord, withWordsBack } from "./finds.js";
import { Hints } from "./hints.js";
import { showLists } from "./lists.js";
import { markTiles } from "./marks.js";
import { Progress } from "./progress.js";

/** Runs the page: it judges each word, saves it, and draws the hunt again. */
export class Finding {
  #board = new Board($("#board"));
  #entry = new Entry(this.#board);
  #hints = new Hints(this.#board);
  #hunt;
  #saved;

  /** `foundBefore` has the words to begin with, if the hunt has no saved game yet. */
  constructor(hunt, foundBefore = []) {
    this.#hunt = hunt;
    speak(hunt);
    this.#saved = savedGameOf("find", FINDS, freshFinds(hunt.digest, foundBefore), () => this.#draw());
    this.#board.set(hunt.grid);
    this.#entry.serve(this);
    onSingleClick($("#ask"), () => this.#hint());
    $("#start-again").addEventListener("click", () => this.#startAgain());
    $("#bring-back").addEventListener("click", () => this.#save(withWordsBack));
    $("#help").addEventListener("close", () => this.#entry.focus());
    this.#label();
    $("#game").hidden = false;
    this.#draw();
    this.#entry.focus();
  }

  get isBegun() {
    return FINDS.holdsWork(this.#saved.game);
  }

  trace(typed) {
    return trailOf(this.#hunt.grid, folded(typed, this.#hunt));
  }

  guess(typed) {
    const word = folded(typed, this.#hunt);
    const wanted = this.#hunt.words.find((each) => each.word === word);
    if (!wanted && !this.#hunt.bonus.includes(word)) return this.#turnDown(word);
    const spelling = wanted?.spelling ?? word;
    if (this.#saved.game.found.includes(word)) return remark(say("found_already", { word: spelling }));
    this.#save((game) => withWord(game, word));
    if (!wanted) remark(say("bonus", { word }), "good");
    else if (wanted.kind === "spangram") remark(`${spelling} · ${say("spangram")}`, "good");
    else remark(spelling, "good");
  }

  get #progress() {
    return new Progress(this.#hunt, this.#saved.game.found);
  }

  /** In a blind hunt the word may be a real one that the dictionary lacks, so it is not marked as a mistake. */
  #turnDown(word) {
    if (!pathOf(this.#hunt.grid, word)) remark(say("not_on_board", { word }), "bad");
    else remark(say("not_wanted", { word }), this.#hunt.isBlind ? "plain" : "bad");
  }

  #hint() {
    this.#entry.clear();
    this.#hints.give(this.#progress);
    this.#draw();
    this.#entry.focus();
  }

  #startAgain() {
    this.#hints.forget();
    this.#entry.clear();
    remark("");
    this.#save(startedAgain);
    const undo = { label: say("undo"), action: () => this.#save(withWordsBack) };
    notify(say("started_again"), undo);
  }

  #save(change) {
    this.#saved.update(change);
    this.#draw();
  }

  #label() {
    const { title, note, source, isThemed, rules } = this.#hunt;
    document.title = title;
    $("#title").textContent = title;
    $("#kicker").textContent = say(isThemed ? "theme" : "hunt");
    $("#note").textContent = [note, source && say("source", { source })].filter(Boolean).join("\n");
    $("#rules ul").replaceChildren(...rules.map((rule) => html("li", {}, rule)));
    $("#help .eyebrow").textContent = $("#kicker").textContent;
    describeGame(this.#hunt);
  }

  #draw() {
    const progress = this.#progress;
    const { required, unfound, isOver } = progress;
    const count = required.length - unfound.length;
    $("#count").replaceChildren(String(count), html("small", {}, ` / ${required.length}`));
    $("#ask").disabled = isOver;
    $("#start-again").disabled = this.#saved.game.found.length === 0;
    $("#bring-back").hidden = !hasWordsToBringBack(this.#saved.game);
    $("#finish").hidden = !isOver;
    this.#entry.allow(isOver ? null : "both");
    this.#hints.forgetIfFound(progress);
    markTiles(this.#board, progress);
    showLists({ board: this.#board, progress, hinted: this.#hints.word });
    if (isOver) $("#finish").scrollIntoView({ block: "nearest" });
  }
}
