# Dialogs start these quests. Steps are done in order, and each is shown as it comes up.
arrival:
  name: Finding Your Feet
  description: The warden thinks that you should be armed, and then employed.
  steps:
    - {text: "Go west to the market, then north to the chandlery.", visit: town/chandlery}
    - {text: "Type '{send}buy cudgel{/}'.", have: cudgel}
    - text: Type '{send}wield cudgel{/}', then go south, east and north to the inn.
      visit: town/inn
  auto_finish: true
  rewards: {xp: 20}

rats:
  name: Rats in the Cellar
  description: The innkeeper would like his cellar back.
  steps:
    - text: Type '{send}unlock trapdoor{/}', '{send}open trapdoor{/}' and '{send}down{/}'.
      visit: cellars/steps
    - text: Kill three rats. If it is dark, '{send}light lantern{/}'; then '{send}kill rat{/}'.
      kill: rat
      count: 3
    - text: Go back up and '{send}talk innkeeper{/}'. # no goal: his dialog finishes the quest
  rewards: {xp: 60, items: {coin: 20}}

bell:
  name: The Bell's Tongue
  description: Without its tongue, the chapel bell cannot warn the town of floods.
  requires: [rats]
  steps:
    - text: Ask the salter. Go south to the fingerpost in the marsh, then west and north.
      flag: asked_salter # set in dialogs/salter.json
    - text: Take the tongue from the sexton, under the abbey that lies south of the sluice.
      have: tongue
    - text: Bring the tongue to the warden.
      flag: tongue_hung # set in dialogs/warden.json
    - text: Ring the bell. From the square, go west twice, north and up.
      flag: rang_bell # set in commands/ring.lua
  auto_finish: true
  rewards: {xp: 150, items: {coin: 40, medal: 1}}
