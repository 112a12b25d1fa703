// A page that is sent starts as the printed sheet. This puts the game in its place.
//
// Other modules look for their elements as soon as they load, so this one must be imported before them.

// This is the newest thing that the game needs. A browser that lacks it is better off with the sheet.
if (!CSS.supports("color", "light-dark(white, black)")) throw new Error("This browser is too old for the game.");

const template = document.querySelector("#sent-game");
const packedContents = template.dataset.contents;

document.querySelector("head style").remove();
document.body.className = "sent";
document.body.replaceChildren(template.content);
for (const needsServer of document.querySelectorAll("[data-served]")) needsServer.remove();

/** What render/playable.py worked out for the page. */
export function unpackContents() {
  const bytes = Uint8Array.from(atob(packedContents), (byte) => byte.charCodeAt(0));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(text).json();
}
