### The recap of an evening.

recap-afterwards = Afterwards
recap-at-first = At first
recap-by-character = The characters
recap-by-scene = What happened
recap-checks-passed = Checks passed at the first throw: { $passed } of { $all }.
recap-close-warning = The dice of this evening can then be checked by everyone, and a new evening begins. It cannot be undone.
recap-download-the-log = Download the log
recap-download-the-recap = Download the recap
recap-download-to-share = Download a copy to share
recap-download-with-secrets = Download with secrets
recap-earlier = The evening before
recap-ended-with = At the end: { $list }.
recap-faced =
    { $count ->
        [one] { $names } faces { $horror }.
       *[other] { $names } face { $horror }.
    }
recap-file-with-secrets = with-secrets
recap-harm = Health lost: { $list }.
recap-later = The evening after
recap-nothing-happened = Nothing grave has happened.
recap-rounds =
    { $count ->
        [one] The fight takes 1 round.
       *[other] The fight takes { $count } rounds.
    }
recap-the-evening-of = The evening of { $date }
recap-track-summary = { $track }: from { $start } to { $end }, { $peak } at most.
recap-went-through = Went through: { $list }.
