help:
  stand: Get to your feet.
  sit: Sit down. You heal a little faster.
  rest: Rest. You heal faster, but must stand before you walk or fight.
  sleep: Sleep. You heal fastest, but can do nothing until you wake.
  wake: Wake and get up, or wake someone else.

position:
  standing:
    you: You stand up.
    others: "{Who} stands up."
  sitting:
    you: You sit down.
    others: "{Who} sits down."
  resting:
    you: You settle down to rest.
    others: "{Who} settles down to rest."
  sleeping:
    you: You lie down and sleep.
    others: "{Who} lies down and sleeps."
  waking:
    you: You wake.
    others: "{Who} wakes."
  rouse:
    you: You wake {target}.
    target: "{Who} wakes you, and you sit up."
    others: "{Who} wakes {target}."
  already:
    standing: You are already standing.
    sitting: You are already sitting.
    resting: You are already resting.
    sleeping: You are already asleep.
  refusal:
    sitting: You are sitting. Type "{send}stand{/}" first.
    resting: You are resting. Type "{send}stand{/}" first.
    sleeping: You are asleep. Type "{send}wake{/}" first.
  label: {sitting: (sitting), resting: (resting), sleeping: (asleep)}
  look:
    sitting: "{Who} is sitting."
    resting: "{Who} is resting."
    sleeping: "{Who} is asleep."
  fighting: Not in the middle of a fight!
  awake: You are already awake.
  not_asleep: "{Name} is not asleep."
  too_deep: "{Name} will not wake."
