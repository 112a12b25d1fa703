// The page's fixed text, from render/languages. It is English until `speak` is called.

// No such file is on disk: render/page_files.py makes it.
import { ENGLISH } from "./english.js";

let texts = ENGLISH;

/** The text of a key, with its gaps filled. `values.count` chooses between a singular and a plural. */
export function say(key, values = {}) {
  const { count = 1 } = values;
  const [singular, plural = singular] = [texts[key]].flat();
  const text = count === 1 ? singular : plural;
  return text.replace(/{(\w+)}/g, (_, name) => values[name]);
}

/** "A, B and C". */
export function listed(items) {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${say("and")} ${items.at(-1)}`;
}

/** Change to the language of a hunt's view, or of a page that is sent. */
export function speak(view) {
  texts = view.texts;
  document.documentElement.lang = view.textLanguage;
  labelPage();
}

/** An element with `data-text="key"` gets that text, and one with `data-label="key"` gets it as its name. */
function labelPage() {
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(element.dataset.text);
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = say(element.dataset.label);
  }
}

labelPage();
