help.recall: Go back to a safe place, if you are lost or locked in. It does not work in a fight.

recall:
  you: You think of home, and the world turns.
  there: You are there already.
  barred: Something here holds you back.
