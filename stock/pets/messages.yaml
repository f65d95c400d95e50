help:
  order: >-
    Tell a pet or servant what to do: follow, stay, a direction, or a plain command such as kill, get,
    drop or give. "order all" tells each of them.
  pets: See where your pets are, and how they are.
  nickname: Give a pet a name.
  dismiss: Part with a pet for good.

pets:
  for_sale: "Pets for sale. To buy one, type: buy PET, or buy PET NAME"
  ware: "  {name}: {price}"
  numbered_ware: "  #{number}  {name}: {price}"
  too_many: You can't look after any more pets.
  named: "{kind} named {name}"
  room_line: "{Name} is here."
  back: "{Pet} is at your side."
  following: "{Name} is following you, and will follow nobody else."
  renamed: You now have {name}.
  bad_name: A pet's name is one word, of up to {most} letters.
  taken_name: A player has that name.
  line: "{Name}: {hp}/{max_hp} hp, {room}"
  plain_line: "{Name}: {room}"
  none: You have no pets.
  no_such: You have no such pet.
  none_here: Nobody like that is here to take your orders.
  order:
    you: You give {pet} an order.
    others: "{Who} gives {pet} an order."
  puzzled: "{Name} doesn't understand."
  refuses: "{Name} won't do that."
  staying: "{Name} is staying already."
  failed: "{Pet} can't obey: {reason}"
  dismiss:
    you: You send {pet} away.
    others: "{Who} sends {pet} away."
  died: You feel that {pet} has died.
pet_window:
  title: Pets for sale
  nickname: Its name
