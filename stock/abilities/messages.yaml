help:
  cast: Cast a spell. In a fight, it aims at your opponent.
  abilities: List your spells and skills, and those still to come.
  practice: Get better at a spell or skill, with a trainer.
  recite: Read a scroll aloud.
  zap: Use a wand.
  brandish: Use a staff.
  class: See the classes, or choose one if you have none.
  people: See the peoples, or choose one if you have none.

other_words.no_abilities: You have no such spell or skill. Type "{send}abilities{/}" for a list.
prompt.mana: "<{hp}/{max_hp}hp {mp}/{max_mp}mp> "

ability:
  no_such: You know nothing of that name. Type "abilities" for a list.
  unknown: You don't know {ability}.
  unlearnt: You must practise {ability} with a trainer first.
  gained: "{bold}You can now use {ability}.{/}"
  opened: "{bold}A trainer can now teach you {ability}.{/}"
  cooling: "{Ability} is ready again in {time}."
  lagging: You need a moment to recover.
  no_magic: Magic does not work here.
  aimless: At whom, or what?
  no_target: You see no such target.
  self_only: That works only on yourself.
  someone_else: That is for helping someone else.
  nobody: There is nobody here for it to reach.
  yourself: yourself
  lacks:
    hp: You are too badly hurt.
    mp: You don't have enough mana.
    mv: You are too tired.
  cost: {hp: "{amount} hp", mp: "{amount} mp", mv: "{amount} mv"}
  needs:
    weapon: You need to wield a weapon.
    slot: You need something in your {name} slot.
    effect: You need to be {name}.
    item: You need {name}.
    surprise: "{Name} is too alert."
  spell:
    plain:
      you: You cast {ability}.
      others: "{Who} casts {ability}."
    aimed:
      you: You cast {ability} on {target}.
      target: "{Who} casts {ability} on you."
      others: "{Who} casts {ability} on {target}."
    fails:
      you: Your {ability} fizzles.
      target: "{Who} fumbles a spell."
      others: "{Who} fumbles a spell."
  skill:
    plain:
      you: You use {ability}.
      others: "{Who} uses {ability}."
    aimed:
      you: You use {ability} on {target}.
      target: "{Who} uses {ability} on you."
      others: "{Who} uses {ability} on {target}."
    fails:
      you: Your {ability} fails.
      target: "{Who} tries {ability} on you, and fails."
      others: "{Who} tries {ability}, and fails."
  harm:
    you: Your {ability} hits {target} for {damage}.
    target: "{red}{Who}'s {ability} hits you for {damage}.{/}"
    others: "{Who}'s {ability} hits {target}."
    self: "{red}You take {damage} from {ability}.{/}"
  saved:
    you: "{Target} resists."
    target: You resist.
    others: "{Target} resists."
  dismissed:
    you: You fade away.
    others: "{Who} fades away."
  created: You now have {item}.
  servants: You can't command any more of those.
  unmoved: You have no such hold on {name}.
  anchored: Something holds this place fast.
  here: "{Name} is right here."
  pickproof: This lock is beyond you.
  picked: The lock clicks open.
  stole: You lift {money}.
  stole_nothing: You find nothing to take.
  identified: "You learn this of {name}:"
  holds: It holds {ability}.
  trail: The trail leads {direction}.
  no_trail: You find no trail.
  list:
    none: You have no spells or skills yet.
    line: "{command}: {notes}"
    skill: "{skill}%"
    cooling: ready in {time}
    unlearnt: "{Ability}: learn it from a trainer"
    later: "{Ability}: at level {level}"
  help:
    usage: "Usage: {command}"
    cost: "Cost: {cost}"
    cooldown: "Cooldown: {time}"
  window:
    title: Abilities
    use: Use
    cooling: not ready
    target: Target

practice:
  you: You practise {ability} with {target}, and reach {skill}%.
  target: "{Who} practises with you."
  others: "{Who} practises with {target}."
  value: Practices left
  paid: You pay {fee}.
  fee: Each practice costs {fee}.
  left: "Practices left: {count}."
  hint: '{Name} can train you. Type "{send}practice{/}".'
  no_trainer: There is no trainer here.
  closed: You can't learn {ability}, or not yet.
  untaught: "{Name} won't teach you {ability}."
  mastered: You have nothing more to learn of {ability}.
  none_left: You have no practices left. Each level brings more.
  window:
    title: Training
    practise: Practise
    nothing: There is nothing for you to learn here.

device:
  scroll:
    you: You recite {item}, which crumbles.
    others: "{Who} recites {item}."
  wand:
    you: You point {item}.
    others: "{Who} points {item}."
  staff:
    you: You strike the ground with {item}.
    others: "{Who} strikes the ground with {item}."
  none: You carry no such scroll, wand or staff.
  cannot: "{Name} holds no magic."
  spent: "{Name} has no charges left."
  charges: "Charges left: {count}."
  inert: Nothing happens.

calling:
  line: "{Name}: {about}"
  offer: "{Name}: {about} ({send}{calling} {name}{/})"
  label: {class: Class, people: People}
  ask: {class: Choose your class., people: Choose your people.}
  joined: {class: "Your class is {name}.", people: "Your people is {name}."}
  next: Type "{send}abilities{/}" to see what you can do.
  already: {class: You already have a class., people: You already belong to a people.}
  no_such: {class: There is no such class. These are all of them., people: There is no such people. These are all of them.}
  missing:
    class: You have no class yet. Type "{send}class{/}" to see them, and "class NAME" to choose.
    people: You have no people yet. Type "{send}people{/}" to see them, and "people NAME" to choose.
