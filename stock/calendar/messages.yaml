help:
  weather: Look at the sky.
  calendar: See the date, and the months of the year.

time:
  real: Outside the game, it is {date} UTC.
calendar:
  clock: "{hour}:{minute}"
  date: day {day} of {month}, year {year}
  day: day {day}
  now: It is {time} on {date}.
  now_weekday: It is {time} on {weekday}, {date}.
  period: It is {period}.
  month: "  {name}, {days} days"
  this_month: "  {name}, {days} days (now)"
  indoors: You can't see the sky from here.
  no_weather: The weather is much as usual.
  closed: "{Name} is closed until {time}."
  not_serving: "{Name} does no business until {time}."
  prompt_time: The hour of the game's day
