-- Changes a room as play would; `modifyattribute` would be building.
return { run = function(who) who.room:set("alarm", "ringing") end }
