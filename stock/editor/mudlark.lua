---@meta
-- Mudlark's script API, for editors that use the Lua language server.

---@alias Duration number|string Seconds, or text such as "250ms", "15m" or "1h30m"
---@alias Key string|(string|integer)[] An attribute's name, or a path into one: {"quests", "rats", "step"}
---@alias Kind "character"|"item"|"room"|"portal"|"region"|"character template"|"item template"|"record"|"timer"
---@alias Place "carried"|"items"|"characters"|"exits"
---@alias Arguments table<string, string|number|Entity> An entity stands for its name
---@alias Subjects table<string, Entity?>
---@alias NameForm "name"|"the"|"they"|"them"|"their"|"theirs"|"themself"
---@alias RoomPart "name"|"description"|"exits"|"characters"|"items"
---@alias Hook "greeting"|"prompt"|"ask_newcomer"|"shape_newcomer"|"erase_account"
---@alias Offer {about: string, attribute: string?, get: (fun(who: Entity): any)?}
---@alias Level "player"|"builder"|"moderator"|"admin"

---An event, condition or action. Conditions and actions may have any other fields that an
---attribute could hold. An event takes values of your own in `data`.
---A type of your own that starts with "Can" is a condition. Each handler gets its own copy.
---@class Event
---@field type string
---@field [string] any

---`{ NAME, TYPE, MEANING }`, and options.
---@class Declaration
---@field [integer] string
---@field default? any
---@field min? number
---@field max? number
---@field choices? any[] For the type "choice"
---@field fields? Declaration[] For the type "table"
---@field keys? string What the keys of a map name, such as "item template"
---@field required? boolean For a field: whether its table must have it
---@field closed? boolean Whether a key that is not among `fields` is an error
---@field logic? string|false That an entity must have; in a logic, that logic unless set

---A table of handlers named after conditions and actions. Return `false, reason` to refuse, and
---`true` for "handled". Every player has the logic "player".
---@class (partial) Logic: Entity The language server takes `self` for the table itself
---@field declares? table<string, Declaration[]> Its attributes, under the kinds that have them
---@field refers? table<string, string> Which attributes are names, and of what
---@field unless? table<string, table<string, string>> When its handlers are skipped
---@field [string] fun(self: Entity, event: Event): boolean?, string?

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
---@field yields? boolean Gives way to namesakes, exits and `UnknownCommand`
---@field in_full? boolean May not be cut to a prefix
---@field short? string[] Short forms that it claims, each with the longer prefixes: {"dr"}
---@field acts_on? table<string, Target> By the words in capitals of the syntax
---@field run fun(who: Entity, text: string, call: Call): any?, string?

---What an argument of a command can name.
---@class Target
---@field [integer] Place|"elsewhere"
---@field applies? fun(who: Entity, thing: Entity, call?: Call): any Whether the verb is worth trying
---@field costly? boolean Whether to ask when different things fit equally well

---@class Call
---@field [integer] string? The arguments, in the order of the syntax
---@field name string The command's name
---@field quantity? integer The syntax's [N]
---@field granter? Entity What granted the command
---@field progress? any What the last part of a long command gave to `resume`
---@field level Level The level that the line runs at

---A text, or a list of texts and `{ secret = NAME }`.
---@alias TextWithSecrets string|(string|{secret: string})[]

---@class Request
---@field url TextWithSecrets
---@field query? table<string, TextWithSecrets|number|boolean>
---@field method? "GET"|"HEAD"|"POST"|"PUT"|"PATCH"|"DELETE"
---@field headers? table<string, TextWithSecrets>
---@field body? string
---@field json? any
---@field answer? string The action that brings the answer
---@field data? any Comes back with the answer
---@field tries? integer

---@class Visit
---@field path string What follows /world/NAME/
---@field query table<string, string>
---@field headers table<string, string> By their names in lower case
---@field body string
---@field json? any

---@alias Answerer fun(request: Visit): {status: integer?, text: string?, json: any, page: table?, title: string?}?

---A file in routes/ returns one of these.
---@class Route
---@field GET? Answerer
---@field POST? Answerer
---@field PUT? Answerer
---@field PATCH? Answerer
---@field DELETE? Answerer
---@field secret? string
---@field cors? boolean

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

---@class Spawn
---@field template Entity
---@field quantity integer
---@field id? string
---@field respawn? number Seconds
---@field attributes? table
---@field spawns Spawn[] What it holds

-- The rest is made from the bindings' records, by tests/script/test_reference.c.

