// What render/bundle.py put in the page. The parts of the page that need a server are taken out.

for (const element of document.querySelectorAll("[data-served]")) element.remove();

const bytes = Uint8Array.from(atob(document.body.dataset.contents), (byte) => byte.charCodeAt(0));
const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));

export const contents = await new Response(text).json();
