#1000
A shout echoes~
2 d 1
halloo~
%echo% The word comes back across the water.
~
#1001
A nod for a coin~
0 m 1
~
emote nods at %actor.name%.
~
$~
