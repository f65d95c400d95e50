/* builder.c - builders' commands that raise an event on something in the world. */
#include "commands.h"

#include "base/text.h"
#include "game/confinement.h"
#include "game/events/events.h"

/* Like match_anywhere, but for one kind of entity, which the caller must be allowed to change. */
static Entity *find(Game *game, const Call *call, const char *words, Kind kind)
{
    unsigned places = kind == KIND_ITEM ? NEAR_CARRIED | NEAR_ITEMS : NEAR_CHARACTERS;
    Entity *found = match_near(game, call->who, words, places | NEAR_WHOLE_WORDS);
    if (!found && !(found = match_anywhere(game, call->who, words)))
        return NULL;
    if (entity_kind(found) == kind)
        return confinement_allows(game, call->who, found) ? found : NULL;
    game_refuse(game, "wrong_kind",
                ARGUMENTS({"name", entity_name(found)}, {"kind", kind_name(kind)}));
    return NULL;
}

/* The same for any kind. */
static Entity *find_any(Game *game, const Call *call, const char *words)
{
    Entity *found = match_anywhere(game, call->who, words);
    return found && confinement_allows(game, call->who, found) ? found : NULL;
}

/* Raises the event, and says "Done" with what it was done to. */
static Reply raise_on(Game *game, const Call *call, Event event, const Entity *subject,
                      const char *key)
{
    if (!subject)
        return REPLY_REFUSED;
    Buffer name = {0};
    entity_describe(&name, subject);
    Reply reply = raise_and_confirm(game, call, event, key, ARGUMENTS({"name", name.data}));
    buffer_free(&name);
    return reply;
}

static Reply teleport(Game *game, const Call *call, Entity *traveller, const char *place)
{
    if (!traveller)
        return REPLY_REFUSED;
    Entity *room = entity_room(match_anywhere(game, call->who, place));
    /* A room's key beats a word in a name, and its refusal has the nearest one. */
    Entity *keyed = match_key(game, call->who, KIND_ROOM, place);
    room = keyed ? keyed : room;
    if (!room || (traveller != game->task.actor && !confinement_allows(game, call->who, room)))
        return REPLY_REFUSED;
    Event event = {FORCE_TRANSPORT, .who = traveller, .room = room};
    return traveller == call->who ? command_raise(game, event)
                                  : raise_on(game, call, event, traveller, "builder.moved");
}

static Reply run_teleport(Game *game, const Call *call)
{
    return teleport(game, call, call->who, call->text);
}

static Reply run_teleport_other(Game *game, const Call *call)
{
    if (!strcasecmp(call->arguments[0], "to"))
        return teleport(game, call, call->who, call->arguments[1]);
    return teleport(game, call, find(game, call, call->arguments[0], KIND_CHARACTER),
                    call->arguments[1]);
}

static Reply spawn(Game *game, const Call *call, EventType type, Kind kind)
{
    Event event = {type, .template = match_key(game, call->who, kind, call->arguments[0]),
                   .room = call->who->place, .quantity = call->quantity};
    if (!event.template || !confinement_allows(game, call->who, event.room) ||
        !event_raise(game, &event))
        return REPLY_REFUSED;
    Buffer made = {0};
    tell_quantity(game, &made, event.template, call->quantity ? call->quantity : 1);
    tell(game, call->who, "builder.made", ARGUMENTS({"name", made.data}));
    buffer_free(&made);
    return REPLY_HANDLED;
}

static Reply run_spawnitem(Game *game, const Call *call)
{
    return spawn(game, call, SPAWN_ITEM, KIND_ITEM_TEMPLATE);
}

static Reply run_spawncharacter(Game *game, const Call *call)
{
    return spawn(game, call, SPAWN_CHARACTER, KIND_CHARACTER_TEMPLATE);
}

static Reply run_destroyitem(Game *game, const Call *call)
{
    Entity *item = find(game, call, call->arguments[0], KIND_ITEM);
    return raise_on(game, call, (Event){DESTROY_ITEM, .item = item, .quantity = call->quantity},
                    item, "builder.destroyed");
}

static Reply run_destroycharacter(Game *game, const Call *call)
{
    Entity *character = find(game, call, call->text, KIND_CHARACTER);
    return raise_on(game, call, (Event){DESTROY_CHARACTER, .character = character}, character,
                    "builder.destroyed");
}

bool parse_value(Game *game, const char *text, Value *value)
{
    Diagnostics diags = {0};
    *value = content_parse_value("value", text, &diags);
    bool is_sound = !diags.errors;
    if (!is_sound) {
        buffer_truncate(&diags.text, diags.text.length - 1);
        game_refuse_text(game, diags.text.data);
    }
    diag_free(&diags);
    return is_sound;
}

/* Whether it begins as "times: 3" does. Speech such as "Listen: go" starts with a capital. */
static bool begins_with_field(const char *text)
{
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return length && text[length] == ':' && text[length + 1] == ' ';
}

static bool check_action(Game *game, Value table)
{
    Event action;
    if (!event_from_table(game->world, table, &action))
        return game_refuse(game, "builder.no_type", NULL);
    Buffer problem = {0};
    bool is_sound =
        event_check_fields(&action, &problem) || game_refuse_text(game, buffer_text(&problem));
    buffer_free(&problem);
    return is_sound;
}