---@class Entity
---@field exists boolean False once it has been destroyed
---@field kind Kind What sort of entity it is
---@field id integer A number that no other entity will ever have; useful as a key in an attribute's table
---@field key string? Such as "town/square" or "lantern"; characters and items have none
---@field name string Its name. A script cannot change a player's name (assignable)
---@field plural string? The name of several, such as "lanterns" (assignable)
---@field description string? What `look` shows (assignable)
---@field room_line string? The line that shows it in a room (assignable)
---@field keywords string[] More words that players can use for it (assignable)
---@field template Entity? The template that it was made from; for a template, the one that it extends
---@field quantity integer The size of a stack; 1 for anything else
---@field stackable boolean Whether items of its template form stacks
---@field is_player boolean Whether it is a player's character
---@field online boolean Whether it is being played now
---@field level Level Its account's level; "player" for an NPC. Test it with `has_level`
---@field account_id integer? The same for all of one account's characters, past and present; nil for an NPC
---@field holder Entity? The room, character or item that it is directly in
---@field room Entity? The room that it is in, even inside a bag; for a room, itself; nil while offline or dormant
---@field region Entity? The region that it is in; for a region, itself
---@field items Entity[] The items directly in it, oldest first
---@field item_count integer How many items and stacks are directly in it
---@field characters Entity[] The characters in a room
---@field exits Exit[] A room's exits, or a portal's paths
---@field rooms Entity[] A region's rooms
---@field portals Entity[] A region's portals
---@field dynamic boolean Whether it is a room, portal or region that a script made
---@field inside Entity? The region that is the inside of this item or character
---@field outside Entity? The item or character whose inside it is, or is in
---@field logics string[] The names of its logics
---@field commands string[] The names of the commands that it grants
---@field attributes table<string, any> A copy of all its attributes
---@field spawns Spawn[] For a room, its spawns; for a template, the items that each instance starts with
local Entity = {}

---Returns an attribute. Returns `fallback` if the attribute is nil or a destroyed entity. A table is returned as a copy.
---@param key Key
---@param fallback? any
---@return any
function Entity:get(key, fallback) end

---Returns an attribute. Returns the declared default if the attribute is nil or does not fit its [declaration](declarations.md).
---@param name string
---@return any
function Entity:effective(name) end

---Sets an attribute, and sends `ModifyAttribute`. Templates cannot be changed.
---@param key Key
---@param value any
function Entity:set(key, value) end

---Adds to a numeric attribute, and returns the sum. Nil counts as 0.
---@param key Key
---@param amount number
---@return number
function Entity:add(key, amount) end

---Returns the value that the attribute would have if play had not changed it.
---@param key Key
---@param fallback? any
---@return any
function Entity:default(key, fallback) end

---Adds up an attribute, such as "weight", over all items inside the entity at any depth. Each value is multiplied by the item's quantity.
---@param attribute string
---@return number
function Entity:total(attribute) end

---Asks the entity's logics a condition. Returns false and the reason at the first refusal, or if the entity has been destroyed. What handlers [adjust](scripting.md#adjusting-a-condition) is put into the table that you gave.
---@param condition Event
---@return boolean allowed
---@return string? reason
function Entity:query(condition) end

---Sends an action to all the entity's logics. If one fails, only that one is undone.
---@param action Event
function Entity:react(action) end

---Sends an action to the entity's logics, one by one, until one returns true. Returns whether one did.
---@param action Event
---@return boolean
function Entity:offer(action) end

---Makes the player run this line as a separate task, at the level `player`, before their next typed line. Returns false unless this player started the current task. Also returns false if the current task was itself queued.
---@param line string
---@return boolean
function Entity:queue(line) end

---Makes the current command run again as a separate task, before the player's next line, with this value in `call.progress`. Returns false unless this player started the current task; in that case, finish the work now.
---@param progress any
---@return boolean
function Entity:resume(progress) end

---Sends the builders a report from this character, such as a "bug", which `reports` lists. False, with the reason, if too many are open.
---@param kind string
---@param text string
---@return boolean filed
---@return string? reason
function Entity:file_report(kind, text) end

---Whether the entity has this logic. To add or remove one, raise `AddLogic` or `DelLogic`.
---@param name string
---@return boolean
function Entity:has_logic(name) end

---Makes the entity grant a command that is marked `granted`, to itself or to the characters near it.
---@param command string
function Entity:grant(command) end

---Makes the entity stop granting the command.
---@param command string
function Entity:revoke(command) end

