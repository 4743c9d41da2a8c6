### Dice, odds and the ways to roll.

dice-average = { $mean } on average
dice-chance-to-panic = { $chance } to panic
dice-chance-to-succeed = { $chance } to succeed
# $count is the number as it is shown, perhaps with a sign. $size is its absolute value.
dice-count =
    { $size ->
        [one] { $count } die
       *[other] { $count } dice
    }
dice-critical = critical { $count }
dice-die-name = d{ $sides }
dice-enter = Enter
dice-expected-successes = ≈ { $mean } successes
dice-faces-hint = Send what you have: if more dice are needed, you are told which.
dice-faces-invalid = Type the faces as numbers, such as 6 2 5.
dice-faces-label = Faces, in the order of the pool
dice-failure = Failure
dice-formula = Talk or formula
dice-formula-example = Talk, 2d6+1 or /check
dice-let-the-table-roll = Let the table roll
dice-minimum = minimum { $count }
dice-my-own-dice = My own dice
dice-opposed =
    { $count ->
        [one] 1 success before the opposing roll
       *[other] { $count } successes before the opposing roll
    }
dice-panic-after-option = panic { $chance }
dice-roll-openly = Roll openly
dice-roll-your-dice = Roll your dice
dice-secret-notice = Secret dice. { $who }.
dice-success = Success
dice-successes =
    { $count ->
        [0] No success
        [one] 1 success
       *[other] { $count } successes
    }
dice-visibility-blind = Blind: only the GM
dice-visibility-gm = Only the GM and I
dice-visibility-public = Everyone sees my dice
dice-visibility-self = Only I
dice-who-sees-my-dice = Who sees my dice
