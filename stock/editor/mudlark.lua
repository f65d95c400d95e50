---@meta
-- Mudlark's script API, for editors that use the Lua language server.

---@alias Duration number|string Seconds, or text such as "250ms", "15m" or "1h30m"
---@alias Key string|(string|integer)[] An attribute's name, or a path into one: {"quests", "rats", "step"}
---@alias Kind "character"|"item"|"room"|"portal"|"region"|"character template"|"item template"|"record"|"timer"
---@alias Level "player"|"builder"|"moderator"|"admin"

---An event, condition or action. Your own may have any other fields that an attribute could hold.
---A type of your own that starts with "Can" is a condition. Each handler gets its own copy.
---@class Event
---@field type string
---@field [string] any

---A table of handlers named after conditions and actions. Return `false, reason` to refuse, and
---`true` for "handled". Names that start in lower case are yours. Every player has the logic "player".
---@alias Logic table<string, fun(self: Entity, event: Event): boolean?, string?>

---A file in commands/ returns one of these, or a list. `run` returns nothing when done,
---`false, reason` to refuse, or "pass" to hand the line to the older command of that name.
---@class Command
---@field name? string The file's name if left out
---@field aliases? string[]
---@field syntax? string Such as "[N] ITEM in CONTAINER"; a line that does not fit goes to the older command
---@field usage? string
---@field help? string If left out, the message "help.NAME"
---@field example? string
---@field level? Level
---@field granted? boolean Only for those near or holding something whose `commands` list it
---@field unlisted? boolean Left out of `commands`, and never found by a prefix
---@field in_full? boolean May not be cut to a prefix
---@field run fun(who: Entity, text: string, call: Call): (boolean|"pass")?, string?

---@class Call
---@field [integer] string? The arguments, in the order of the syntax
---@field name string The command's name
---@field quantity? integer The syntax's [N]
---@field granter? Entity What granted the command
---@field level Level The level that the line runs at

---@class Exit
---@field direction string
---@field portal Entity
---@field from Entity
---@field to Entity

---@class Portion
---@field item Entity
---@field quantity integer

---@class Audience
---@field except? Entity|Entity[]
---@field speaker? Entity Each listener is asked CanHear
---@field channel? string "say", "tell", or your own; clients with a chat pane show it there
---@field to? Entity[] For world.tell: only these

---Entities compare with ==, work as table keys, and can be stored in attributes. One that is gone
---has `exists` false, an empty name and empty lists, and ignores changes.
---@class Entity
---@field exists boolean
---@field kind Kind
---@field id integer Never used again; use it as a key inside an attribute
---@field key? string "town/square", "lantern"; characters and items have none
---@field name string Can be assigned, except a player's; nil restores the files' value
---@field plural? string Can be assigned
---@field description? string Can be assigned
---@field room_line? string Can be assigned
---@field keywords string[] Can be assigned
---@field template? Entity
---@field quantity integer
---@field stackable boolean
---@field is_player boolean
---@field online boolean
---@field level Level
---@field holder? Entity The room, character or item that it is directly in
---@field room? Entity The room that it is, or is in however deeply; nil for a player who is offline
---@field region? Entity
---@field items Entity[]
---@field characters Entity[]
---@field exits Exit[] A room's exits, or a portal's paths
---@field rooms Entity[] A region's
---@field portals Entity[] A region's
---@field logics string[]
---@field commands string[] Those that it grants
---@field attributes table<string, any> A copy of them all
---@field spawns {template: Entity, quantity: integer, id: string?, respawn: number?, attributes: table?, spawns: table?}[] What the files spawn in a room, or put in a template's instances
local Entity = {}

---An attribute, or `fallback` if it is nil or an entity that is gone. A table is a copy.
---@param key Key
---@param fallback? any
---@return any
function Entity:get(key, fallback) end

---Sets an attribute, and sends ModifyAttribute. Templates cannot be changed.
---@param key Key
---@param value any
function Entity:set(key, value) end

