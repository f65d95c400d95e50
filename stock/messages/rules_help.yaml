# What `help` says of the stock rules' commands.
help:
  open: Open a door or a container.
  close: Close a door or a container.
  lock: Lock a door or a container whose key you carry.
  unlock: Unlock a door or a container whose key you carry.
  put: Put something in a container.
  get_from: Take something out of a container.
  look_in: See what a container holds.
  loot: Take everything from a corpse.
  light: Light a lamp or a torch.
  extinguish: Put out a light, and save its fuel.
  read: Look at something written.
  wear: Put on armour or clothing.
  wield: Take up a weapon, or hold something.
  remove: Stop wearing or wielding something.
  equipment: See what you are wearing and wielding.
  eat: Eat something that you carry.
  drink: Drink a potion, or from a bottle or a fountain.
  fill: Fill a bottle at a fountain.
  empty: Pour away what is in a bottle.
  effects: See what is affecting you, and for how long.
  kill: Start a fight. It goes on until someone dies or flees.
  flee: Try to escape from a fight, by any exit.
  consider: Judge how a fight would go.
  assist: Join someone's fight, or your group's.
  score: See your level, health and skills.
  group: Invite a player to share your kills, accept an invitation, or list your group.
  ungroup: Leave your group or, as its leader, expel someone.
  gtell: Talk to your group.
  follow: Go wherever someone goes.
  unfollow: Stop following.
  lose: Stop someone from following you.
  list: See what a shop sells.
  buy: Buy from a shop.
  sell: Sell to a shop.
  value: Ask what a shop would pay.
  quests: See your quests, and what to do next.
  quests_abandon: Give up a quest.
  socials: List gestures such as smile and bow.
  social: Make a gesture, alone or at someone.
  channels: List the channels, and whether you hear them.
  channel: Talk on this channel, or turn it on or off.
  reply: Answer the last player who told you something.
  ignore: Stop hearing a player, or list those whom you ignore.
  unignore: Hear a player again.
  alias: Make a word stand for commands. Part them with ; and write $* for what follows the word.
  unalias: Forget an alias.
  topics: List the subjects that help knows, besides commands.
  news: Read the news again.
  bug: Tell the builders of something that is broken.
  typo: Tell the builders of a slip in the text here.
  idea: Suggest something to the builders.
  reports: List the bugs, typos and ideas that players have sent.
  reports_done: Close a report.