/* "Ring", "Ring {times: 3}", "Ring times: 3", "{type: Ring}", or "Ring and some words", which
 * become `content`. */
static bool parse_action(Game *game, const Call *call, const char *text, Value *action)
{
    Buffer type = {0};
    const char *fields = *text == '{' ? text : text_word(text, &type);
    char *braced = begins_with_field(fields) ? memory_printf("{%s}", fields) : NULL;
    if (braced)
        fields = braced;
    bool is_sound = *fields != '{' || parse_value(game, fields, action);
    if (*fields && *fields != '{')
        table_set(action, "content", value_text(fields));
    if (type.length)
        table_set(action, "type", value_text(type.data));
    if (table_get(*action, "who").type == VALUE_NIL)
        table_set(action, "who", entity_value(call->who));
    buffer_free(&type);
    free(braced);
    return is_sound && check_action(game, *action);
}

static Level level_through(Game *game, const Call *call, const Entity *other)
{
    return level_lower(call->level, account_level(account_of(game->world, other)));
}

static Reply run_do(Game *game, const Call *call)
{
    Entity *entity = find_any(game, call, call->arguments[0]);
    Value action = NIL;
    bool is_sent = entity && parse_action(game, call, call->arguments[1], &action) &&
                   do_at_level(game, entity, action, level_through(game, call, entity));
    const char *type = is_sent ? as_text(table_get(action, "type")) : NULL;
    if (type && event_type_named(type) == OWN_TYPE && entity_exists(entity) &&
        !logic_handles(game, entity, OWN_TYPE, type))
        tell(game, call->who, "builder.unheard",
             ARGUMENTS({"name", entity_name(entity)}, {"type", type}));
    value_release(action);
    return is_sent ? confirm(game, call, "builder.sent", NULL) : REPLY_REFUSED;
}

static Reply run_messagelogic(Game *game, const Call *call)
{
    Event event = {MESSAGE_LOGIC, .entity = find_any(game, call, call->arguments[0]),
                   .logic = call->arguments[1]};
    Reply reply = event.entity && parse_action(game, call, call->arguments[2], &event.action)
                      ? raise_and_confirm(game, call, event, "builder.sent", NULL)
                      : REPLY_REFUSED;
    value_release(event.action);
    return reply;
}

static Reply run_command_as(Game *game, const Call *call)
{
    Entity *other = find(game, call, call->arguments[0], KIND_CHARACTER);
    if (!other)
        return REPLY_REFUSED;
    if (!other->place || entity_is_dormant(other))
        return command_refuse(game, "not_online", ARGUMENTS({"name", entity_name(other)}));
    Authority authority = {level_through(game, call, other)};
    if (command_run(game, other, call->arguments[1], authority))
        return confirm(game, call, "builder.sent", NULL);
    return other == call->who ? REPLY_HANDLED : REPLY_REFUSED;
}

static Reply run_vision(Game *game, const Call *call)
{
    if (!confinement_allows(game, call->who, call->who->place))
        return REPLY_REFUSED;
    return command_raise(game, (Event){VISION, .room = call->who->place, .content = call->text});
}

#define BUILDER .level = LEVEL_BUILDER

const Command builder_commands[] = {
    {"teleport", "goto", "ROOM", .example = "teleport town/inn", BUILDER, .run = run_teleport},
    {"teleport", .syntax = "NAME [to] ROOM", .example = "teleport Bob to inn", BUILDER,
     .run = run_teleport_other},
    {"spawnitem", .syntax = "[N] TEMPLATE [N]", .usage = "spawnitem [N] TEMPLATE",
     .example = "spawnitem 20 coin", BUILDER, .run = run_spawnitem},
    {"spawncharacter", .syntax = "[N] TEMPLATE [N]", .usage = "spawncharacter [N] TEMPLATE",
     .example = "spawncharacter warden", BUILDER, .run = run_spawncharacter},
    {"destroyitem", .syntax = "[N] ITEM", .example = "destroyitem #12", BUILDER, .in_full = true,
     .run = run_destroyitem},
    {"destroycharacter", .syntax = "NAME", .example = "destroycharacter warden", BUILDER,
     .in_full = true, .run = run_destroycharacter},
    {"destroyall", .syntax = "TEMPLATE [loose|everywhere]", .example = "destroyall rat", BUILDER,
     .in_full = true, .typed_only = true, .run = run_destroyall},
    {"messagelogic", .syntax = "THING LOGIC ACTION", .example = "messagelogic bell chime Ring",
     BUILDER, .run = run_messagelogic},
    {"do", .syntax = "THING ACTION", .example = "do bell Ring {times: 3}", BUILDER, .run = run_do},
    {"command", .syntax = "THING LINE", .usage = "command NAME LINE",
     .example = "command warden say Halt!", BUILDER, .run = run_command_as},
    {"vision", .syntax = "TEXT", .example = "vision Thunder rolls.", BUILDER, .run = run_vision},
    {"trace", .syntax = "THING", .usage = "trace THING|off", .example = "trace warden", BUILDER,
     .typed_only = true, .run = run_trace},
    {"inspect", .syntax = "[THING]", .example = "inspect warden", BUILDER, .run = run_inspect},
    {0},
};