---Like `world.after`, but the timer belongs to the entity and is cancelled when the entity is destroyed. It can send an action to the entity: `self:after(5, "Ring")` is short for `self:after(5, {type = "Ring"}, "Ring")`.
---@param delay Duration
---@param event Event|string
---@param name? string
---@return Entity? timer
function Entity:after(delay, event, name) end

---Like `Entity:after`, but repeats as `world.every` does.
---@param interval Duration
---@param event Event|string
---@param name? string
---@param first? Duration
---@return Entity? timer
function Entity:every(interval, event, name, first) end

---Cancels the entity's timer of this name. Returns whether there was one.
---@param name string
---@return boolean
function Entity:cancel(name) end

---Returns the seconds until the entity's timer of this name fires, or nil if there is none.
---@param name string
---@return number?
function Entity:remaining(name) end

---Shows a line to a character. For a room or region, shows it to everyone there; for a portal, to everyone at either end; for an item, to the character who holds it or those in its room. Markup tags in the text are shown as they are.
---@param text string
---@param audience? Audience
function Entity:tell(text, audience) end

---Returns the name of an item or item template with a quantity, such as "a lantern" or "3 coins". The default quantity is the whole stack.
---@param quantity? integer
---@return string
function Entity:counted(quantity) end

---Sends GMCP to a player, if the player's client wants the package. An entity in `data` is sent as what that player calls it. GMCP from the client reaches the player's logics as the action `Gmcp` (who, package, data).
---@param package string
---@param data? any
function Entity:send(package, data) end

---Whether the player's client wants this GMCP package.
---@param package string
---@return boolean
function Entity:wants(package) end

