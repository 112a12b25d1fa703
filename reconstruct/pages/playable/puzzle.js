// A clue puzzle in one file.

import { unpackContents } from "./stage.js"; // This must come first.

import { remark } from "../common/chrome.js";
import { $, html } from "../common/dom.js";
import { savedGameOf } from "../common/fixed.js";
import { openHelp } from "../common/help.js";
import { say, speak } from "../common/text.js";
import { areCells } from "../puzzle/games.js";
import { Sheet } from "../puzzle/sheet.js";
import { Solving } from "../puzzle/solving.js";
import { Helper } from "./helper.js";

/** What `SavedGames` needs to know about such a game. */
const SHEETS = {
  isUsable: ({ cells, past, future }) => [cells, ...past, ...future].every(areCells),
  holdsWork: ({ cells }) => Object.keys(cells).length > 0,
};

const contents = await unpackContents();
const { digest, puzzle, bank } = contents;
speak(contents);

const helper = new Helper(contents);
const solving = new Solving(() => saved.write({ digest, ...sheet.state }));
const saved = savedGameOf("playable", SHEETS, { digest, ...new Sheet().state }, show);
let sheet;

function show() {
  sheet = new Sheet(saved.game);
  solving.show(puzzle, sheet, helper);
}

function showBank() {
  const tiles = html("span", { lang: puzzle.grid.language, dir: puzzle.grid.direction }, bank.join(" "));
  $("#word-clues").before(html("section", { class: "bank" }, html("h3", {}, say("bank")), " ", tiles));
}

// This page has no list of recent games in which a copy could be found, so a tab that has missed another's
// change must take it in before it makes its own.
for (const type of ["pointerdown", "keydown"]) window.addEventListener(type, () => saved.catchUp(), true);

$(".toolbar h1").textContent = puzzle.title;
if (bank.length) showBank();
$("#start-again").addEventListener("click", () => solving.pad.edit(() => sheet.clear()));
$("#help").addEventListener("close", () => solving.pad.focus());
$("#game").hidden = false;
show();
remark(say("choose_cell"));
solving.pad.focus();
if (!SHEETS.holdsWork(saved.game)) openHelp();
