#100 Bell
room: command
argument: ring
  set who %actor.name%
  %echo% Ding.
  wait 10 s
  %echo% Dong for %who%.

#101 Login
room: login
  %send% %actor% The yard knows %actor.name%.

#102 Parrot
room: command
argument: parrot
  eval said %arg%
  %send% %actor% Parrot [%said%], gold %actor.gold%.

#103 Forever
room: command
argument: spin
  while 1
    eval turns %turns% + 1
    global turns
  done

#104 Tally
room: command
argument: tally
  %send% %actor% Turns [%turns%], drips [%global.drips%], gusts [%global.gusts%].

#105 Speller
room: command
argument: spell
  extract word 2 %arg%
  dg_letter initial 1 %word%
  makeuid pie obj pie
  nop %pie.oset(shortdesc a %word% pie)%
  %send% %actor% %initial% and %word.charat(3)% make %pie.shortdesc%.

#106 Drop
room: drop
  %send% %actor% No litter: %object.shortdesc%.
  return 0

#107 Outfitter
room: command
argument: outfit
  %load% obj 104 %actor% head
  %load% mob 102
  %send% %actor% On your head is %actor.eq(head).shortdesc%, and here is %lastloaded.name%.
  %purge% %lastloaded%
  %door% 100 west flags ab
  %door% 100 west name hatch
  %door% 100 west room 103
  %send% %actor% West is %self.west(vnum)%: %self.west(bits)%

#110 Watchful
mob: act
number: 0
argument: has entered the game.
  say Welcome, %actor.name%.

#111 Touchy
mob: act
number: 1
argument: waves sneezes
  say I saw that: %arg%

#112 Generous
mob: speech
number: 1
argument: "a hat"
  %load% obj 104
  give cap %actor.name%

#120 Doorkeeper
mob: door
  say Nobody may %cmd% the way %direction%.
  return 0

#121 Grudge
mob: speech
argument: remember me
  mremember %actor%

#122 Recognition
mob: memory
  say You again, %actor.name%!

#123 Errand
mob: command
argument: errand
  mat 100 drop nothing
  mat 100 %echo% A voice from the hall.
  south

#124 Arrival
mob: entry
  say Here I am in %self.room.name%.

#130 Armoured
mob: damage
  %echo% The blow becomes 30.
  return 30

#131 Yielding
mob: hitprcnt
number: 50
  say I yield at %self.hitp%.

#132 Warded
mob: cast
  say Your %spellname%, number %spell%, cannot touch me.
  return 0

#133 Hunter
mob: speech
argument: catch me
  mhunt %actor%

#140 Hot pie
object: consume
  %send% %actor% Too hot to %command%.
  return 0

#141 Snare
object: leave
  if %direction% == east && !%actor.varexists(freed)%
    %send% %actor% The snare holds you.
    return 0
  end

#142 Untie
object: command
number: 4
argument: untie
  set freed 1
  remote freed %actor.id%
  %send% %actor% You are free.

#143 Egg
object: command
number: 3
argument: crack
  %transform% 104
  %send% %actor% It is now %self.shortdesc%, number %self.vnum%.
