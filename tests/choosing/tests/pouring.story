Ann: pour mug out
Ann: pour out mug
Ann: items
Ann sees: (empty)
Ann: drink mug
Ann sees: The mug is empty
