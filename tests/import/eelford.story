# Played on the import of area/.
Ann: look notice
Ann sees: | mill
Ann: look north
Ann sees: The mill leans over the water.
Ann: look reeve
Ann sees: a billhook
Ann: get key
Ann: north
Ann sees: café {red} closed
Ann: list
Ann sees: 15
Ann: buy oatcake
Ann: eat cake
Ann sees: no room
wait 6m
Ann: eat cake
Ann sees: You eat
Ann: open hatch
Ann sees: locked
Ann: unlock hatch
Ann: open hatch
Ann: down
Ann sees: The Wheel Pit
Ann: open chest
Ann: get all from chest
Ann sees: 12 gold coins
Ann: kill eel
wait 20s
Ann: kill eel
wait 20s
Ann: look
Ann does not see: An eel lies
wait 11m
Ann: look
Ann sees: An eel lies in a puddle.
Ann: open up
Ann sees: locked
Ann: open chest
Ann: look in chest
Ann sees: a cordial
