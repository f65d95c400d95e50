-- The world's data/calendar.yaml.
return world.data("calendar", {
  "table",
  default = {},
  fields = {
    { "hour", "time", "How long an hour of the game lasts", default = "1m", min = 1 },
    { "hours_per_day", "integer", "The hours in a day", default = 24, min = 1, max = 1000 },
    { "first_year", "integer", "The year in which the world begins", default = 1 },
    { "first_hour", "integer", "How many hours into that year it begins", default = 8, min = 0 },
    { "weekdays", "list of text", "The names of the days of the week", default = {} },
    {
      "months",
      "list of table",
      "The months. Without any, days are only counted",
      default = {},
      fields = {
        { "name", "text", "Its name", required = true },
        { "days", "integer", "Its length", default = 30, min = 1 },
        { "climate", "text", "The climate of regions that have none of their own" },
      },
    },
    {
      "periods",
      "list of table",
      "The parts of a day. Each lasts until the next begins",
      default = {},
      fields = {
        { "name", "text", "Its name", required = true },
        { "from", "integer", "Its first hour", required = true, min = 0 },
        { "dark", "boolean", "Whether it is night", default = false },
        { "begins", "text", "What players who are outdoors are told" },
      },
    },
    {
      "weather",
      "list of table",
      "The kinds of weather, from fair to foul. It moves along this list by one step an hour",
      default = {},
      fields = {
        { "name", "text", "Its name", required = true },
        { "odds", "number", "How likely it is, against the others", default = 1, min = 0 },
        { "about", "text", "What `weather` says", required = true },
        { "begins", "text", "What players are told when it follows fairer weather" },
        { "returns", "text", "What they are told when it follows fouler weather" },
      },
    },
    { "weather_lasts", "integer", "The hours between turns of the weather", default = 8, min = 1 },
    {
      "climates",
      "map of map of number",
      "For each climate, the odds of each kind of weather. A kind that is left out has none",
      default = {},
      min = 0,
    },
  },
})
