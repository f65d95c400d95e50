# Nobody can draw keys without end, by losing them or by giving up the quest.
Ann: north
Ann: talk innkeeper
Ann: 1
Ann: 1
Ann: drop key
Ann: talk innkeeper
Ann: 1
Ann sees: gives you a cellar key
Ann: drop key
Ann: quests abandon rats
Ann: talk innkeeper
Ann: 1
Ann: 1
Ann sees: New quest
Ann does not see: cellar key
restart
Ann: talk innkeeper
Ann does not see: 1) I've lost the cellar key.

# But whoever loses one is not stuck.
wait 5m
Ann: talk innkeeper
Ann: 1
Ann sees: gives you a cellar key
