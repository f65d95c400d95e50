help:
  trade: Swap things with another player, once you both accept. By itself, it shows the trade again.
  offer: Put something on your side of a trade.

trade:
  title: Trade with {who}
  invites: "{Who} wants to trade. Type {send}trade {who}{/} to begin."
  joins: "{Who} is ready to trade."
  waiting: Waiting for {who} to join.
  mine: You give
  theirs: "{Who} gives"
  nothing: nothing
  holding: "{item}, holding {contents}"
  item: Item
  offer: Offer
  choose: (choose)
  choose_first: Choose what to offer.
  failed: The swap could not be made. Change an offer, or make room, and accept again.
  cannot_give: "The trade failed, because you could not give {other} {item}."
  cannot_take: "The trade failed, because you could not take {item} from {who}."
  take_back: Take back
  accept: Accept
  withdraw: Withdraw
  how_to_accept: Look the trade over, and then choose Accept.
  accepted: You have accepted.
  other_accepted: "{Who} has accepted."
  offers: "{Who} offers {item}. Type {send}trade{/} to look."
  takes_back: "{Who} takes back {item}."
  revised: "{bold}{Who}'s offer has changed.{/} It is now {item}."
  own_revised: Your offer is now {item}.
  held: The offer has just changed. Look it over, and accept in a moment.
  withdraws: "{Who} no longer accepts."
  done: The trade is done.
  off: Your trade with {who} is off.
  whom: Trade with whom? Name another player who is here.
  none: You are not trading with anyone.
  too_many: You cannot offer that much at once.
  changed: The offer has changed.
