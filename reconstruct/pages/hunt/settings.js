// Settings as the form shows them, as a line of text, and as they travel in a link.

import { $ } from "../common/dom.js";
import { minutes } from "./clock.js";
import { RULES } from "./rounds.js";

const MOVES = { king: "", rook: "no diagonals", knight: "knight’s moves" };

const form = $("#settings form");
/** What the form held when it was last filled. */
let shown = {};

export function rulesOf(settings) {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => RULES.includes(name)));
}

/** A value that the form does not offer, such as a size of 3, leaves its choices unticked. */
export function fillForm(settings) {
  for (const input of form.querySelectorAll("input")) {
    const value = settings[input.name];
    if (input.type === "checkbox") input.checked = value;
    else if (input.type === "radio") input.checked = input.value === String(value);
    else input.value = value;
  }
  shown = readForm();
}

/** The settings that the player has changed since the form was filled. */
export function changesInForm() {
  const changes = Object.entries(readForm()).filter(([name, value]) => value !== shown[name]);
  return Object.fromEntries(changes);
}

function readForm() {
  const settings = {};
  for (const input of form.querySelectorAll("input")) {
    if (input.type === "checkbox") settings[input.name] = input.checked;
    else if (input.type !== "radio" || input.checked) settings[input.name] = valueOf(input.value);
  }
  return settings;
}

export function describe(settings) {
  const phrases = [
    settings.timed ? `${minutes(settings.seconds)} on the clock` : "Find them all",
    `${settings.min_length}+ letters`,
    settings.everyday ? "everyday words" : "all words",
    settings.wrap && "cross-over",
    settings.revisit && "revisits",
    MOVES[settings.moves],
  ];
  return phrases.filter(Boolean).join(" · ");
}

export function linkTo(board, settings) {
  const query = new URLSearchParams({ board });
  for (const name of RULES) query.set(name, settings[name]);
  const readable = query.toString().replaceAll("%2F", "/");
  return `${location.origin}/hunt?${readable}`;
}

/** `{ board, linkRules }` from a link, or null if the text holds no link to a board. Only its query matters. */
export function readLink(text) {
  const queries = [...text.matchAll(/\?[^#\s]*/g)].map(([query]) => new URLSearchParams(query));
  const query = queries.find((each) => each.has("board"));
  if (!query) return null;
  const linkRules = {};
  for (const name of RULES) {
    if (query.has(name)) linkRules[name] = valueOf(query.get(name));
  }
  return { board: query.get("board"), linkRules };
}

/** Text as the number or truth value that it spells, if any. The server judges the result. */
function valueOf(text) {
  return /^(true|false|[1-9][0-9]*)$/.test(text) ? JSON.parse(text) : text;
}
