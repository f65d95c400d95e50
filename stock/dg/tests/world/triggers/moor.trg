#200 Drips
room: random
  eval drips %global.drips% + 1
  remote drips %global%

#201 Curfew
room: time
number: 3
  %echo% It is {red}%time%{/} o'clock.
  unset time
  wait until 5:30
  %echo% Half past %time.hour%.

#202 Wind
room: global random
  set gusts some
  remote gusts %global%
