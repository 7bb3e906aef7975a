// Building blocks. Text only ever enters the page as text nodes, so nothing in a result is read as markup.
"use strict";

const KINDS = {
  ok: ["·", "works"],
  raises: ["A", "raises"],
  wrong: ["≠", "silently wrong"],
  warns: ["!", "warns"],
  crash: ["†", "crashes"],
  hang: ["∞", "hangs"],
  "not-run": ["", "not run"],
};

function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null && value !== undefined && value !== false) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

// Authors may mark code with backticks.
function prose(text) {
  const pieces = text.split("`");
  return pieces.length % 2 ? pieces.map((piece, at) => (at % 2 ? element("code", {}, piece) : piece)) : text;
}

function shade({ kind, error, note }) {
  return `cell ${kind} shade${(error ?? 0) % 3}${note?.startsWith("flaky") ? " flaky" : ""}`;
}

function swatch(state) {
  return element("span", { class: shade(state), "aria-hidden": "true" }, state.glyph);
}

function errorLine({ letter, error, refusal }) {
  return element("span", { class: "error" }, letter && `${letter}: `, error, refusal && " (a correct refusal)");
}

function readState() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

function address(changes, state = readState()) {
  return `#${new URLSearchParams(Object.entries({ ...state, ...changes }).filter(([, value]) => value))}`;
}

function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

function caveats({ before, untested, python, builds }) {
  const notes = [
    builds,
    untested.length && `or any release after ${before}, as ${untested.join(", ")} did not run`,
    python && `Python changed too, from ${python.join(" to ")}`,
  ].filter(Boolean);
  return notes.length && element("span", { class: "quiet" }, ` (${notes.join("; ")})`);
}
