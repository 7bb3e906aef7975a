// One failure, with the evidence of one cell. Its data is loaded when it is first wanted.
"use strict";

const requested = new Map();

function evidence(id) {
  if (!requested.has(id)) {
    const request = Promise.withResolvers();
    const script = element("script", { src: `evidence/${encodeURIComponent(id)}.js` });
    script.onerror = () => {
      requested.delete(id);
      request.reject(new Error(`evidence/${id}.js could not be loaded. Reload the page, or build the site again.`));
    };
    requested.set(id, request);
    document.head.append(script);
  }
  return requested.get(id).promise;
}

function evidenceLoaded(found) {
  requested.get(found.id).resolve(found);
}

async function detailView({ failure, cell }) {
  const row = TABLE.rows.find(({ id }) => id === failure);
  if (!row) return [detailHead("No such failure"), element("p", {}, `The catalogue has no entry '${failure}'.`)];
  const at = TABLE.columns.findIndex(({ name }) => name === cell);
  try {
    const [found, { setups }] = await Promise.all([evidence(row.id), at < 0 ? {} : evidence("_setups")]);
    const facts = element("p", { class: "quiet" }, element("code", {}, row.id), ` · ${row.area} · ${row.nature}`);
    return [detailHead(row.title), facts, at >= 0 && cellSection(row, at, found, setups), failureSections(row, found)];
  } catch (error) {
    return [detailHead(row.title), element("p", {}, error.message)];
  }
}

function detailHead(title) {
  const close = element("form", { method: "dialog" }, element("button", {}, "Close"));
  return element("header", {}, element("h2", { id: "detail-title" }, prose(title)), close);
}

function cellSection(row, at, found, setups) {
  const column = TABLE.columns[at];
  const state = row.states[row.cells[at]];
  const { text, date, setup, workaround, command } = found.cells[at];
  const { python, cpu, compiler, packages = {} } = setups[setup] ?? {};
  const facts = {
    Measured: state.kind !== "not-run" && date,
    Build: `${column.env} from ${column.source}, ${column.platform}`,
    Python: python ?? column.python,
    Hardware: [cpu, column.gpu ?? "no GPU"].filter(Boolean).join(", "),
    Compiler: compiler,
    Workaround: workaround,
  };
  const listed = Object.entries(facts).filter(([, value]) => value);
  const pins = Object.entries(packages).map((pair) => pair.join(" "));
  return element(
    "section",
    { class: "evidence" },
    element("h3", {}, `${column.version}, ${column.series}`),
    element("p", {}, swatch(state), [KINDS[state.kind][1], state.note].filter(Boolean).join(": ")),
    found.texts[text] && copyable("Output", found.texts[text]),
    element("dl", {}, listed.map(([name, value]) => [element("dt", {}, name), element("dd", {}, value)])),
    pins.length && element("details", {}, element("summary", {}, count(pins.length, "package")), copyable("Packages", pins.join("\n"))),
    copyable("Repeat it", command),
  );
}

function failureSections(row, found) {
  const section = (title, ...content) => element("section", {}, element("h3", {}, title), content);
  const paragraph = (text) => text && element("p", {}, prose(text));
  const list = (items) => element("ul", {}, items.map((item) => element("li", {}, item)));
  const needs = [...found.packages, ...Object.entries(found.env).map((pair) => pair.join("="))];
  const affected = found.affected.length ? found.affected.map(affectedLine) : [row.unmeasured ?? "None of those measured"];
  const errors = row.errors.map((error, number) => {
    const state = row.states.find((each) => each.error === number);
    return element("p", { class: "wording" }, state && swatch(state), element("code", {}, error));
  });
  return [
    errors,
    section("Cause", paragraph(found.cause)),
    section("Affected", affected.map(paragraph)),
    row.timeline.length && section("Timeline", list(row.timeline.map((change) => timelineEntry(change, found)))),
    section("What to do", paragraph(found.advice), paragraph(found.no_workaround)),
    copyable(needs.length ? `repro.py, with ${needs.join(", ")}` : "repro.py", found.script),
    found.workaround && copyable(`workaround.py: ${found.verified}`, found.workaround),
    section("Sources", list(row.sources.map((href) => element("a", { href, rel: "noreferrer" }, href)))),
  ];
}

function affectedLine({ letter, refusal, measured_on, fixed_in, fixed_by }) {
  const start = `${letter ? `${letter}: ` : ""}${refusal ? "not affected, as it is rightly refused: " : ""}`;
  const fix = fixed_by ? ` Fixed ${fixed_in ? "in" : "by"} ${fixed_by}.` : "";
  return `${start}${measured_on}.${fix}`;
}

function timelineEntry(change, { explanations }) {
  const release = element("a", { href: address({ release: change.after, failure: null, cell: null }) }, change.after);
  const explanation = explanations.find(({ before, after }) => before === change.before && after === change.after);
  const error = (change.change !== "fixed" || change.letter) && errorLine(change);
  return [release, " ", element("b", {}, change.change), caveats(change), error, explanation && explanationView(explanation)];
}

function explanationView({ proven, suspects, verdict, caveat, evidence, last_frame, operators, compare }) {
  const names = (edits) => edits.map(({ name, file }) => (name === "<file>" ? file : name)).join(", ");
  const headings = {
    proven: ["Proven: ", element("code", {}, names(proven))],
    native: "In native code",
    "not found": "Cause not found",
  };
  const link = ([label, href]) => [element("a", { href, rel: "noreferrer" }, label), " "];
  const fact = (label, text) => text && element("p", {}, `${label}: `, element("code", {}, text));
  const edits = proven.map((edit) => [copyable(`${edit.file}: ${edit.name}`, edit.diff), Object.entries(edit.links).map(link)]);
  return element(
    "details",
    {},
    element("summary", {}, headings[verdict]),
    element("p", {}, evidence),
    caveat && element("p", {}, caveat),
    edits,
    fact("Last Python frame", last_frame),
    fact("Last operators", operators.join(", ")),
    fact("Only suspected", names(suspects)),
    !proven.length && link(["Compare the releases", compare]),
  );
}

function copyable(title, text) {
  const code = element("pre", { tabindex: 0 }, text);
  const button = element("button", { "aria-live": "polite" }, "Copy");
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(code);
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 2000);
  };
  return element("figure", {}, element("figcaption", {}, element("span", {}, title), button), code);
}
