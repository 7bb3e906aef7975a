// Recognises messages that were cut off: all that is left of one is part of a measured message.

const lettersOf = (text) => squash(text).replace(/\d/g, "");
const lettersOfMessages = remembered((pattern) => pattern.messages.map(lettersOf));

function findFragments(marks, recognised) {
  const occurrences = [];
  marks.all.forEach((mark, number) => {
    if (isLabel(mark) && !recognised.has(number))
      occurrences.push(...fragmentsInLine(marks, number, mark.end, mark.text));
  });
  const { text } = marks.passage;
  if (!recognised.has(NO_MARK))
    occurrences.push(...fragmentsInLine(marks, NO_MARK, text.length - text.trimStart().length, ""));
  return occurrences;
}

function fragmentsInLine(marks, number, start, typeName) {
  const { passage } = marks;
  const messageEnd = marks.textEnd(number);
  const end = Math.min(passage.lineEnd(start), messageEnd);
  const line = passage.between(start, end).trim();
  if (line.endsWith(":") && passage.between(end, messageEnd).trim()) return [];
  const fits = (pattern) =>
    !pattern.hasOptionMisspeltIn(line) &&
    !hasAllItsWords(pattern, line) &&
    hasItsSizes(pattern, line) &&
    mayBeCutFrom(pattern, line);
  return patternsWith(lettersOf(line), typeName)
    .filter(fits)
    .map((pattern) => ({ pattern, span: { start, end } }));
}

function patternsWith(fragment, typeName) {
  const { SHORTEST_AFTER_ITS_TYPE, OTHER_LIBRARY, MOST_REPROS } = PYTHON.fragments;
  if (fragment.length < SHORTEST_AFTER_ITS_TYPE || OTHER_LIBRARY.test(typeName)) return [];
  const byRepro = new Map();
  for (const pattern of PATTERNS) {
    if (pattern.isGeneric || pattern.isOtherWording) continue;
    const hasIt = (message) => isPartOf(message, pattern, fragment, typeName) && isTelling(message, pattern, fragment);
    if (lettersOfMessages(pattern).some(hasIt)) byRepro.set(pattern.repro, pattern);
  }
  return byRepro.size > MOST_REPROS ? [] : [...byRepro.values()];
}

function isPartOf(message, pattern, fragment, typeName) {
  const isLong = fragment.length >= PYTHON.fragments.SHORTEST_FRAGMENT;
  if (!typeName) return isLong && message.includes(fragment);
  return message.startsWith(fragment) && (isLong || typeName.endsWith(pattern.rule.type));
}

function isTelling(message, pattern, fragment) {
  const start = message.indexOf(fragment);
  const end = start + fragment.length;
  const pieces = pattern.pieces.map(lettersOf);
  let covered = 0;
  let pieceEnd = 0;
  for (const piece of pieces) {
    const pieceStart = message.indexOf(piece, pieceEnd);
    pieceEnd = pieceStart + piece.length;
    covered += Math.max(Math.min(end, pieceEnd) - Math.max(start, pieceStart), 0);
  }
  return covered >= Math.min(PYTHON.fragments.SHORTEST_AFTER_ITS_TYPE, pieces.join("").length);
}

function hasAllItsWords(pattern, line) {
  return pattern.pieces.every((piece) => squash(line).includes(piece));
}

function mayBeCutFrom(pattern, line) {
  const { WHOLE_LAST_WORD, DOTTED_WORD } = PYTHON.fragments;
  if (!WHOLE_LAST_WORD.test(line)) return true;
  const wordsOf = (text) => allMatches(DOTTED_WORD, text).map(([word]) => lettersOf(word));
  const lastWord = wordsOf(line).at(-1);
  return !lastWord || wordsOf(pattern.messages.join(" ")).includes(lastWord);
}

function hasItsSizes(pattern, line) {
  return !pattern.isBugWithSizeError || pattern.wordings.some(({ message }) => squash(message).includes(squash(line)));
}
