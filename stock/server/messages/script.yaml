script:
  refused: You can't do that.
  none: You don't see that here.
profile:
  heading: "  Total ms Longest ms      Calls  Errors  Script"
  empty: No script has run since the last reload or reset.
  reset: The profile starts afresh.
eval:
  result: "{text}"
  done: Done.
  failed: "{red}{text}{/}"
trace:
  "on": Tracing {name}. Type 'trace off' to stop.
  "off": Nothing is being traced.
  gets: "{dim}[trace] {type}{fields}{/}"
  ran: "{dim}[trace]   the logic {logic} got {type}{/}"
  refused: "{yellow}[trace]   the logic {logic}, of {owner}, refused {type}: {reason}{/}"
  failed: "{red}[trace]   the logic {logic}, of {owner}, failed in {type}{/}"
help:
  eval: Run a line of Lua, and show its result. 'me' is you, and 'here' is your room.
  trace: Show the conditions and actions that something gets, and which logic refused.
  profile: Show which scripts have taken the most time since the last reload, and their errors.
http.too_many: Too many requests to other sites are waiting.
