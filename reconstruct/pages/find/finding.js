// Finding a puzzle's own words on its grid: listed words, a theme's hidden ones, and any secret.
//
// It is given a hunt, as render/views.py describes it, and needs nothing more from a server.

import { Board } from "../common/board.js";
import { onSingleClick, remark } from "../common/chrome.js";
import { $, blanks, html, rove, svg } from "../common/dom.js";
import { savedGameOf, sheetText } from "../common/fixed.js";
import { pathOf } from "../common/tracing.js";
import { Entry } from "../common/entry.js";

const FINDS = {
  isUsable: ({ found }) => found.every((word) => typeof word === "string"),
  holdsWork: ({ found }) => found.length > 0,
};
/** How far from a tile's middle the line to the next one starts, so that it leaves the letter clear. */
const LINK_START = 0.3;

export class Finding {
  #board = new Board($("#board"));
  #entry = new Entry(this.#board);
  #hunt;
  #say;
  #saved;
  /** The word that the last hint was about, until it is found. */
  #hinted = null;

  constructor(hunt) {
    this.#hunt = hunt;
    this.#say = sheetText(hunt.texts);
    this.#saved = savedGameOf("find", FINDS, { digest: hunt.digest, found: [] }, () => this.#draw());
    this.#board.set(hunt.grid);
    $(".tray > svg").before(svg("svg", { id: "links", viewBox: `0 0 ${hunt.grid.columns} ${hunt.grid.rows}` }));
    this.#entry.serve(this);
    onSingleClick($("#ask"), () => this.#hint());
    $("#start-again").addEventListener("click", () => this.#save([]));
    this.#label();
    $("#game").hidden = false;
    this.#draw();
    this.#entry.focus();
  }

  /** The path of as much of the typed text as is on the board. */
  async trace(typed) {
    const letters = this.#folded(typed);
    for (let length = letters.length; ; length--) {
      const path = pathOf(this.#hunt.grid, letters.slice(0, length));
      if (path) return { path, whole: length === letters.length };
    }
  }

  guess(typed) {
    const word = this.#folded(typed);
    const wanted = this.#hunt.words.find((each) => each.word === word);
    if (!wanted) {
      const why = pathOf(this.#hunt.grid, word) ? "not_wanted" : "not_on_board";
      return remark(this.#say(why, { word }), "bad");
    }
    if (this.#isFound(wanted)) return remark(this.#say("found_already", { word: wanted.spelling }));
    this.#save([...this.#saved.game.found, word]);
    remark(wanted.spelling + (wanted.kind === "spangram" ? ` · ${this.#say("spangram")}` : ""), "good");
  }

  #folded(typed) {
    const { folds, language } = this.#hunt;
    const keys = [...typed.normalize().replace(/\s/g, "")];
    return keys.map((key) => folds[key] ?? key.toLocaleUpperCase(language)).join("");
  }

  #isFound = ({ word }) => this.#saved.game.found.includes(word);

  #ofKind(...kinds) {
    return this.#hunt.words.filter(({ kind }) => kinds.includes(kind));
  }

  /** The words that finish the hunt, in the order of hints. */
  get #required() {
    return ["listed", "theme", "spangram"].flatMap((kind) => this.#ofKind(kind));
  }

  #save(found) {
    this.#saved.write({ ...this.#saved.game, found });
    this.#draw();
  }

  /** The first hint for a word outlines its start, or a theme word's cells. The second shows its path. */
  #hint() {
    this.#entry.clear();
    if (this.#hinted) {
      this.#board.light(this.#hinted.path);
      return remark(this.#say("hint_path"));
    }
    const { kind, spelling, path } = (this.#hinted = this.#required.find((each) => !this.#isFound(each)));
    this.#board.mark("outlined", kind === "listed" ? path.slice(0, 1) : path);
    remark(this.#say(kind === "listed" ? "hint_start" : "hint_cells", { word: spelling }));
  }

  #label() {
    const { title, note, source, isThemed, rules, textLanguage } = this.#hunt;
    document.documentElement.lang = textLanguage;
    document.title = $("#title").textContent = title;
    $("#kicker").textContent = this.#say(isThemed ? "theme" : "hunt");
    $("#note").textContent = [note, source && this.#say("source", { source })].filter(Boolean).join("\n");
    $("#rules ul").replaceChildren(...rules.map((rule) => html("li", {}, rule)));
    for (const element of document.querySelectorAll("[data-text]")) {
      element.textContent = this.#say(element.dataset.text);
    }
  }

  #draw() {
    const required = this.#required;
    const count = required.filter(this.#isFound).length;
    const isOver = count === required.length;
    if (this.#hinted && this.#isFound(this.#hinted)) this.#hinted = null;
    if (!this.#hinted) this.#board.mark("outlined", []);
    $("#count").replaceChildren(String(count), html("small", {}, ` / ${required.length}`));
    $("#ask").disabled = isOver;
    $("#finish").hidden = !isOver;
    this.#board.element.classList.toggle("won", isOver);
    this.#entry.allow(isOver ? null : "both");
    $("#word").placeholder = this.#say("type_or_trace");
    this.#drawTheme();
    this.#drawLists(isOver);
    if (isOver) $("#finish").scrollIntoView({ block: "nearest" });
  }

  /** Theme words stay lit, each with its letters linked. */
  #drawTheme() {
    const { columns } = this.#hunt.grid;
    const along = (from, to, share) =>
      [(cell) => cell % columns, (cell) => Math.floor(cell / columns)].map(
        (axis) => 0.5 + axis(from) + share * (axis(to) - axis(from)),
      );
    const link = (from, to) => `M${along(from, to, LINK_START)}L${along(to, from, LINK_START)}`;
    const lines = ["theme", "spangram"].map((kind) => {
      const paths = this.#ofKind(kind).filter(this.#isFound).map(({ path }) => path);
      this.#board.mark(kind, paths.flat());
      const links = paths.flatMap((path) => path.slice(1).map((cell, index) => link(path[index], cell)));
      return svg("path", { class: kind, d: links.join("") });
    });
    $("#links").replaceChildren(...lines);
  }

  #drawLists(isOver) {
    const [listed, secret] = [this.#ofKind("listed"), this.#ofKind("secret")];
    const theme = this.#ofKind("theme", "spangram");
    const longWords = isOver ? this.#hunt.longWords : [];
    const listedChip = (each) =>
      this.#isFound(each) ? this.#chip(each) : html("span", { class: "sought" }, each.spelling);
    const secretChip = (each) =>
      isOver || this.#isFound(each) ? this.#chip(each) : blanks([...each.word].length);
    $("#lists").replaceChildren(
      ...this.#section("secret", isOver ? secret : [], secretChip),
      ...this.#section("find_hidden", theme, (each) => this.#isFound(each) && this.#chip(each)),
      ...this.#section("find", listed, listedChip),
      ...this.#section("secret", isOver ? [] : secret, secretChip),
      ...this.#section("long_words", longWords, (each) => this.#chip(each)),
    );
  }

  /** A heading and a list, or nothing if there are no words. */
  #section(heading, words, chipOf) {
    if (!words.length) return [];
    const items = words.map(chipOf).filter(Boolean).map((chip) => html("li", {}, chip));
    const title = html("h3", {}, this.#say(heading, { count: words.length }));
    const section = html("section", {}, title, html("ul", { class: "chips" }, ...items));
    rove(section);
    return [section];
  }

  #chip({ word, spelling = word, kind, path }) {
    const button = this.#board.lighter(spelling, () => path);
    if (kind) button.className = `true ${kind}`;
    return button;
  }
}
