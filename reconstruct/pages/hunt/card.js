// The card beside the board: the words found so far, and afterwards the solution.

import { $, counted, html, rove } from "../common/dom.js";

export function showProgress({ words, found, required, bonus, score, lengths }) {
  $("#count").replaceChildren(String(found), html("small", {}, ` / ${required}`));
  $("#score").textContent = score;
  $("#ending").textContent = "On this board";
  $("#headline").textContent = `${counted(required, "word")} to find`;
  $("#subline").textContent = bonusLine(bonus, words.length - found);
  $("#lengths").replaceChildren(...lengths.map(lengthMeter));
  $("#found").replaceChildren(...words.map(foundItem).reverse());
  $("#found").hidden = false;
  $("#solution").hidden = true;
}

/** List the words that the server has yet to judge. */
export function showWaiting(words) {
  const item = (word) => html("li", {}, html("b", {}, word), html("span", { class: "tag" }, "waiting"));
  $("#waiting").replaceChildren(...words.map(item).reverse());
}

export function announceNewest() {
  $("#found").scrollTop = 0;
  $("#found").firstElementChild.classList.add("new");
}

/** `onPick` is given a word when the player picks it. */
export function showSolution(ending, { share, score, words }, onPick) {
  const required = words.filter((word) => !word.bonus);
  const bonus = words.filter((word) => word.bonus);
  $("#ending").textContent = ending;
  $("#headline").textContent = share;
  $("#subline").textContent = score;
  $("#solution").replaceChildren(byLength(required, onPick));
  if (bonus.length) $("#solution").append(foldedBonus(bonus, onPick));
  $("#found").hidden = true;
  $("#solution").hidden = false;
  $("#solution").scrollTop = 0;
}

function bonusLine(onBoard, found) {
  if (!onBoard) return "";
  const line = `and ${counted(onBoard, "bonus word")}`;
  return found ? `${line}, ${found} found` : line;
}

function lengthMeter({ length, found, required }) {
  const meter = html("li", {}, html("b", {}, `${length} letters`), ` ${found}/${required}`);
  meter.style.setProperty("--share", found / required);
  return meter;
}

function foundItem({ word, points, bonus }) {
  const tag = bonus ? html("span", { class: "tag" }, "bonus") : "";
  return html("li", {}, html("b", {}, word), tag, html("span", { class: "points" }, `+${points}`));
}

function foldedBonus(words, onPick) {
  const found = words.filter((word) => word.found);
  const summary = html("summary", {}, `Bonus words: ${found.length} of ${words.length}`);
  return html("details", {}, summary, byLength(words, onPick));
}

function byLength(words, onPick) {
  const list = html("div");
  for (const length of new Set(words.map((word) => word.length))) {
    const alike = words.filter((word) => word.length === length);
    list.append(lengthSection(length, alike, onPick));
  }
  rove(list);
  return list;
}

function lengthSection(length, words, onPick) {
  const found = words.filter((word) => word.found);
  const missed = words.filter((word) => !word.found);
  const tally = html("small", {}, `${found.length} found, ${missed.length} missed`);
  const heading = html("h3", {}, `${length} letters `, tally);
  const chips = [...found, ...missed].map((word) => chip(word, onPick));
  return html("section", {}, heading, html("ul", { class: "chips" }, ...chips));
}

function chip(word, onPick) {
  const pick = ({ currentTarget }) => {
    $("#solution [aria-current]")?.removeAttribute("aria-current");
    currentTarget.ariaCurrent = "true";
    onPick(word);
  };
  const attributes = { class: word.found ? "true" : "missed", onclick: pick, onfocus: pick };
  return html("li", {}, html("button", attributes, word.word));
}
