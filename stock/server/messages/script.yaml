script:
  refused: You can't do that.
  none: You don't see that here.
profile:
  heading: "  Total ms Longest ms      Calls  Errors  Script"
  empty: No script has run since the last reload or reset.
  reset: The profile starts afresh.
help:
  profile: Show which scripts have taken the most time since the last reload, and their errors.
