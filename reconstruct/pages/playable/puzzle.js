// A clue puzzle in one file.

import { remark } from "../common/chrome.js";
import { $, html } from "../common/dom.js";
import { savedGameOf, sheetText } from "../common/fixed.js";
import { areCells } from "../puzzle/games.js";
import { Sheet } from "../puzzle/sheet.js";
import { Solving } from "../puzzle/solving.js";
import { contents } from "./contents.js";
import { Judge } from "./judge.js";

const SHEETS = {
  isUsable: ({ cells, past, future }) => [cells, ...past, ...future].every(areCells),
  holdsWork: ({ cells }) => Object.keys(cells).length > 0,
};

const { digest, puzzle, bank } = contents;
const say = sheetText(contents.texts);
const solving = new Solving(() => saved.write({ digest, ...sheet.state }));
const judge = new Judge(contents, (cell) => solving.pad.name(cell));
const saved = savedGameOf("playable", SHEETS, { digest, ...new Sheet().state }, show);
let sheet;

function show() {
  sheet = new Sheet(saved.game);
  solving.show(puzzle, sheet, judge);
}

$("#word-clues h3").textContent = say("present", { count: 2 });
$("#other-clues h3").textContent = say("clues");
$("#rules summary").textContent = say("how_to_play");
$(".toolbar h1").textContent = puzzle.title;
$("#secret h3").textContent = say("secret", { count: puzzle.secret.length });
if (bank.length) $("#secret").before(html("section", {}, html("h3", {}, say("bank")), bank.join(" ")));
$("#start-again").addEventListener("click", () => solving.pad.edit(() => sheet.clear()));
$("#game").hidden = false;
show();
remark("Choose a cell and type its letter.");
solving.pad.focus();