---Adds to a number (nil counts as 0), and returns the sum.
---@param key Key
---@param amount number
---@return number
function Entity:add(key, amount) end

---What the attribute would be if play had not changed it.
---@param key Key
---@param fallback? any
---@return any
function Entity:default(key, fallback) end

---Whether it is, or was made from, this template or one that extends it.
---@param template string|Entity
---@return boolean
function Entity:is(template) end

---Whether it is `outer`, or is inside it however deeply.
---@param outer Entity
---@return boolean
function Entity:within(outer) end

---@param name string
---@return boolean
function Entity:has_logic(name) end

---Gives it a command whose record has `granted`.
---@param command string
function Entity:grant(command) end

---@param command string
function Entity:revoke(command) end

---Asks its logics a condition. False, with the reason, at the first refusal or if it is gone.
---@param condition Event
---@return boolean allowed
---@return string? reason
function Entity:query(condition) end

---Sends an action to all its logics. One that fails is undone alone.
---@param action Event
function Entity:react(action) end

---Sends an action to its logics until one returns true, and returns whether one did.
---@param action Event
---@return boolean
function Entity:offer(action) end

---As world.after, but the timer dies with the entity, and an action is sent to the entity.
---`self:after(5, "Ring")` is short for `self:after(5, {type = "Ring"}, "Ring")`.
---@param delay Duration
---@param event Event|string
---@param name? string Replaces this entity's timer of that name
---@return Entity? timer
function Entity:after(delay, event, name) end

---The same, again and again; the first time after `first`, or else after one interval.
---@param interval Duration
---@param event Event|string
---@param name? string
---@param first? Duration
---@return Entity? timer
function Entity:every(interval, event, name, first) end

---Cancels its timer of this name, and returns whether there was one.
---@param name string
---@return boolean
function Entity:cancel(name) end

---Seconds until its timer of this name fires, or nil.
---@param name string
---@return number?
function Entity:remaining(name) end

---Shows a line to a character, to those in a room or region, to those at either end of a portal,
---or to whoever holds or stands by an item. The text is never parsed for markup.
---@param text string
---@param audience? Audience
function Entity:tell(text, audience) end

---"a lantern" or "3 coins", for an item or its template; by default the whole stack.
---@param quantity? integer
---@return string
function Entity:counted(quantity) end

---Sends GMCP to a player whose client wants the package. What a client sends comes to the player's
---logics as the action Gmcp (who, package, data).
---@param package string
---@param data? any
function Entity:send(package, data) end

---Whether the player's client wants this GMCP package.
---@param package string
---@return boolean
function Entity:wants(package) end

---Asks CanSee of the thing.
---@param thing Entity
---@return boolean
function Entity:can_see(thing) end

---The one thing near this character that the words mean. "me" is itself, and a direction is its portal.
---@param words string
---@param ... "carried"|"items"|"characters"|"exits" Where to look; by default everywhere
---@return Entity?
function Entity:find(words, ...) end

---Those of `candidates` that this character sees and the words pick ("2.sword", "all.sword", "all").
---@param words string
---@param candidates Entity[] Templates work too
---@return Entity[] found
---@return boolean all Whether the words asked for all
function Entity:match(words, candidates) end

---Picks items of `holder` as `get [N] ITEM` does. If there are too few, nil and the reason.
---@param words string
---@param holder Entity
---@param quantity? integer
---@param none? string The key of the message for when there is not one
---@return Portion[]?
---@return string? reason
function Entity:portions(words, holder, quantity, none) end

---The exit in this direction ("n", "North") from the room that it is, or is in.
---@param direction string
---@return Exit?
function Entity:exit(direction) end

---Code at the top of a file may use those marked "At load too".
world = {}

---Makes an event happen, and returns the item or character that it made or moved, else true.
---If it is refused, the script stops there, all that it did is undone, and the actor is told why.
---@param event Event
---@return Entity|true
function world.raise(event) end

