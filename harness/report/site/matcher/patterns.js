// The message of a rule, as something to look for in a log.

const MOST_LETTERS_AMONG_NUMBERS = 4;

class RulePattern {
  constructor(repro, exported) {
    Object.assign(this, exported, { repro });
    const isMeasured = !this.isOtherWording && this.wordings.length > 0;
    this.messages = isMeasured ? this.wordings.map(({ message }) => message) : [this.rule.message];
  }

  hasOptionMisspeltIn(text) {
    const options = allMatches(PYTHON.patterns.OPTION_WITH_HYPHEN, this.rule.message);
    return options.some(([option]) => text.includes(`-${option.replaceAll("-", "_")}`));
  }

  covers(other) {
    if (!this.rule.message || this.isAClass) return false;
    return other.messages.some((message) => contains(message, this.rule.message));
  }

  isMoreGeneralThan(other) {
    if (this.rule.kind === "warns" && other.isOtherWording) return false;
    return this.covers(other) && !other.covers(this);
  }

  *spans(passage) {
    if (!this.pieces.length) return;
    const text = passage.squashed.text;
    const longest = longestOf(this.pieces);
    const index = this.pieces.indexOf(longest);
    for (let at = text.indexOf(longest); at >= 0; at = text.indexOf(longest, at + longest.length)) {
      const start = this.extendBackwards(text, at, index);
      const end = this.extendForwards(text, at + longest.length, index);
      if (start !== null && end !== null) yield passage.squashed.originalSpan(start, end);
    }
  }

  extendBackwards(text, start, index) {
    for (const earlier of range(0, index).reverse()) {
      const [piece, gap] = [this.pieces[earlier], this.gaps[earlier]];
      const found = findLastBetween(text, piece, Math.max(start - gap.longest - piece.length, 0), start);
      if (found < 0 || !accepts(gap, text.slice(found + piece.length, start))) return null;
      start = found;
    }
    return start;
  }

  extendForwards(text, end, index) {
    for (const later of range(index + 1, this.pieces.length)) {
      const [piece, gap] = [this.pieces[later], this.gaps[later - 1]];
      const found = findBetween(text, piece, end, end + gap.longest + piece.length);
      if (found < 0 || !accepts(gap, text.slice(end, found))) return null;
      end = found + piece.length;
    }
    return end;
  }
}

function accepts(gap, filling) {
  return !gap.isNumeric || filling.replace(/\d/g, "").length <= MOST_LETTERS_AMONG_NUMBERS;
}

function oneLine(text) {
  return text.trim().replace(/\s+/g, " ");
}

// As in core/signature.py: `...` stands for anything, and any white space for any other.
function contains(text, pattern) {
  const flat = oneLine(text);
  let position = 0;
  for (const piece of pattern.split("...").map(oneLine)) {
    const found = flat.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return true;
}

const PATTERNS = EXPORTED.repros.flatMap((repro) => repro.patterns.map((pattern) => new RulePattern(repro, pattern)));
const MESSAGE_PATTERNS = PATTERNS.filter(({ isAClass }) => !isAClass);
const CLASS_PATTERNS = PATTERNS.filter(({ isAClass }) => isAClass);
