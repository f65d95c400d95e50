help:
  list: See what a shop sells.
  buy: "Buy from a shop, by name or by number, as in buy #2."
  sell: Sell to a shop.
  value: Ask what a shop would pay.
  shop: Open the window of the shop that you are in, or of one keeper.

shop:
  none: There is no shop here.
  bare: "{Name} has nothing for sale."
  heading: "{Who} sells:"
  numbered: "  #{number}{line}"
  line: "  {item}: {price}"
  line_counted: "  {item}: {price} ({count} left)"
  more: "  and {count} more. Try: list WORD"
  used: (used)
  emptied: (empty)
  holding: (holding {list})
  unlisted: Nobody here sells that.
  too_many: That is too much for one deal.
buy:
  you: You buy {item} for {price}.
  others: "{Who} buys {item}."
  all: Say which you want, and how many.
  unknown: "{Name} doesn't sell that."
  too_few: "{Name} doesn't have that many."
  too_dear: You can't afford {price}.
sell:
  you: You sell {item} for {price}.
  others: "{Who} sells {item}."
  offer: "{Who} would pay {price} for {item}."
  unwanted: "{Who} doesn't want {item}."
  no_room: "{Name} has no room for more."
  too_dear: "{Name} can't afford that."
shop_window:
  buy: Buy
  sell: Sell
  buy_several: Buy {count}
  sell_several: Sell {count}
  total: Total
  buying: For sale
  selling: Your goods
  left: "{item} ({count})"
  buy_tip: Buy {item} for {price}
  sell_tip: Sell {item} for {price}
  bare: There is nothing for sale.
  unwanted: You have nothing that is wanted here.