---The same, but a refusal returns false and the reason, and undoes nothing.
---@param event Event
---@return Entity|boolean
---@return string? reason
function world.try(event) end

---Raises the event later. The timer survives a restart, and dies with any entity that the event names.
---@param delay Duration
---@param event Event
---@param name? string Replaces the world's timer of that name
---@return Entity? timer
function world.after(delay, event, name) end

---@param interval Duration
---@param event Event
---@param name? string
---@param first? Duration
---@return Entity? timer
function world.every(interval, event, name, first) end

---@param timer Entity|string A timer, or the name of one of the world's
---@return boolean
function world.cancel(timer) end

---@param timer Entity|string
---@return number? seconds
function world.remaining(timer) end

---By key or id; a "player" by name, online or not.
---@param kind Kind|"player"
---@param key string|integer
---@return Entity?
function world.find(kind, key) end

---All of a kind, which takes time in line with the whole world; or the players who are "online".
---@param kind Kind|"player"|"online"
---@param template? string|Entity Only those made from it
---@return Entity[]
function world.list(kind, template) end

---The world's own lasting attributes, which start as `attributes` in world.yaml.
---@param key Key
---@param fallback? any
---@return any
function world.get(key, fallback) end

---@param key Key
---@param value any
function world.set(key, value) end

---@param key Key
---@param amount number
---@return number
function world.add(key, amount) end

---From `attributes` in world.yaml alone. At load too.
---@param key Key
---@param fallback? any
---@return any
function world.default(key, fallback) end

---A lasting set of attributes under this name, with get, set, add and attributes.
---@param name string
---@return Entity
function world.record(name) end

---A setting, such as "name", "start" or "linger". At load too.
---@param name string
---@return any
function world.setting(name) end

---What data/NAME.yaml holds, or nil; a world's file replaces stock's. Markup in it is already spans. At load too.
---@param name string
---@return any
function world.data(name) end

---The text of NAME.txt ("news", "help/combat") with its markup as spans, or nil. At load too.
---@param name string
---@return string?
function world.text(name) end

---The names of the files in help/, in order, without folder or suffix. At load too.
---@return string[]
function world.topics() end

---Seconds for which the world has been served. Timers run on this clock.
---@return number
function world.time() end

---Seconds since 1970.
---@return integer
function world.real_time() end

---A real time, by default now, as "2027-01-02 09:45" in UTC.
---@param real_time? integer
---@return string
function world.date(real_time) end

---At load too.
---@param duration Duration
---@return number
function world.seconds(duration) end

---Rolls "2d6+1", "d20" or "1d4+1d6-2"; a number is itself. math.random uses the same seeded dice.
---@param dice string|integer
---@return integer
function world.roll(dice) end

---One of a list at random, or nil if it is empty.
---@generic T
---@param list T[]
---@return T?
function world.pick(list) end

---Shows a line to all who are online, or to `audience.to`.
---@param text string
---@param audience? Audience
function world.tell(text, audience) end

---A message by key, with {name} filled from the arguments and {Name} with a capital. An entity
---stands for its name. An unknown key stands for itself. At load too.
---@param key string
---@param arguments? table<string, string|number|Entity>
---@return string
function world.message(key, arguments) end

---The same for a text of your own. At load too.
---@param text string
---@param arguments table<string, string|number|Entity>
---@return string
function world.fill(text, arguments) end

---Turns {red}markup{/} into spans. Never give it what a player typed. At load too.
---@param markup string
---@return string
function world.markup(markup) end

---Without its spans. At load too.
---@param text string
---@return string
function world.plain(text) end

---At load too.
---@param text string
---@return string
function world.capitalise(text) end

---Without spans or case: the form in which typed words are compared. At load too.
---@param text string
---@return string
function world.fold(text) end

---Writes to the server's log; `print` is the same. At load too.
---@param ... any
function world.log(...) end
