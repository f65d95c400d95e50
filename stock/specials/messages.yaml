help:
  identify: Have a shopkeeper tell you all about a ware.
  quest: Ask a questmaster for work, join a quest, or leave it.
  page: Read this page about the game.
  motd: Read the message of the day again.
  rent: Ask an innkeeper about rent.

keeper:
  tells: "{Who} tells you, '{text}'"
  unseen: I deal only with those I can see.
  alignment: I don't like the look of you. Out!
  class: I have no dealings with your trade.
  temper_0: "{Who} sneers at {target}'s thin purse."
  temper_1: "{Who} shrugs, and blows a smoke ring."
  quest_points: That costs {count} quest points, which you don't have.
  points_spent: It costs you {count} quest points.

questmaster:
  usage: "Try: quest list, quest join NUMBER, quest leave or quest progress"
  none: Nobody here gives out quests.
  which: Give the number of one from quest list.
  heading: "{Who} has these quests:"
  line: "  {number}. {quest}: {step}"
  line_done: "  {number}. {quest} (done)"
  busy: You are on a quest already.
  idle: You are not on a quest.
  too_late: That quest is for those of lower levels.
  needs: For that quest you need {item}.
  points: You earn {count} quest points.
  penalty: You lose {count} quest points.
  expired: Your time for the quest has run out.
  time: "Hours left: {count}"
  total: "Quest points: {count}"

special:
  hands: bare hands
  no_rent: "{Who} tells you, 'No rent is needed. Quit wherever you like, and all you carry is kept.'"
  rescue: "{Who} leaps between {target} and the danger!"
