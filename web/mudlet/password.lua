-- Mudlet leaves each line in its box once it is sent, and that includes a password.
---@diagnostic disable: undefined-global, lowercase-global
local WILL, WONT, ECHO = 251, 252, 1 -- by which the server asks for a secret

local is_secret = false

mudlark.on("sysTelnetEvent", function(_, verb, option)
  if option == ECHO and (verb == WILL or verb == WONT) then is_secret = verb == WILL end
end)

mudlark.on("sysDataSendRequest", function(_, line)
  local is_login = not gmcp.Room and line:match("^%s*[Cc]%a+%s+%S+%s+%S") -- connect or create
  if (is_secret or is_login) and line == getCmdLine() then clearCmdLine() end
end)

mudlark.on_reset(function() is_secret = false end)
