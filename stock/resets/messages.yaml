reset:
  opens: "{Name} swings open."
  closes: "{Name} swings shut."
