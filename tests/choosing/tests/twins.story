Ann: wear cap
Ann: drop cap
Ann sees: You drop a cap
Ann: empty mug
Ann: items
Ann sees: a mug (empty)
Ann: drink mug
Ann sees: You drink water
Ann: drink empty mug
Ann sees: The mug is empty
Ann: open door
Ann sees: You open the shed door
Ann: open door
Ann sees: You open the gate
Ann: close door west
Ann sees: You close the gate
Ann: close east door
Ann sees: You close the shed door
Ann: get nut
Ann: put nut in 2.sack
Ann: get nut from sack
Ann sees: You take a hazel nut
