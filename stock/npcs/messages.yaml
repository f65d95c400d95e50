guard.bars: "{Who} bars your way."
gift:
  handed_back: "{Who} has no use for {item}. You keep what you offered."
  declined: "{Name} isn't taking gifts."
  burdensome: That would burden {name}. Offer it in a trade instead.
