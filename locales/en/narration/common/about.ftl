## Conditions

about-condition-dead = They cannot act, roll or be healed. Only the GM can bring them back.
about-condition-fright-stunned = They cannot act, but can be frightened again. It ends when its time is up or a repeated Will or HT roll succeeds, as the fright's result says.
about-condition-fright-fainted = They are helpless and cannot act. It ends when its time is up or a repeated Will or HT roll succeeds, as the fright's result says.
about-condition-fright-sick = They feel sick from the fright. The table plays this; the server changes no roll. It ends when its time is up or a repeated Will or HT roll succeeds, as the fright's result says.
about-condition-fright-panicked = They act out of panic, as the fright's result describes. The table plays this; the server changes no roll. It ends when its time is up or a repeated Will or HT roll succeeds, as the fright's result says.
about-condition-fright-entranced = They cannot take their attention off what they saw. The table plays this; the server changes no roll. It ends when its time is up or a repeated Will or HT roll succeeds, as the fright's result says.

## Options

about-option-keep = The roll stays as it is. This costs nothing.
about-option-accept = The result that was rolled takes effect, with all its conditions and losses.
about-option-roll-again = The result is set aside, and the table of results is rolled again with the same margin. This costs nothing.
about-option-name = Type a name for the lasting trait that the fright leaves. It goes on the sheet and lowers the point total.
about-option-unnamed = The lasting trait goes on the sheet with no name and lowers the point total. The GM can name it later.
about-option-nobody-else = Nobody else is added.

## Items

about-item-first-aid = It is used for first aid.
