// Which rows and columns a state selects.
"use strict";

const CLOSE_ENOUGH = 0.7;
const FEWEST_WORDS = 3;

// Numbers are left out: nobody's tensors have the sizes of the repro's.
function words(text) {
  return [...new Set(text.toLowerCase().match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? [])];
}

for (const row of TABLE.rows) {
  row.text = [row.id, row.title, ...row.errors].join(" ").toLowerCase();
  row.errorWords = row.errors.map(words).filter((each) => each.length >= FEWEST_WORDS);
}

function closeness(row, query, asked) {
  const share = (all, has) => all.filter(has).length / all.length;
  const quoted = row.errorWords.map((error) => share(error, (word) => asked.has(word)));
  return Math.max(share(query, (word) => row.text.includes(word)), ...quoted);
}

function search(rows, text) {
  const query = words(text.slice(-5000));
  if (!query.length) return { rows: rows.filter((row) => row.text.includes(text.trim().toLowerCase())) };
  const exact = rows.filter((row) => query.every((word) => row.text.includes(word)));
  if (exact.length || query.length < FEWEST_WORDS) return { rows: exact };
  const asked = new Set(query);
  const close = rows.map((row) => [closeness(row, query, asked), row]).filter(([score]) => score >= CLOSE_ENOUGH);
  return { rows: close.sort(([one], [other]) => other - one).map(([, row]) => row), loose: true };
}

function selection({ q = "", area, nature, kind, build, version }) {
  const columns = [...TABLE.columns.keys()].filter((at) => !build || TABLE.columns[at].series === build);
  const mine = columns.filter((at) => !version || TABLE.columns[at].version === version);
  const fails = (state) => state.affected && (!kind || state.kind === kind);
  const affects = (row) =>
    build || version ? mine.some((at) => fails(row.states[row.cells[at]])) : !kind || row.kinds.includes(kind);
  const wanted = (row) => (!area || row.area === area) && (!nature || row.nature === nature) && affects(row);
  return { columns, measured: mine.length > 0, ...search(TABLE.rows.filter(wanted), q) };
}
