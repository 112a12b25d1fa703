// Giving each clue its tick or cross, with `play` and in a page that is sent.
//
// It knows no kind of clue, only the five types of test in render/judge_view.py. A *truth* is true if the test
// holds however the empty cells are filled, false if it is seen to fail however they are, and otherwise null.
//
// A *draft* is the grid's `tiles`, the `spare` tiles that an empty cell may hold, and the `tables` and `lists`.

import { movesOf } from "../common/geometry.js";
import { HOLE, UNKNOWN } from "../common/tiles.js";
import { PathSearch, TooLong } from "./paths.js";
import { WordList } from "./word_list.js";

// A search that runs out of steps leaves its clue open. Counting steps, and not time, gives the same ticks on
// every machine.

/** This is enough to find every word of the dictionary on a large grid. */
const AS_WRITTEN = { mayFill: false, mostSteps: 2_000_000 };
/** This is enough to try every word of a list in one row. */
const FILLING = { mayFill: true, mostSteps: 300_000 };
/** On a grid that is far from full this search always runs out, and typing must stay smooth. */
const FILLING_A_COVER = { mayFill: true, mostSteps: 20_000 };

export class Judge {
  #tests;
  #tables;
  #lists;
  #alphabet;
  #isDistinct;

  constructor({ alphabet, isDistinct, judge }) {
    this.#tests = judge.tests;
    this.#tables = judge.tables;
    this.#lists = judge.lists.map((list) => new WordList(list));
    this.#alphabet = alphabet;
    this.#isDistinct = isDistinct;
  }

  /** For each clue, `{ truth, path }`. The path is that of a word which the clue is about, or else empty. */
  ticks(tiles) {
    const spare = this.#isDistinct ? this.#alphabet.filter((tile) => !tiles.includes(tile)) : this.#alphabet;
    const draft = { tiles, spare, tables: this.#tables, lists: this.#lists };
    return this.#tests.map((test) => verdictOn(test, draft));
  }
}

const TYPES = { some, cells, path, onePlace, cover };

function verdictOn(test, draft) {
  try {
    return { path: [], ...TYPES[test.type](test, draft) };
  } catch (error) {
    if (error instanceof TooLong) return { truth: null, path: [] };
    throw error;
  }
}

/** The truth of "from `least` to `most` of these are true". */
function between(truths, least, most) {
  const certain = truths.filter((truth) => truth === true).length;
  const possible = truths.filter((truth) => truth !== false).length;
  if (certain > most || possible < least) return false;
  return certain >= least && possible <= most ? true : null;
}

const all = (truths) => between(truths, truths.length, truths.length);
const any = (truths) => between(truths, 1, truths.length);
const none = (truths) => between(truths, 0, 0);

function some({ parts, least, most }, draft) {
  const verdicts = parts.map((part) => verdictOn(part, draft));
  const truths = verdicts.map(({ truth }) => truth);
  const traced = verdicts.find(({ path }) => path.length);
  return { truth: between(truths, least, most), path: traced?.path ?? [] };
}

function cells(test, { tiles, spare, tables }) {
  function holds(cell, wanted) {
    if (tiles[cell] !== UNKNOWN) return wanted.includes(tiles[cell]);
    const choices = spare.filter((tile) => wanted.includes(tile)).length;
    if (choices === 0) return false;
    return choices === spare.length ? true : null;
  }

  function stands(cell, related) {
    const others = tables[related.table][cell].map((other) => holds(other, related.tiles));
    return related.present ? any(others) : none(others);
  }

  const isCounted = (cell) => all([holds(cell, test.tiles), ...test.related.map((each) => stands(cell, each))]);
  return { truth: between(test.cells.map(isCounted), test.least, test.most) };
}

function path(test, draft) {
  const [written] = new PathSearch(draft, AS_WRITTEN).paths(test);
  if (written) return { truth: true, path: written };
  const [possible] = new PathSearch(draft, FILLING).paths(test);
  return { truth: possible ? null : false };
}

function onePlace(test, draft) {
  function hasTwoPlaces(search) {
    const places = new Set();
    for (const each of search.paths(test.path)) {
      places.add(String([...new Set(each)].sort()));
      if (places.size > 1) return true;
    }
    return false;
  }

  if (hasTwoPlaces(new PathSearch(draft, AS_WRITTEN))) return { truth: false };
  return { truth: hasTwoPlaces(new PathSearch(draft, FILLING)) ? null : true };
}

/** The counting and the single words come first, since the search for a whole layout is often given up. */
function cover(test, draft) {
  const written = draft.tiles.filter((tile) => tile !== UNKNOWN && tile !== HOLE);
  if (!isPartOf(written.join(""), test.letters)) return { truth: false };
  if (test.paths.some((each) => verdictOn(each, draft).truth === false)) return { truth: false };

  const isFull = !draft.tiles.includes(UNKNOWN);
  const search = new PathSearch(draft, isFull ? AS_WRITTEN : FILLING_A_COVER);
  const cellCount = draft.tiles.filter((tile) => tile !== HOLE).length;

  function canFinish(laid) {
    const taken = new Set(laid.flat());
    if (laid.length === test.paths.length) return taken.size === cellCount;
    for (const next of search.paths(test.paths[laid.length], taken)) {
      const more = [...laid, next];
      if (!hasCrossing(more, test.crossings) && canFinish(more)) return true;
    }
    return false;
  }

  if (!canFinish([])) return { truth: false };
  return { truth: isFull ? true : null };
}

/** Whether the letters have each of these characters, as often as it is there. */
function isPartOf(characters, letters) {
  const timesIn = (text, character) => text.split(character).length - 1;
  return [...characters].every((character) => timesIn(characters, character) <= timesIn(letters, character));
}

function hasCrossing(paths, crossings) {
  const bothWays = ({ from, to }) => [String([from, to]), String([to, from])];
  const drawn = new Set(paths.flatMap(movesOf).flatMap(bothWays));
  return crossings.some((pair) => pair.every((move) => drawn.has(String(move))));
}
