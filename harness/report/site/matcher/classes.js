// Recognises an error by its class alone, where a repro lists that class and no rule has the message.

function* findByClass(marks, recognised) {
  const isError = (number) => marks.all[number].kind === "error";
  const chains = range(0, marks.all.length)
    .filter(isError)
    .map((number) => marks.chain(number));
  for (const chain of firstOfEach(chains, ({ start }) => start)) {
    const numbers = range(chain.start, chain.stop);
    if (numbers.some((number) => recognised.has(number))) continue;
    const errors = numbers.filter(isError).map((number) => marks.all[number]);
    const { end } = errors.at(-1);
    for (const pattern of CLASS_PATTERNS) {
      const isNamed = ({ text }) => `.${text}`.endsWith(`.${pattern.rule.message}`);
      if (errors.some(isNamed)) yield { pattern, span: { start: end, end } };
    }
  }
}
