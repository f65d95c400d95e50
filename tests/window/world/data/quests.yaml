errand:
  name: An Errand
  description: The ferryman wants a sword from the smith, and does not say why.
  steps:
    - {text: Find the square., visit: town/square}
    - {text: Get two swords., have: sword, count: 2}
