### The recap of an evening.

recap-checks-passed = Checks passed at the first throw: { $passed } of { $all }.
recap-close-warning = The dice of this evening can then be checked by everyone, and a new evening begins. It cannot be undone.
recap-download-the-log = Download the log
recap-download-the-recap = Download the recap
recap-the-evening = The evening
recap-track-summary = { $track }: from { $start } to { $end }, { $peak } at most.
