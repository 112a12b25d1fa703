// Settings as the form shows them, as a line of text, and as they travel in a link.

import { $ } from "../common/dom.js";
import { minutes } from "./clock.js";

/** The settings that make a round what it is. The others can change in the middle of one. */
const RULES = ["timed", "seconds", "min_length", "everyday", "wrap", "revisit", "moves"];
const fields = $("#settings form").elements;

export function rulesOf(settings) {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => RULES.includes(name)));
}

export function changesRound(before, after) {
  return ["size", ...RULES].some((name) => before[name] !== after[name]);
}

export function fillForm(settings) {
  for (const [name, value] of Object.entries(settings)) {
    if (fields[name].type === "checkbox") fields[name].checked = value;
    else fields[name].value = value;
  }
}

export function readForm(settings) {
  const read = (field) => (field.type === "checkbox" ? field.checked : typed(field.value));
  return Object.fromEntries(Object.keys(settings).map((name) => [name, read(fields[name])]));
}

export function describe(settings) {
  const phrases = [
    settings.timed ? `${minutes(settings.seconds)} on the clock` : "Find them all",
    `${settings.min_length}+ letters`,
    settings.everyday ? "everyday words" : "all words",
    settings.wrap && "cross-over",
    settings.revisit && "revisits",
    settings.moves === "rook" && "no diagonals",
  ];
  return phrases.filter(Boolean).join(" · ");
}

export function linkTo(board, settings) {
  const query = new URLSearchParams([["board", board], ...RULES.map((name) => [name, settings[name]])]);
  return `${location.origin}/hunt?${query.toString().replaceAll("%2F", "/")}`;
}

/** The board and rules in a link, or null if the text holds no link to a board. Only its query matters. */
export function readLink(text) {
  const query = new URLSearchParams(text.match(/\?(board=[^#\s]*|[^#\s]*&board=[^#\s]*)/)?.[1]);
  if (!query.has("board")) return null;
  const rules = RULES.filter((name) => query.has(name)).map((name) => [name, typed(query.get(name))]);
  return { board: query.get("board"), rules: Object.fromEntries(rules) };
}

/** Text as the number or truth value that it spells, if any. The server judges the result. */
function typed(text) {
  return /^(true|false|[1-9][0-9]*)$/.test(text) ? JSON.parse(text) : text;
}
