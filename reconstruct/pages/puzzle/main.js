// The clue puzzle's page: which game is open, and saving it after every change.

import { dismissNotice, notify, onSubmit, remark } from "../common/chrome.js";
import { $ } from "../common/dom.js";
import { offerRecentGames } from "../common/recent.js";
import { SavedGames } from "../common/saved.js";
import { say } from "../common/text.js";
import { Newest, Refusal } from "../common/work.js";
import { backend } from "./backend.js";
import { Editor } from "./editor.js";
import { followFile, gameLeftBehind } from "./files.js";
import { BLANK, PUZZLES, freshGame, hasLetters, isEdited, migrate, summary } from "./games.js";
import { Sheet } from "./sheet.js";
import { Solving } from "./solving.js";

/** How the address of a tab showed that it held the generated puzzle, and not the file. */
const GENERATED_IN_FORMAT_1 = "#generated";

const games = new SavedGames("puzzle", PUZZLES);
const solving = new Solving(onWrite);
const editor = new Editor(solving.pad, backend, { onEdit, onRead });
const opening = new Newest();
const following = new Newest();
/** The game on the page: where it is saved, the puzzle that is shown and its text, and the player's letters. */
let saved, puzzle, shownText, sheet;
/** The last text that was typed in this tab. A tab that only follows another must not write back. */
let typedText;

function save(changes) {
  saved.write({ ...saved.game, ...changes });
}

function onWrite() {
  save(sheet.state);
  editor.gridChanged();
}

function onEdit(text) {
  typedText = text;
  save({ text });
}

function onRead(text, read) {
  if (text === shownText) return;
  if (text === typedText) save({ readable: text, title: read.title });
  puzzle = read;
  shownText = text;
  show();
}

function show() {
  sheet = new Sheet(saved.game);
  solving.show(puzzle, sheet, backend.helperFor(shownText));
}

/** Show what another tab has done. The editor reads any new text, and so brings the puzzle up to date. */
function catchUp() {
  show();
  editor.follow(saved.game.text);
}

/** Of several games that are asked for, only the last is opened. */
function startOpening(cancel) {
  return opening.start(cancel);
}

/** A text that is refused, as under another --language, is shown beside a blank grid so that it can be mended. */
async function readOrBlank(text, signal) {
  try {
    return { text, read: await backend.read(text, signal) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const warning = `This puzzle did not open. Its text is under “Edit clues”. ${error.message}`;
    return { text: BLANK.text, read: await backend.read(BLANK.text, signal), warning };
  }
}

async function open(next, signal) {
  const { text, read, warning } = await readOrBlank(next.game.readable, signal);
  if (saved) dismissNotice();
  notify(warning);
  saved = next;
  puzzle = read;
  shownText = text;
  saved.open(games.tab, following.start(), catchUp);
  if (!warning && saved.game.title !== read.title) save({ title: read.title });
  $("#game").hidden = false;
  $("#edit").disabled = false;
  show();
  editor.set(saved.game.name, saved.game.text);
  remark(say("choose_cell"));
  solving.pad.focus();
}

/** The file as it is on disk now. An edited copy stays among the recent games, and lends its letters. */
async function openFile(signal) {
  const { file, warning } = await backend.start(signal);
  if (!file) throw new Refusal("The server was started with no clue file.");
  await followFile(games, file, signal);
  const ofThisText = games.list().filter(({ game }) => game.digest === file.digest);
  const unedited = ofThisText.find(({ game }) => !isEdited(game));
  const editedCopy = ofThisText.find(({ key, game }) => key === saved?.key && hasLetters(game));
  games.tab.change({ digest: file.digest });
  if (unedited) {
    await open(unedited, signal);
  } else if (editedCopy) {
    await open(games.add(freshGame(file)), signal);
    copyLetters(editedCopy.game);
  } else {
    await startFile(file, signal);
  }
  notify(warning);
}

/** A new game of the file. If the file was another puzzle before, the player is told where its letters are. */
async function startFile(file, signal) {
  const left = gameLeftBehind(games, file);
  await open(games.add(freshGame(file)), signal);
  if (!left) return;
  const offer = { label: "Copy them here", action: () => copyLetters(left) };
  notify(`${file.name} has changed, so this is a new game. Your letters are under “Recent games”.`, offer);
}

function copyLetters(game) {
  solving.pad.edit(() => sheet.change(game.cells));
  notify("Your letters have been copied into this grid. Undo takes them out again.");
}

/** The editor shows the answer, so a puzzle that is chosen to be solved opens without it. */
async function openToSolve(next, signal) {
  editor.close();
  await open(next, signal);
}

async function openBlank(signal) {
  await open(games.add(freshGame(BLANK)), signal);
  editor.reveal();
}

/** A reload goes on as it was, unless the server now has another file. A new tab opens that file's latest game. */
async function begin({ file, warning }) {
  const signal = startOpening();
  const digest = file?.digest;
  if (file) await followFile(games, file, signal);
  const isSameFile = !file || games.tab.read().digest === digest;
  const own = isSameFile ? games.inThisTab() : null;
  const wanted = location.hash === GENERATED_IN_FORMAT_1 ? undefined : digest;
  const earlier = own ?? games.list().find(({ game }) => !file || game.digest === wanted);
  history.replaceState(null, "", location.pathname);
  games.tab.change({ digest });
  if (!earlier && !file) return $("#new").showModal();
  if (earlier) await open(earlier, signal);
  else await startFile(file, signal);
  if (!own && wanted && isEdited(saved.game)) {
    notify(`This is your edited copy of ${file.name}. The menu leads to the file on disk.`);
  }
  notify(warning);
}

$("#start-again").addEventListener("click", () => saved && solving.pad.edit(() => sheet.clear()));
$("#open-file").addEventListener("click", () => openFile(startOpening()));
$("#open-blank").addEventListener("click", () => openBlank(startOpening()));
$("#open-new").addEventListener("click", () => $("#new").showModal());
document.addEventListener("close", () => (editor.isOpen ? editor.reveal() : solving.pad.focus()), true);

offerRecentGames(games, summary, (chosen, cancel) => openToSolve(chosen, startOpening(cancel)));

onSubmit($("#new"), async (cancel, button) => {
  const signal = startOpening(cancel);
  if (button?.value === "blank") return openBlank(signal);
  const made = await backend.generate(Object.fromEntries(new FormData($("#new form"))), signal);
  await openToSolve(games.add(freshGame(made)), signal);
});

migrate(games);
const start = await backend.start();
$("#open-file").hidden = !start.file;
$("#open-file").textContent = `Show ${start.file?.name} as it is on disk`;
await begin(start).finally(() => ($("#vacant").hidden = false));
