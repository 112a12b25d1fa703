// Building elements. Text only ever enters the page as text nodes, never as markup.

export const $ = (selector) => document.querySelector(selector);

export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** An attribute named `onclick` and the like is a listener. One that is `false` is left out. */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false) element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** Make the buttons in a container one stop for Tab, with the arrow keys moving among them. */
export function rove(container) {
  const buttons = [...container.querySelectorAll("button:not([hidden])")];
  for (const button of buttons) button.tabIndex = button === buttons[0] ? 0 : -1;
  container.onkeydown = (event) => {
    const rightward = event.target.matches(":dir(rtl)") ? -1 : 1;
    const step = { ArrowLeft: -rightward, ArrowRight: rightward, ArrowUp: -1, ArrowDown: 1 }[event.key];
    const index = buttons.indexOf(event.target);
    if (!step || index < 0) return;
    event.preventDefault();
    buttons[index + step]?.focus();
  };
}
