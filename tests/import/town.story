# Played on the import of town/.
rolls are lowest
Ann connects
Ann sees: Mind the rats.
Bob is an admin
Bob connects
Bob: eval world.find("player", "Ann"):set("power", 50)
Bob: eval world.find("player", "Ann"):set("accuracy", 50)

# Its own texts
Ann: preen
Bob sees: Ann smooths his hair.
Ann: preen bob
Ann sees: You tidy Bob up.
Ann: preen ann
Bob sees: Ann tidies himself.
Ann: preen nobody
Ann sees: There is nobody to tidy.
Ann: ignore
Ann does not see: You look away.
Ann: help giant v
Ann sees: They bite.
Ann: help sewer r
Ann sees: They bite.
Ann: help secrets
Ann does not see: The panel opens.
Bob: help secrets
Bob sees: The panel opens.
Ann: news
Ann sees: The forge has a new roof.
Ann: credits
Ann sees: Built by the townsfolk.

# A door that is hidden on one side
Ann: exits
Ann does not see: West
Ann: open panel
Ann: scan west
Ann sees: There is no way in that direction.
Ann: west
Ann: exits
Ann sees: East
Ann: east

# Shops
Ann: up
Ann: list
Ann sees: 300 gold coins
Ann: down
Ann: north
Ann: identify sword
Ann sees: Damage: 1
Ann: identify anvil
Ann sees: I never stocked that.
Ann: buy 1
Ann sees: The smith tells you, 'That comes to 10 coins.'
Ann: buy crown
Ann sees: Come back richer.
Ann: buy anvil
Ann sees: I never stocked that.
Ann: sell anvil
Ann sees: You have none.
Ann: get club
Ann: sell club
Ann sees: Not my line.
Ann: sell sword
Ann sees: Here are 5 coins.
Ann: buy medal
Ann sees: That costs 5 quest points
Ann: south
Ann: south
Ann: list
Ann sees: I have no dealings with your trade.
Ann: north

# An inn, and quests
Ann: east
Ann: rent
Ann sees: No rent is needed.
Ann: deposit 10
Ann: balance
Ann sees: 10 gold coins
Ann: look board
Ann sees: bulletin board
Ann: check
Ann sees: no letters
Ann: practice kick
Ann sees: kick
Ann: quest list
Ann sees: 1. Vermin: Kill a rat.
Ann: quest join 2
Ann does not see: The rat had a relic.
Ann: quest join 1
Ann sees: The midden is overrun.
Ann: quest join 3
Ann sees: You are on a quest already.
Ann: west
Ann: south
rolls are middle
Bob: eval world.find("player", "Ann"):set({"abilities", "kick"}, 100)
Bob: eval world.find("player", "Ann"):set("level", 2)
Ann: kick rat
Ann sees: You boot the rat.
Ann does not see: Your kick
Ann does not see: lash out
wait until Ann sees: You flatten the rat.
Ann sees: You earn 7 quest points.
Ann sees: The rat had a relic.
Ann: get relic from corpse
Ann: north
Ann: east
Ann: give relic to warden
Ann sees: So that is where it went.
Bob: eval world.find("player", "Ann"):match("warden", world.find("player", "Ann").room.characters)[1]:get("accepts_gifts") == nil
Bob sees: true
Ann: quest join 3
wait 80s
Ann sees: Your time for the quest has run out.
Ann: quest join 3
Ann: west
Ann: down
Ann sees: Quick enough.
Ann: up
Ann: east
Ann: quest join 4
Ann: quest leave
Ann sees: You lose 2 quest points.
Ann: quest join 4
Ann: west
Ann: down
Ann: kill ghoul
wait until Ann sees: All is quiet.
Ann: quest
Ann sees: Quest points: 8

# It is 8:00 at the start, and an hour is 75 seconds. The crypt's reset waits for Ann to go.
wait 5m
Bob: goto forge_3002
Bob: list
Bob sees: no business until
Bob: goto square_3001
wait until Bob sees: Hard at work
Ann: look
Ann does not see: The ghoul is here.
Ann: up
wait 15s
Ann: down
Ann sees: The ghoul is here.
Ann: look ghoul
Ann sees: a sword

# Each reset adds a rat, up to three, but there is only ever one relic.
restart
wait 20m
Bob: eval world.count(world.find("character template", "rat_3050")) .. " rats"
Bob sees: 3 rats
Bob: eval world.count(world.find("item template", "relic_3003")) .. " relic"
Bob sees: 1 relic
Bob: goto inn_3003
Bob: offer
Bob sees: No rent is needed.
