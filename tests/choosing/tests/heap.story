# The one full mug is found behind thousands of empty ones, within the budget.
Ann is a builder
Ann: empty mug; empty mug
Ann: spawnitem 5000 dry_mug
Ann: drink mug
Ann sees: The mug is empty
Ann: spawnitem mug
Ann: drink mug
Ann sees: You drink water
