Ann is a builder
Ann: quests
Ann sees: You have no quests.
Ann: do me StartQuest {quest: rats}
Ann sees: You aren't ready for Rat Trouble.
Ann: do me StartQuest {quest: nonsense}
Ann sees: There is no quest "nonsense".
Ann: school
Ann sees: New quest: The Tour
Ann sees: Visit the chapel.
Ann: teleport chapel
Ann sees: Go back to school.
Ann: teleport school
Ann sees: Quest complete: The Tour
Ann: teleport hub
Ann: school
Ann does not see: New quest

# A kill counts for the whole group.
Ann: do me StartQuest {quest: rats}
Ann: teleport pit
Bob: pit
Ann: group Bob
Bob: group Ann
Bob: kill rat
wait 2s
Ann sees: Rat Trouble: 1 of 2.
Ann: loot
restart
Ann: do me FinishQuest quest: rats
Ann sees: There is more to do for Rat Trouble.
wait 1m
Ann: kill rat
wait 2s
Ann: quests
Ann sees: Done: Kill two rats.
Ann sees: To do: Collect two tails. (1/2)
Ann sees: Finished: The Tour
Ann: loot
Ann sees: You take a tail from the corpse of a rat. Rat Trouble: all that was asked is done.
Ann: drop 1 tail
Ann: do me FinishQuest {quest: rats}
Ann sees: You don't have what you were asked to bring.
Ann: get tail
Ann: do me FinishQuest {quest: rats}
Ann sees: You hand over 2 tails.
Ann sees: You receive 20 coins.
Ann: do me FinishQuest {quest: rats}
Ann sees: You aren't on the quest Rat Trouble.
Ann: items
Ann sees: 74 coins
Ann does not see: tail

Ann: do me StartQuest {quest: errand}
Ann: do me AdvanceQuest {quest: errand}
Ann sees: Be trusted.
Ann: modifyattribute me flags {trusted: true}
Ann sees: Find a gem.
Ann: spawnitem gem
Ann: get gem
Ann sees: Quest complete: An Errand
Ann: do me StartQuest {quest: errand}
Ann sees: New quest: An Errand
Ann: quests abandon errand
Ann sees: You give up An Errand.
