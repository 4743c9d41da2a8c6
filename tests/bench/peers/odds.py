"""Prints the seconds that icepool takes for 20 exploding dice, each followed through six explosions, and their mean."""

import sys
import time

import icepool

TIMES = 10


def successes(total):
    """In Phase Six: one at 5, and one more at 11, 17 and so on."""
    return 0 if total < 5 else 1 + (total - 5) // 6


spent = 0.0
for _ in range(TIMES):
    # A die remembers its sums, so each round needs a new one.
    die = icepool.Die(range(1, 7))
    start = time.perf_counter()
    die = die.explode(depth=6)
    result = 20 @ (die.map(successes) if sys.argv[1] == "successes" else die)
    spent += time.perf_counter() - start
print(spent / TIMES, float(result.mean()))
