# The stock rules: company, quests and talk.
group:
  invites: You invite {who} to your group.
  invited: "{Who} invites you to a group. To join, type: group {who}"
  joined: You join {who}'s group.
  joins: "{Who} joins the group."
  left: You are no longer in the group.
  leaves: "{Who} leaves the group."
  none: You aren't in a group.
  players_only: You can only group with other players.
  taken: "{Who} is already in a group."
  not_leader: Only the group's leader can do that.
  no_member: Nobody of that name is in your group.
  full: The group is full.
  heading: "{Who}'s group:"
  line: "  {who}: {hp}/{max_hp} hp, {room}"
  offline: offline
gtell:
  you: You tell the group, "{text}"
  others: '{Who} tells the group, "{text}"'
follow:
  you: You start following {target}.
  target: "{Who} starts following you."
  others: "{Who} starts following {target}."
  along: You follow {target} {direction}.
  already: You are already following {name}.
  crowded: "{Name} has too many followers."
unfollow:
  you: You stop following {target}.
  target: "{Who} stops following you."
  nobody: You aren't following anyone.
  no_follower: Nobody of that name is following you.
quest:
  started: "{bold}New quest: {quest}{/}"
  next: "{quest}: {step}"
  counted: "{quest}: {done} of {count}."
  ready: "{quest}: all that was asked is done."
  finished: "{bold}Quest complete: {quest}{/}"
  hand_over: You hand over {item}.
  reward: You receive {item}.
  edited: "{quest} has changed."
  abandoned: You give up {quest}.
  unknown: There is no quest "{quest}".
  already: You have already begun {quest}.
  was_done: You have already finished {quest}.
  too_soon: You aren't ready for {quest}.
  inactive: You aren't on the quest {quest}.
  unfinished: There is more to do for {quest}.
  empty_handed: You don't have what you were asked to bring.
quest_log:
  none: You have no quests.
  active: "{bold}{quest}{/}"
  description: "  {text}"
  step_done: "  Done: {text}"
  step: "  To do: {text}"
  step_counted: "  To do: {text} ({done}/{count})"
  done: "Finished: {list}"
  which: Name one of the quests that you are on.
socials:
  list: "Socials: {list}"
  needs_target: Whom?
channel:
  line: "[{channel}] {Who}: {text}"
  "on": The {channel} channel is on.
  "off": The {channel} channel is off.
reply.nobody: Nobody has told you anything.
ignore:
  done: You are ignoring {who}.
  undone: You are no longer ignoring {who}.
  list: "You are ignoring: {list}"
  none: You aren't ignoring anyone.
  absent: You aren't ignoring anyone of that name.
  unknown: There is no player of that name.
  cannot: You can't ignore {who}.
  too_many: You can't ignore more than {count} players.
  refused: "{Who} is ignoring you."
alias:
  line: "{word} stands for: {line}"
  removed: "{word} is no longer an alias."
  none: You have no aliases.
  unknown: You have no such alias.
  reserved: That word can't be an alias.
  too_long: An alias is a short word for up to {count} commands, in {size} bytes.
  too_many: You can't have more than {count} aliases.
topics:
  list: "Help topics: {list}"
  none: There are no help topics.
  no_news: There is no news.
feedback:
  thanks: Thank you. The builders will see it.
  line: "#{number} {kind} from {who} in {room}, {date}: {text}"
  more: and {count} more.
  none: There are no open reports.
  unknown: No open report has that number.
  closed: Report {number} is closed.
  too_long: Please keep it under {size} bytes.
  too_many: Too many reports are waiting. Please try again once the builders have caught up.