---Returns its name, or "the" form, or a pronoun, to put in a text. Each player who is told the text reads [what they call it](presentation.md#names).
---@param form? NameForm
---@return string
function Entity:mention(form) end

---Returns what this character calls the thing now, which may be "someone".
---@param thing Entity
---@param form? NameForm
---@return string
function Entity:name_of(thing, form) end

---Returns the text as a link to this thing. In a browser, a click offers the thing's verbs, if it is near or in a container that is. In Mudlet, a click looks at it, if it is near.
---@param text string
---@return string
function Entity:link(text) end

---Returns these parts, or all, of the stock view of this character's room. Parts come in the usual order, and one with nothing to show is left out.
---@param ... RoomPart
---@return string
function Entity:view(...) end

---Shows a player a long text, a screen at a time, in reply to a line that they typed.
---@param text string
function Entity:page(text) end

---Returns this character's value of a name given to `world.offer`.
---@param name string
---@return any
function Entity:offered(name) end

---Returns a record of attributes that all the characters of this player's account share, or nil for an NPC. It holds only what scripts put there.
---@return Entity?
function Entity:account() end

---Like `world.record`, but it belongs to this player's character, as a mailbox does. It is exported and erased with their account.
---@param name string
---@return Entity
function Entity:record(name) end

---Returns all the characters of this player's account, oldest first, this one too.
---@return Entity[]
function Entity:account_characters() end

---Whether the entity is this template or one that extends it, or was made from one of those. For a room, portal or region, whether it has this key or is a copy of what has.
---@param template string|Entity
---@return boolean
function Entity:is(template) end

---Returns the entity's items that match the template, as `is` tests it.
---@param template string|Entity
---@return Entity[]
function Entity:items_of(template) end

---Whether the entity is `outer`, or is inside `outer` at any depth.
---@param outer Entity
---@return boolean
function Entity:within(outer) end

---Whether this character can see the thing. It asks the thing `CanSee`.
---@param thing Entity
---@return boolean
function Entity:can_see(thing) end

---Whether the character's account has this level. A builder is not a moderator, and a moderator is not a builder. An admin is both.
---@param level Level
---@return boolean
function Entity:has_level(level) end

---Whether a player who is online is muted ("speech") or frozen ("play"). The reason is for that player alone.
---@param activity "speech"|"play"
---@return boolean restricted
---@return string? reason
function Entity:is_restricted(activity) end

---Whether any of the entity's logics has a handler for this condition or action.
---@param type string
---@return boolean
function Entity:handles(type) end

---The same for any of the entity's items. It does not look through them, so it is quick.
---@param type string
---@return boolean
function Entity:items_handle(type) end

---Returns the thing near this character that the typed words name best. It looks in the places given, or in all places. "me" finds the character, and a direction finds its portal.
---@param words string
---@param ... Place
---@return Entity?
function Entity:find(words, ...) end

---In a command's `run`, returns the thing that an argument names, as the command's `acts_on` says. With `among`, it looks only in that list. `none` is the key of the message to use when there is no such thing.
---@param argument string
---@param among? Entity[]
---@param none? string
---@return Entity? thing
---@return string? reason
function Entity:choose(argument, among, none) end

---Returns what this character can do to the thing, by the `acts_on` of the players' commands. A line that is not whole has a word in capitals, for the player to fill in.
---@param thing Entity
---@return {label: string, line: string, is_whole: boolean}[]
function Entity:verbs(thing) end

---Returns a word that names this very thing in a command, for a character who can see and reach it.
---@return string?
function Entity:reference() end

---Returns the candidates that this character can see and that the typed words name, as in "2.sword", "all.sword" or "all". Candidates may be templates. The second result says whether the words asked for all.
---@param words string
---@param candidates Entity[]
---@return Entity[] found
---@return boolean all
function Entity:match(words, candidates) end

---Picks items from `holder` as `get [N] ITEM` does. Returns nil and the reason if there are too few. `none` is the key of the message to use when there are none. To handle many items in parts, set `most` to the size of a part, and `after` to the id of the last item of the previous part.
---@param words string
---@param holder Entity
---@param quantity? integer
---@param none? string
---@param most? integer
---@param after? integer
---@return Portion[]? portions
---@return string? reason
function Entity:portions(words, holder, quantity, none, most, after) end

---Returns the exit in this direction ("n", "North") from this room, or from the room that the entity is in.
---@param direction string
---@return Exit?
function Entity:exit(direction) end

---Returns the exits of a shortest way from the entity's room to the goal's, or nil. The goal may be a room's key, or a function that tests a room. The options are `through`, a function that tests an exit; `steps`, the most in the way; and `rooms`, the most to search (10,000).
---@param goal Entity|string|function
---@param options? table
---@return Exit[]?
function Entity:path_to(goal, options) end

---Returns the copy of this room or portal in the region that the entity is, or is in. In the original's own region, returns the original.
---@param original string|Entity
---@return Entity?
function Entity:copy_of(original) end

world = {}

---Makes an event happen. Returns the entity that the event made or moved, or else true. If the event is refused, the script stops, everything that it did is undone, and the character who acted is told why.
---@param event Event
---@return Entity|true
function world.raise(event) end

---Like `world.raise`, but a refusal returns false and the reason, and undoes nothing.
---@param event Event
---@return Entity|boolean result
---@return string? reason
function world.try(event) end

---Stops the script and undoes what it did, as a refused `world.raise` does, with a reason of your own.
---@param reason string
function world.refuse(reason) end

---Starts a timer that raises the event after the delay. The timer survives a restart. It is cancelled if an entity that its event names is destroyed. It replaces an earlier timer of the same name.
---@param delay Duration
---@param event Event
---@param name? string
---@return Entity? timer
function world.after(delay, event, name) end

---Like `world.after`, but repeats, at most ten times a second. It first fires after `first`, or after one interval if `first` is nil.
---@param interval Duration
---@param event Event
---@param name? string
---@param first? Duration
---@return Entity? timer
function world.every(interval, event, name, first) end

---Cancels a timer, or the world's timer of this name, and returns whether it was pending.
---@param timer Entity|string
---@return boolean
function world.cancel(timer) end

---Returns the seconds until the timer fires, or nil if there is no such timer.
---@param timer Entity|string
---@return number?
function world.remaining(timer) end

---Returns the world's clock, in seconds. It stops while the server is not running. Timers use this clock.
---@return number
function world.time() end

---Returns a number that is the same only while nothing in the world has changed. Keep it beside an answer that is costly to work out, to know when that still holds.
---@return integer
function world.revision() end

---Returns the real time, in seconds since 1970.
---@return integer
function world.real_time() end

---Returns a real time as text in UTC, such as "2030-01-31 18:45". The default is now.
---@param real_time? integer
---@return string
function world.date(real_time) end

---Converts a duration, such as "15m", to seconds.
---@param duration Duration
---@return number
function world.seconds(duration) end

---Returns the `account_id` of the player's character with this name, even if that character has been deleted.
---@param name string
---@return integer?
function world.account_id(name) end

---Returns how many characters or items of this very template are in rooms, however deeply. A stack counts as one. What offline players carry does not count.
---@param template Entity
---@return integer
function world.count(template) end

---Finds an entity by its key or id. For "player" and "online", give the character's name.
---@param kind Kind|"player"|"online"
---@param key string|integer
---@return Entity?
function world.find(kind, key) end

---Returns all entities of a kind, or only those made from a template. The time that it takes depends on the length of the list, not on the size of the world.
---@param kind Kind|"player"|"online"
---@param template? string|Entity
---@return Entity[]
function world.list(kind, template) end

---Returns up to `count` players' characters, online or not, in order of an attribute: a leaderboard. It leaves out those for whom `get` gives no number. In a tie, the older character comes first.
---@param key Key
---@param count integer
---@param order? "highest"|"lowest"
---@return Entity[]
function world.top(key, count, order) end

---Returns one of the world's own attributes. Their first values are the `attributes` in world.yaml.
---@param key Key
---@param fallback? any
---@return any
function world.get(key, fallback) end

---Like `Entity:effective`, for one of the world's own attributes.
---@param name string
---@return any
function world.effective(name) end

---Sets one of the world's own attributes.
---@param key Key
---@param value any
function world.set(key, value) end

---Adds to one of the world's own attributes, and returns the sum.
---@param key Key
---@param amount number
---@return number
function world.add(key, amount) end

---Returns the value that world.yaml gives one of the world's own attributes.
---@param key Key
---@param fallback? any
---@return any
function world.default(key, fallback) end

---Returns the record of this name: a saved set of attributes, with `get`, `set`, `add` and `attributes`.
---@param name string
---@return Entity
function world.record(name) end

---Returns a setting, such as "name" or "start", or nil.
---@param name string
---@return any
function world.setting(name) end

---Returns the contents of data/NAME.yaml with its markup applied, or nil. Every caller gets the same table, which is read-only once the files have loaded. A [declaration](declarations.md#data-files) checks the data, and fills in defaults.
---@param name string
---@param declaration? table
---@return any
function world.data(name, declaration) end

---Returns the text of "news" or "help/NAME" from its .txt file, with its markup applied, or nil.
---@param name string
---@return string?
function world.text(name) end

---The names of the files in help/, in order, without their suffix.
---@return string[]
function world.topics() end

---Returns the text of the trigger that starts with the line #NUMBER, the name of its file in triggers/, and its line there. The file named for its hundreds is searched first.
---@param number integer
---@return string?, string?, integer?
function world.find_trigger(number) end

---Returns the text of triggers/NAME.trg, with its markup as it is written, or nil.
---@param name string
---@return string?
function world.trigger_file(name) end

---[Changes functions](scripting.md#changing-stock) of a module, such as "combat", or of "logics/NAME", "windows/NAME" or "commands/NAME". Each gets the function that it replaces as an extra first argument. Call it at the top of a file.
---@param name string
---@param functions table<string,function>
function world.extend(name, functions) end

---Rolls dice such as "2d6+1", "d20" or "1d4+1d6-2". A number is returned as it is. It uses the same random seed as `math.random`.
---@param dice string|integer
---@return integer
function world.roll(dice) end

---Returns a random member of the list, or nil if the list is empty.
---@param list any[]
---@return any
function world.pick(list) end

---Shows a line to all players online, or only to `audience.to`.
---@param text string
---@param audience? Audience
function world.tell(text, audience) end

---Writes a line to the server's log. `print` is the same.
---@param ... any
function world.log(...) end

---Returns the message with this key. `{name}` is filled in from the arguments, and `{Name}` also gets a capital first letter. An unknown key is used as the text. An entity is [named for each reader](presentation.md#names), and has pronouns such as `{name.their}`. `subjects` gives the entities behind arguments that are texts.
---@param key string
---@param arguments? Arguments
---@param subjects? Subjects
---@return string
function world.message(key, arguments, subjects) end

---Fills in the placeholders of your own text, as `world.message` does.
---@param text string
---@param arguments Arguments
---@param subjects? Subjects
---@return string
function world.fill(text, arguments, subjects) end

---Applies markup such as `{red}Hot!{/}`, and returns the styled text. Never pass it what a player typed.
---@param markup string
---@return string
function world.markup(markup) end

---Returns the text without its colours and other styles.
---@param text string
---@return string
function world.plain(text) end

---The text with a capital for its first letter.
---@param text string
---@return string
function world.capitalise(text) end

---Returns the text without styles and without differences of case. Use it to compare typed words.
---@param text string
---@return string
function world.fold(text) end

---Has the server call this function in place of a part of its own, such as the greeting. Returns the function that it replaces, if any. See [what players see](presentation.md#hooks).
---@param name Hook
---@param answer function
---@return function?
function world.hook(name, answer) end

---Offers a value that a [prompt](presentation.md#the-prompt) can show as `{name}`.
---@param name string
---@param offer Offer
function world.offer(name, offer) end

---Names the attribute that tells apart items of one name from different templates, as in "a jug (cider)". Stock names `liquid`, and the last call wins.
---@param attribute string
function world.distinguish_by(attribute) end

---Shows a player the window `windows/NAME.lua`. It closes when `subject` is out of reach. If it is already open on that subject, it keeps its state unless you give a new one.
---@param name string
---@param subject? Entity
---@param state? table
---@return boolean opened
---@return string? reason
function Entity:open_window(name, subject, state) end

---Closes the window, and returns whether it was open.
---@param name string
---@return boolean
function Entity:close_window(name) end

---Returns a copy of an open window's state, and its subject. Returns nil if the window is not open.
---@param name string
---@return table? state
---@return Entity? subject
function Entity:window(name) end

---Changes any of `visible`, `x`, `y`, `noclose`, `nomove`, `page` and `state`. For a raw gump, it also takes `remove` and `items`. Returns whether the window is open.
---@param name string
---@param changes table
---@return boolean
function Entity:update_window(name, changes) end

---Shows a notice for a second in a browser, or a line on a text client.
---@param text string
function Entity:notify(text) end

---Whether it is being played in a browser.
---@return boolean
function Entity:has_screen() end

---Returns the player's current conversation, or nil. It has `speaker`, `text` and `choices`. Each choice has `id`, `text`, `enabled`, the key of any quest that it `finishes`, and that of the item that it `takes`, if it takes only one kind.
---@return table?
function Entity:conversation() end

---Picks the choice with this id, and returns whether it was accepted. If it was not, the player has been told why.
---@param id integer
---@return boolean
function Entity:answer(id) end

---Ends the player's conversation, if there is one.
function Entity:end_conversation() end

ui = {}

---The whole of a window, with its title.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.window(text, options) end

---Widgets one below another.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.column(text, options) end

---Widgets side by side.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.row(text, options) end

---A column in a sunken box.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.panel(text, options) end

---A column that scrolls.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.list(text, options) end

---Shows one of its `ui.tab`s at a time.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.tabs(text, options) end

---One page of `ui.tabs`, with its title.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.tab(text, options) end

---One line of text.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.label(text, options) end

---Text that wraps.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.text(text, options) end

---A dividing line.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.rule(text, options) end

---A bar that shows `value` out of `max`.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.gauge(text, options) end

---A file from `art/`. The text describes it.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.picture(text, options) end

---A button.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.button(text, options) end

---A button as wide as its column, whose text wraps.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.choice(text, options) end

---An input for true or false.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.checkbox(text, options) end

---An input for one of its `options`, which are all shown.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.radios(text, options) end

---An input for one line of text.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.entry(text, options) end

---An input for a whole number from `min` to `max`.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.slider(text, options) end

---An input for one of its `options`, chosen from a menu.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.dropdown(text, options) end

---An input for several lines of text.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.textarea(text, options) end

---A raw gump layout, as the whole of a window.
---@param text? string|number|table
---@param options? table|function
---@return table
function ui.gump(text, options) end

---Opens the [editor](presentation.md#the-editor) for a player, with this text in it. When they save, the action goes to the receiver, or else to the player, with `who` and `content`.
---@param title string
---@param text string?
---@param action Event
---@param receiver? Entity
---@return boolean opened
---@return string? reason
function Entity:edit(title, text, action, receiver) end

---Returns the character's personal link to the arcade's party game. Returns nil if the party game is turned off, or in a story. When a game ends, the arcade and its room get the action `ArcadeResult`.
---@param arcade Entity
---@param who Entity
---@return string?
function world.arcade_link(arcade, who) end

---Sends an [HTTP request](http.md#sending-a-request) once this task has ended well. The entity later gets the action that `request.answer` names. Returns false if too many requests are waiting.
---@param request Request
---@return boolean queued
---@return string? reason
function Entity:request(request) end

---Like `Entity:request`, when you need no answer. A failure is written to the log.
---@param request Request
---@return boolean queued
---@return string? reason
function world.request(request) end

---Keeps a GMCP package up to date for each player whose client wants it. See [feeds](presentation.md#feeds).
---@param package string
---@param feed {follows: string[], get: fun(who: Entity): any}
function world.feed(package, feed) end

---Runs the player's feed again, after a change that it does not follow, such as to a timer.
---@param who Entity
---@param package string
function world.refresh_feed(who, package) end
