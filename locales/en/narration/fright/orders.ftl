### The names of the kinds of prompt and of their answers, for standing orders.

orders-for-fright = Whether the result of a fright fits
orders-for-trait = Naming the trait that a fright leaves
