# The reasons that only this game gives.

NO_WILL = { $name } has no Will. The GM gives one with “{ verb-horror-set-will }”.
