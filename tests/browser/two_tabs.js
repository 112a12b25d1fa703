// Two tabs that play one game at random, on the pages' own modules and a storage of our own.
// test_merging.py evaluates this function in a page. It gives what went wrong, for each seed that failed.

async ({ kindName, seeds, steps }) => {
  const { SavedGames } = await import("/static/common/saved.js");
  const rounds = await import("/static/hunt/rounds.js");
  const finds = await import("/static/find/finds.js");

  const REAL_WORDS = Array.from({ length: 30 }, (_, index) => `WORD${index}`);
  const OTHER_WORDS = ["XQ", "ZZ", "constructor", "__proto__"];
  const LINK = rounds.freshRound("CA/TS", { timed: true }, true);

  function check(isTrue, fault) {
    if (!isTrue) throw new Error(fault);
  }

  function seededRandom(seed) {
    let state = seed;
    return (choices) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return choices[Math.floor((state / 2 ** 32) * choices.length)];
    };
  }

  /** As in a browser, the items are the storage's own properties. */
  function newStorage() {
    return Object.create({
      getItem(key) {
        return this[key] ?? null;
      },
      setItem(key, text) {
        this[key] = text;
      },
      removeItem(key) {
        delete this[key];
      },
    });
  }

  /** A tab hears of the other's changes only when the test says so, and so may miss any number of them. */
  class Tab {
    constructor(world) {
      this.world = world;
      this.sessionStorage = newStorage();
      this.load();
    }

    load() {
      this.window = Object.assign(new EventTarget(), {
        localStorage: this.world.storage,
        sessionStorage: this.sessionStorage,
      });
      this.games = new SavedGames("test", this.world.play.kind, this.window);
      this.saved = this.world.play.open(this.games);
      this.saved.open(this.games.tab, new AbortController().signal, () => {});
    }

    hear() {
      this.window.dispatchEvent(new Event("storage"));
    }
  }

  const timedHunt = {
    kind: rounds.ROUNDS,
    open: (games) => rounds.unfinishedRound(games, LINK) ?? games.add(LINK),
    changes: {
      enter(tab, { pick, entered }) {
        const word = pick([...REAL_WORDS, ...OTHER_WORDS]);
        tab.saved.update((round) => rounds.withEntry(round, word));
        if (REAL_WORDS.includes(word)) entered.add(word);
      },
      judge(tab, { isServerUp }) {
        const [word] = tab.saved.game.pending;
        if (!word || !isServerUp) return;
        const accepted = REAL_WORDS.includes(word) ? [word] : [];
        tab.saved.update((round) => rounds.withVerdict(round, word, accepted));
      },
      tick(tab, { pick }) {
        const elapsed = tab.saved.game.elapsed + pick([1, 2, 3]);
        tab.saved.update((round) => rounds.withTime(round, elapsed), tab.saved.savedAt);
      },
    },
    neverFalls: (round) => [round.elapsed, round.found.length],
    finish(tab, world) {
      while (tab.saved.game.pending.length) this.changes.judge(tab, world);
    },
  };

  const fixedHunt = {
    kind: finds.FINDS,
    open: (games) => games.list()[0] ?? games.add(finds.freshFinds("digest")),
    changes: {
      enter(tab, { pick, entered }) {
        const word = pick(REAL_WORDS);
        tab.saved.update((game) => finds.withWord(game, word));
        entered.add(word);
      },
      startAgain: (tab) => tab.saved.update(finds.startedAgain),
      undo: (tab) => tab.saved.update(finds.withWordsBack),
    },
    neverFalls: (game) => [finds.withWordsBack(game).found.length],
    finish: (tab) => tab.saved.update(finds.withWordsBack),
  };

  function change(tab, world) {
    world.pick(Object.values(world.play.changes))(tab, world);
  }

  const EVENTS = {
    change,
    changeAgain: change,
    hear: (tab) => tab.hear(),
    reload: (tab) => tab.load(),
    outageOrReturn: (tab, world) => (world.isServerUp = !world.isServerUp),
    /** The other tab plays on while this one has the list of recent games open. */
    removeAndPutBack(tab, world, other) {
      const [listed] = tab.games.list();
      change(other, world);
      listed.remove();
      if (world.pick([true, false])) change(other, world);
      listed.putBack();
    },
    /** Both tabs read the same text and write over it. The browser then tells each of the other's write. */
    writeInOneInstant(tab, world, other) {
      const before = { ...world.storage };
      change(tab, world);
      const written = { ...world.storage };
      Object.assign(world.storage, before);
      change(other, world);
      const hasOtherWritten = JSON.stringify(world.storage) !== JSON.stringify(before);
      if (!hasOtherWritten) Object.assign(world.storage, written);
      tab.hear();
      other.hear();
    },
  };

  function playOnce(seed) {
    const play = { timedHunt, fixedHunt }[kindName];
    const world = { play, pick: seededRandom(seed), storage: newStorage(), entered: new Set(), isServerUp: true };
    const tabs = [new Tab(world), new Tab(world)];
    const figures = () => tabs.flatMap((tab) => play.neverFalls(tab.saved.game));

    for (let step = 0; step < steps; step++) {
      const [tab, other] = world.pick([tabs, tabs.toReversed()]);
      const event = world.pick(Object.keys(EVENTS));
      const before = figures();
      EVENTS[event](tab, world, other);
      check(figures().every((figure, index) => figure >= before[index]), `${event} lost time or words`);
      check(Object.keys(world.storage).length === 1, `${event} left more or less than one game`);
    }

    world.isServerUp = true;
    for (const tab of tabs) tab.hear();
    play.finish(tabs[0], world);
    const settled = JSON.stringify(world.storage);
    for (const tab of [...tabs, ...tabs]) tab.hear();
    check(JSON.stringify(world.storage) === settled, "the tabs go on writing to each other");
    for (const { saved } of [...tabs, new Tab(world)]) {
      check(String(saved.game.found.toSorted()) === String([...world.entered].sort()), "the words differ");
    }
  }

  const faults = [];
  for (let seed = 1; seed <= seeds; seed++) {
    try {
      playOnce(seed);
    } catch (error) {
      faults.push(`seed ${seed}: ${error.message}`);
    }
  }
  return faults;
}
