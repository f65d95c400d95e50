help:
  recipes: List what you know how to make, or see what you lack for one thing.
  craft: Make something, once or several times. Walk away or type "craft stop" to stop.
  study: Learn the recipes in a book or the like.

recipes:
  heading: "You know how to make these. To make one, type: craft NAME"
  line: "{name}: {about}"
  plain: "{Makes} from {uses}."
  with_tools: "{Makes} from {uses}, with {tools}."
  both: "{some} and {last}"
  ready: You have all that you need.
  none: You know no recipes.
  unknown: "You don't know how to make that. To see what you can, type: recipes"
  which: "Which recipe do you mean: {names}?"
  learnt: "You learn a recipe: {name}."
  nothing_new: You learn nothing new from {name}.
craft:
  begin:
    you: You set to work on {items}.
    others: "{Who} sets to work."
  done:
    you: You make {items}.
    others: "{Who} makes {items}."
  fail:
    you: You try to make {items}, but spoil the materials.
    others: "{Who} spoils some work."
  lacks: You still need {items}.
  level: You must be level {level} to make that.
  fighting: You can't work in the middle of a fight.
  batch: You can do that from 1 to {most} times in a row.
  busy: You are already at work.
  stopped: You stop working.
  idle: You aren't making anything.
recipes_window:
  title: Recipes
  make: Make
  stop: Stop working
