// The lists beside the board: the words that are sought, as far as they may be shown, and those that are found.

import { blanks, chipList, longWordLists } from "../common/chips.js";
import { $, html } from "../common/dom.js";
import { lettersOf } from "../common/letters.js";
import { say } from "../common/text.js";
import { pathOf } from "../common/tracing.js";

/** `hinted` is the word that the player has had a hint for, if any. */
export function showLists({ board, progress, hinted }) {
  const { hunt, isOver } = progress;
  const isFound = (each) => progress.isFound(each);

  /** A heading over a list of chips. */
  function section(heading, chips) {
    return html("section", {}, html("h3", {}, ...[heading].flat()), chipList(hunt.grid, chips));
  }

  /** A section whose heading counts the words, or none if there are no words. */
  function sectionsFor(words, key, chips) {
    return words.length ? [section(say(key, { count: words.length }), chips)] : [];
  }

  /** A found word, which lights its path. It has a tick, and the class of its kind. */
  function chip({ word, spelling = word, kind, path }) {
    const button = board.lighter(spelling, () => path ?? pathOf(hunt.grid, word));
    button.className = `true ${kind}`;
    return button;
  }

  function themeWords() {
    const words = progress.ofKind("theme", "spangram");
    return sectionsFor(words, "find_hidden", words.filter(isFound).map(chip));
  }

  function listedWords() {
    const words = progress.ofKind("listed");
    const sought = ({ spelling }) => html("span", { class: "sought" }, spelling);
    const chips = words.map((each) => (isFound(each) ? chip(each) : sought(each)));
    return sectionsFor(words, "find", chips);
  }

  /** Several words may share one sentence. */
  function riddles() {
    const words = progress.ofKind("riddle");
    const sentences = new Set(words.map(({ riddle }) => riddle));
    return [...sentences].map((sentence) => {
      const answers = words.filter(({ riddle }) => riddle === sentence);
      const chips = answers.map((each) => (isFound(each) ? chip(each) : blankFor(each)));
      return section(html("bdi", {}, sentence), chips);
    });
  }

  function secretWords() {
    const words = progress.ofKind("secret");
    const chips = words.map((each) => (isOver || isFound(each) ? chip(each) : blanks(each.length)));
    return sectionsFor(words, "secret", chips);
  }

  /** A blind hunt has a section for each length. Found words come first, so a blank's place tells nothing. */
  function hiddenWords() {
    const words = progress.ofKind("hidden");
    const lengths = new Set(words.map(({ length }) => length));
    return [...lengths].map((length) => {
      const alike = words.filter((each) => each.length === length);
      const found = alike.filter(isFound);
      const unfound = alike.filter((each) => !isFound(each));
      const heading = [say("letters", { count: length }), html("small", {}, ` ${found.length} / ${alike.length}`)];
      return section(heading, [...found.map(chip), ...unfound.map(blankFor)]);
    });
  }

  function blankFor(each) {
    if (each !== hinted) return blanks(each.length);
    const [first] = lettersOf(each.word);
    return html("span", { class: "blanks hinted" }, first + "_".repeat(each.length - 1));
  }

  function bonusWords() {
    const chips = progress.bonus.map((word) => chip({ word, kind: "bonus" }));
    return sectionsFor(progress.bonus, "bonus_words", chips);
  }

  /** These are a parting gift, so a blind hunt leaves out those that the player has found. */
  function longWords() {
    const words = hunt.longWords.filter((each) => !(hunt.isBlind && isFound(each)));
    if (!words.length) return [];
    return [html("section", {}, html("h3", {}, say("long_words")), ...longWordLists(board, words))];
  }

  const hunted = [...themeWords(), ...listedWords(), ...riddles(), ...hiddenWords(), ...bonusWords()];
  const sections = isOver ? [...secretWords(), ...hunted, ...longWords()] : [...hunted, ...secretWords()];
  $("#lists").replaceChildren(...sections);
}
