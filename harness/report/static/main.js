// The address holds the whole state, and the page is drawn from it.
"use strict";

const form = document.querySelector("form");
const dialog = document.querySelector("dialog");
let drawn = null;

function offerChoices() {
  const distinct = (values) => [...new Set(values)];
  const choices = {
    version: TABLE.releases.toReversed(),
    build: distinct(TABLE.columns.map(({ series }) => series)),
    area: distinct(TABLE.rows.map(({ area }) => area)),
    nature: distinct(TABLE.rows.map(({ nature }) => nature)).sort(),
    kind: Object.keys(KINDS).filter((kind) => TABLE.rows.some(({ kinds }) => kinds.includes(kind))),
  };
  for (const [name, values] of Object.entries(choices)) {
    const label = (value) => (name === "kind" ? KINDS[value][1] : value);
    form.elements[name].append(...values.map((value) => element("option", { value }, label(value))));
  }
  const key = Object.entries(KINDS).map(([kind, [glyph, meaning]]) => [{ kind, glyph }, meaning]);
  key.splice(2, 0, [{ kind: "raises", glyph: "B", error: 2 }, "another error"]);
  key.splice(3, 0, [{ kind: "raises", glyph: "A", error: 1 }, "the same in other words"]);
  key.push([{ kind: "raises", glyph: "~", note: "flaky" }, "flaky"]);
  document.getElementById("key").append(...key.map(([state, meaning]) => element("li", {}, swatch(state), meaning)));
}

function statusLine({ rows, loose, measured }, { version, build }) {
  if (!measured) return `${[version && `torch ${version}`, build].filter(Boolean).join(", ") || "Anything"} was not measured.`;
  if (!rows.length) return "No known failure matches.";
  if (loose) return `No exact match. The closest ${count(rows.length, "failure")}:`;
  return `${rows.length} of ${count(TABLE.rows.length, "failure")}${version ? ` seen on torch ${version}` : ""}`;
}

function drawMain(state) {
  const focused = document.activeElement.id;
  const selected = selection(state);
  const tab = (id, title, release) =>
    element("a", { id, href: address({ release }, state), "aria-current": !release === !state.release }, title);
  const tabs = [tab("to-matrix", "Matrix", null), tab("to-releases", "Releases", state.version ?? TABLE.releases.at(-1))];
  document.querySelector("header nav").replaceChildren(...tabs);
  document.getElementById("status").textContent = statusLine(selected, state);
  document.getElementById("key").hidden = Boolean(state.release);
  document.querySelector("main").replaceChildren((state.release ? releasesView : matrixView)(selected, state));
  document.querySelector("main [aria-current], thead .mine")?.scrollIntoView({ block: "nearest", inline: "center" });
  document.getElementById(focused)?.focus();
}

async function draw() {
  const { failure, cell, ...state } = readState();
  for (const control of form.elements) {
    if (control.value !== (state[control.name] ?? "")) control.value = state[control.name] ?? "";
  }
  // Opening a failure leaves the matrix alone, with its scroll position and focus.
  if (drawn !== address({}, state)) drawMain(state);
  drawn = address({}, state);
  if (!failure) return dialog.close();
  const wanted = location.hash;
  const content = await detailView({ failure, cell });
  if (wanted !== location.hash) return;
  dialog.replaceChildren(element("article", {}, content));
  if (!dialog.open) dialog.showModal();
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  history.replaceState(null, "", address({ [target.name]: target.value }));
  draw();
});
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
dialog.addEventListener("close", () => {
  if (readState().failure) location.hash = address({ failure: null, cell: null });
});
addEventListener("hashchange", draw);
offerChoices();
draw();
