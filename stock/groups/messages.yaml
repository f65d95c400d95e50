help:
  group: Invite a player to share your kills, accept an invitation, or list your group.
  ungroup: Leave your group or, as its leader, expel someone.
  gtell: Talk to your group.
  split: Share money equally with those of your group who are here.
  follow: Go wherever someone goes.
  unfollow: Stop following.
  lose: Stop someone from following you.

group:
  invites: You invite {who} to your group.
  invited: "{Who} invites you to a group. To join, type: {send}group {who}{/}"
  joined: You join {who}'s group.
  joins: "{Who} joins the group."
  left: You are no longer in the group.
  leaves: "{Who} leaves the group."
  none: You aren't in a group.
  players_only: You can only group with other players.
  taken: "{Who} is already in a group."
  ask_leader: "{Who} is already in a group. Its leader, {leader}, can invite you."
  not_leader: Only the group's leader can do that.
  no_followers: Nobody who follows you here is left to invite.
  no_member: Nobody of that name is in your group.
  at_odds: "{Who} and someone in the group are not on speaking terms."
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
  left_behind: You are left behind.
  already: You are already following {name}.
  crowded: "{Name} has too many followers."
unfollow:
  you: You stop following {target}.
  target: "{Who} stops following you."
  nobody: You aren't following anyone.
  no_follower: Nobody of that name is following you.
split:
  you: "You split {total}: {share} each."
  alone: Nobody in your group is here to share with.
  too_much: You don't have that much.
  too_little: That is too little to go round.
