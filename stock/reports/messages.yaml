help:
  bug: Tell the builders of something that is broken.
  typo: Tell the builders about a mistake in the text here.
  idea: Suggest something to the builders.
feedback:
  thanks: Thank you. The builders will see it.
  too_long: Please keep it under {size} bytes.
