// For each release, what it broke and what it fixed. The lists and their counts are those of `torch-repro diff`.
"use strict";

const RELEASE_GROUPS = { broken: "Broke", fixed: "Fixed", changed: "Fails differently" };
const GROUP_OF_CHANGE = { introduced: "broken", returned: "broken", fixed: "fixed", changed: "changed", reworded: "changed" };

function releasesView({ rows }, state) {
  const shown = new Map(rows.map((row) => [row.id, row]));
  const newestFirst = TABLE.releases.toReversed();
  const chosen = TABLE.releases.includes(state.release) ? state.release : newestFirst[0];
  const links = newestFirst.map((release) => {
    const [broke, fixed] = ["broken", "fixed"].map((group) => entriesOf(release, group, shown).length);
    const summary = [broke && `${broke} broke`, fixed && `${fixed} fixed`].filter(Boolean).join(", ");
    const attributes = { href: address({ release }, state), id: `release-${release}`, "aria-current": release === chosen };
    return element("a", attributes, element("b", {}, release), element("span", { class: "quiet" }, summary));
  });
  const list = element("nav", { "aria-label": "Releases" }, links);
  return element("div", { class: "releases" }, list, releaseSection(chosen, shown, state));
}

function entriesOf(release, group, shown) {
  const entries = (TABLE.steps[release]?.[group] ?? []).filter(({ id }) => shown.has(id));
  const silentFirst = ({ error }) => !error.startsWith("wrong result");
  return entries.sort((one, other) => silentFirst(one) - silentFirst(other));
}

// Those of other builds, and those that follow a release on which the script did not run.
function furtherChanges(release, shown) {
  const changes = [...shown.values()].flatMap(({ id, timeline }) => timeline.map((change) => ({ id, ...change })));
  const isListed = ({ id, change }) => TABLE.steps[release]?.[GROUP_OF_CHANGE[change]].some((entry) => entry.id === id);
  return changes.filter((change) => change.after === release && !isListed(change));
}

function releaseSection(release, shown, state) {
  const item = (entry) => {
    const link = element("a", { href: address({ failure: entry.id, cell: null }, state) }, prose(shown.get(entry.id).title));
    return element("li", {}, link, entry.change && [": ", entry.change, caveats(entry)], errorLine(entry));
  };
  const list = (entries) => element("ul", {}, entries.map(item));
  const groups = Object.entries(RELEASE_GROUPS).map(([group, title]) => {
    const entries = entriesOf(release, group, shown);
    return entries.length && [element("h3", {}, `${title} (${entries.length})`), list(entries)];
  });
  const unknown = entriesOf(release, "unknown", shown);
  const further = furtherChanges(release, shown);
  return element(
    "section",
    {},
    element("h2", {}, `torch ${release}`),
    element("p", { class: "quiet" }, comparisonLine(release, groups.some(Boolean))),
    groups,
    further.length && [element("h3", {}, "Seen in other builds, or across a gap"), list(further)],
    unknown.length && element("details", {}, element("summary", {}, `Could not be compared (${unknown.length})`), list(unknown)),
  );
}

function comparisonLine(release, hasChanges) {
  const step = TABLE.steps[release];
  const measured = TABLE.columns.some(({ version }) => version === release);
  if (!step) return measured ? "No older release was measured in the same build." : "This release was not measured.";
  const skipped = TABLE.releases.slice(TABLE.releases.indexOf(step.before) + 1, TABLE.releases.indexOf(release));
  const sentences = [
    `Compared with ${step.before}: ${step.builds}.`,
    skipped.length && `${skipped.join(", ")} did not run there, so a change may be older than this release.`,
    !hasChanges && "None of these failures was seen to change.",
  ];
  return sentences.filter(Boolean).join(" ");
}
