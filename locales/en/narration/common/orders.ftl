### The names of the kinds of prompt and of their answers, for standing orders.

option-ask = Ask me every time
option-default = The usual answer
orders-for-spend = Changing a roll that has failed
orders-for-rule = Whether a rule that asks you applies
orders-for-prey = Whom a monster attacks by its table
orders-for-near = Who is near enough for an effect
orders-for-fright = Whether the result of a fright fits
orders-for-trait = Naming the trait that a fright leaves
about-option-ask = You are asked each time that the question comes up.
about-option-default = You are not asked. The server takes the answer that it marks as the usual one.
