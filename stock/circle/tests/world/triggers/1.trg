#100 Master
mob: speech
argument: *
  if %speech% == who
    say %actor.sex% %actor.class% %actor.level% %actor.skill(kick)% %actor.str% %actor.exp%
  elseif %speech% == bless
    dg_cast 'bless' %actor%
    dg_affect %actor% maxhit 5 2
    dg_affect %actor% fly on 2
    say blessed %actor.affect(bless)%
  end
