version: v2
lint:
  use:
    - STANDARD
    - COMMENTS
# The strictest set. It also keeps JSON names, and the files that generated code is named after.
breaking:
  use:
    - FILE
