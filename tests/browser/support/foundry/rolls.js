// How Foundry reads a Roll's JSON.

function check(holds, what) {
  if (!holds) throw new Error(`Foundry would not load this roll: ${what}`);
}

const PART = String.raw`(\d+d(\d+|f|c)|\d+(\.\d+)?)(\[[a-z0-9]+\])?`;
const SHOWS = { Die: (faces) => [1, faces], FateDie: () => [-1, 1], Coin: () => [0, 1] };

function termTotal(term) {
  if (term.class === 'NumericTerm') return term.number;
  const [least, most] = SHOWS[term.class](term.faces);
  check(term.number <= 999, 'too many dice');
  for (const result of term.results) {
    check(typeof result.active === 'boolean' && !Object.values(result).includes(null), 'an unset key');
    check(result.result >= least && result.result <= most, `no real face: ${result.result}`);
  }
  return term.results.filter(({ active }) => active).reduce((sum, { count, result }) => sum + (count ?? result), 0);
}

/** What the terms add up to. It throws for a roll that Foundry would drop or show twice. */
export function totalOf(roll) {
  check(roll.class === 'Roll' && roll.evaluated && roll.dice.length === 0, 'its head');
  check(new RegExp(`^${PART}( [+-] ${PART})*$`).test(roll.formula), roll.formula);
  check(
    roll.terms.length === roll.formula.split(' ').length && roll.terms.every((term) => term.evaluated),
    'its terms',
  );
  let total = termTotal(roll.terms[0]);
  for (let index = 1; index < roll.terms.length; index += 2) {
    total += { '+': 1, '-': -1 }[roll.terms[index].operator] * termTotal(roll.terms[index + 1]);
  }
  return total;
}
