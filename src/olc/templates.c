/* templates.c - making templates, and placing them in rooms. */
#include "changeset.h"

#include "base/text.h"

enum { SHORTEST_RESPAWN_MS = 100, MAX_PLACED = 200 };

static bool make_template(Changeset *changes, const Call *call)
{
    Kind kind = strcmp(call->arguments[0], "item") ? KIND_CHARACTER_TEMPLATE : KIND_ITEM_TEMPLATE;
    Value key = changeset_parse_key(changes, call->arguments[1]);
    Entity *template = as_text(key) ? changeset_make(changes, kind, as_text(key),
                                                     entity_region(changes->world, changes->who))
                                    : NULL;
    value_release(key);
    if (!template)
        return false;
    if (call->arguments[2])
        changeset_set_field(changes, template, FIELD_NAME,
                            changeset_parse_text(call->arguments[2]));
    return changeset_confirm(changes, "build.made", template);
}

static Entity *find_template(Changeset *changes, const char *words)
{
    Entity *item = world_find_key(changes->world, KIND_ITEM_TEMPLATE, words);
    Entity *character = world_find_key(changes->world, KIND_CHARACTER_TEMPLATE, words);
    if (design_exists(item) && design_exists(character)) {
        game_refuse(changes->game, "build.either_kind", ARGUMENTS({"key", words}));
        return NULL;
    }
    if (design_exists(character))
        return character;
    if (text_starts_with(words, "item:") || text_starts_with(words, "character:"))
        return match_subject(changes->game, changes->who, words);
    return match_key(changes->game, changes->who, KIND_ITEM_TEMPLATE, words);
}

static bool lists(Value spawns, const Entity *template, Value id)
{
    EACH (spawn, *as_table(spawns))
        if (as_entity(table_at(spawn->value, SPAWN_TEMPLATE)) == template->id &&
            value_equal(table_at(spawn->value, SPAWN_ID), id))
            return true;
    return false;
}

/* Nil will do for the first of its template. A spawn that has fired under an id never would again.
 */
static Value unused_id(const Entity *room, const Entity *template)
{
    Value id = NIL;
    for (int number = 2; lists(design_field(room, FIELD_SPAWNS), template, id) ||
                         lists(entity_field(room, FIELD_SPAWNED), template, id);
         number++) {
        value_release(id);
        id = value_text(DECIMAL(number));
    }
    return id;
}

static bool place(Changeset *changes, const Call *call)
{
    Entity *room = changes->who->place, *template = find_template(changes, call->arguments[0]);
    const char *time = call->arguments[1];
    int64_t respawn = 0;
    if (!template)
        return false;
    if (time && text_starts_with(time, "every "))
        time = text_skip(strchr(time, ' '));
    if (time && (!text_duration(time, &respawn) || respawn < SHORTEST_RESPAWN_MS))
        return game_refuse(changes->game, "build.bad_time", ARGUMENTS({"text", time}));
    Value spawns = design_field(room, FIELD_SPAWNS);
    if (as_table(spawns)->count >= MAX_PLACED)
        return changeset_refuse(changes, "build.too_much", room);

    Pair pairs[] = {
        {value_integer(SPAWN_TEMPLATE), entity_value(template)},
        {value_integer(SPAWN_ID), unused_id(room, template)},
        {value_integer(SPAWN_QUANTITY), call->quantity > 1 ? value_integer(call->quantity) : NIL},
        {value_integer(SPAWN_RESPAWN), respawn ? value_integer(respawn) : NIL},
    };
    value_retain(spawns);
    table_push(&spawns, table_from_pairs(pairs, COUNT(pairs)));
    changeset_set_field(changes, room, FIELD_SPAWNS, spawns);
    return changeset_confirm(changes, "build.placed", template);
}

static bool unplace(Changeset *changes, const Call *call)
{
    Entity *room = changes->who->place, *template = find_template(changes, call->text);
    if (!template)
        return false;
    Value spawns = design_field(room, FIELD_SPAWNS), others = NIL;
    const Pair *last = NULL;
    EACH (spawn, *as_table(spawns))
        if (as_entity(table_at(spawn->value, SPAWN_TEMPLATE)) == template->id)
            last = spawn;
    if (!last)
        return changeset_refuse(changes, "build.not_placed", template);
    EACH (spawn, *as_table(spawns))
        if (spawn != last)
            table_push(&others, value_retain(spawn->value));
    changeset_set_field(changes, room, FIELD_SPAWNS, others);
    return changeset_confirm(changes, "build.unplaced", template);
}

const OlcCommand template_commands[] = {
    {{"template", .syntax = "item|character KEY [NAME]", .example = "template item oar an oar",
      BUILDS},
     make_template},
    {{"place", .syntax = "[N] TEMPLATE [TIME]", .usage = "place [N] TEMPLATE [every TIME]",
      .example = "place 2 oar every 5m", BUILDS},
     place},
    {{"unplace", .syntax = "TEMPLATE", .example = "unplace oar", .in_full = true, BUILDS}, unplace},
    {{0}},
};
