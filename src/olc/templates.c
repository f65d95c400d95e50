/* templates.c - making templates, and placing them in rooms. */
#include "operations.h"

#include "base/text.h"
#include "content/spawns.h"

enum { SHORTEST_RESPAWN_MS = 100, MAX_PLACED = 200 };

bool olc_make_template(Changeset *changes, Kind kind, const char *key, const Entity *region,
                       const char *name)
{
    Value word = changeset_parse_key(changes, key);
    Entity *template = as_text(word) ? changeset_make(changes, kind, as_text(word), region) : NULL;
    value_release(word);
    if (!template)
        return false;
    if (name)
        changeset_set_field(changes, template, FIELD_NAME, changeset_parse_text(name));
    return changeset_confirm(changes, "build.made", template);
}

/* The first of its template needs no id. A spawn that has fired under an id never would again. */
static void give_unused_id(const Entity *room, Value *spawn)
{
    for (int number = 2; spawns_include(design_field(room, FIELD_SPAWNS), *spawn) ||
                         spawns_include(entity_field(room, FIELD_SPAWNED), *spawn);
         number++)
        table_put(spawn, value_integer(SPAWN_ID), value_text(DECIMAL(number)));
}

bool olc_place(Changeset *changes, Entity *room, Entity *template, int64_t quantity,
               const char *every)
{
    int64_t respawn = 0;
    if (every && (!text_duration(every, &respawn) || respawn < SHORTEST_RESPAWN_MS))
        return game_refuse(changes->game, "build.bad_time", ARGUMENTS({"text", every}));
    Value spawns = design_field(room, FIELD_SPAWNS);
    if (as_table(spawns)->count >= MAX_PLACED)
        return changeset_refuse(changes, "build.too_much", room);

    Pair pairs[] = {
        {value_integer(SPAWN_TEMPLATE), entity_value(template)},
        {value_integer(SPAWN_QUANTITY), quantity > 1 ? value_integer(quantity) : NIL},
        {value_integer(SPAWN_RESPAWN), respawn ? value_integer(respawn) : NIL},
    };
    Value spawn = table_from_pairs(pairs, COUNT(pairs));
    give_unused_id(room, &spawn);
    value_retain(spawns);
    table_push(&spawns, spawn);
    changeset_set_field(changes, room, FIELD_SPAWNS, spawns);
    return changeset_confirm(changes, "build.placed", template);
}

bool olc_unplace(Changeset *changes, Entity *room, Entity *template)
{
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
