/* undo.c - taking building back: a command at a time, to what the files say, or altogether; and
 * bringing back what a built file has lost.
 *
 * A step of history is a changeset's list of alterations, each with the design before and after.
 * It names no layer or file, so it stays good across saves, reloads and restarts. A step is taken
 * back only if every key still has the design that the step gave it.
 */
#include "operations.h"

#include "base/text.h"
#include "content/edits.h"
#include "content/saved.h"
#include "game/account.h"
#include "game/confinement.h"
#include "game/logic.h"
#include "world/census.h"
#include "world/path.h"

enum { MAX_UNDO = 100 };

/* An account's history is a record with the number of its latest step under "top", and each step
 * under its own number. */
static Entity *history_of(const Changeset *changes)
{
    const Entity *account = account_of(changes->world, changes->who);
    return account ? world_obtain(changes->world, id_from_owner(KIND_RECORD, account->id, "undo"))
                   : NULL;
}

static void put_step(World *world, Entity *history, int64_t number, Value step)
{
    Value key = value_text(DECIMAL(number));
    world_write(world, history, key, step);
    value_release(key);
}

void undo_remember(Changeset *changes, const char *label)
{
    Entity *history = history_of(changes);
    if (!history)
        return;
    int64_t top = as_integer(entity_get(history, "top")) + 1;
    Value step = NIL;
    table_set(&step, "label", value_text(label));
    table_set(&step, "room", entity_value(changes->who->place));
    table_set(&step, "alterations", value_retain(changes->alterations));
    put_step(changes->world, history, top, step);
    put_step(changes->world, history, top - MAX_UNDO, NIL);
    entity_set(changes->world, history, "top", value_integer(top));
}

/* False if the key no longer has what the alteration gave it. */
static bool take_back(Changeset *changes, Value alteration)
{
    Entity *entity = changeset_altered(changes, alteration);
    Value key = table_at(alteration, ALTERED_KEY), old = table_at(alteration, ALTERED_FROM);
    Value now = entity ? design_resolve(entity, key) : NIL;
    bool is_current = entity && value_equal(now, table_at(alteration, ALTERED_TO));
    value_release(now);
    if (!is_current)
        return false;
    /* A patch to a room's logics is as good on the old list. */
    bool keeps_play = as_integer(key) == FIELD_LOGICS && kind_is_defined(entity_kind(entity));
    Value patch = keeps_play ? value_retain(table_find(entity->own, key)) : NIL;
    changeset_set(changes, entity, key, value_retain(old));
    if (keeps_play)
        world_write(changes->world, entity, key, patch);
    return true;
}

/* What is gone must leave nothing behind, such as what others have built on it since. */
static void clear_remains(Changeset *changes)
{
    for (uint32_t i = as_table(changes->alterations)->count; i; i--) {
        Value alteration = table_at(changes->alterations, i);
        Entity *entity = changeset_altered(changes, alteration);
        if (as_integer(table_at(alteration, ALTERED_KEY)) == FIELD_BUILT && !design_exists(entity))
            changeset_revert(changes, entity);
    }
}

bool olc_undo(Changeset *changes)
{
    Entity *history = history_of(changes);
    int64_t top = as_integer(entity_get(history, "top"));
    Value key = value_text(DECIMAL(top)), step = entity_lookup(history, key);
    value_release(key);
    if (step.type == VALUE_NIL)
        return game_refuse(changes->game, "build.nothing_to_undo", NULL);
    changes->skips_history = true;
    changes->refuge = world_find(changes->world, as_entity(table_get(step, "room")));

    Value alterations = table_get(step, "alterations");
    bool is_current = true;
    for (uint32_t i = as_table(alterations)->count; i && is_current; i--)
        is_current = take_back(changes, table_at(alterations, i));
    if (is_current) {
        clear_remains(changes);
    } else {
        task_rewind(changes->game, changes->start);
        value_release(changes->alterations);
        changes->alterations = NIL;
        changes->is_forbidden = false;
    }
    tell(changes->game, changes->who, is_current ? "build.undone" : "build.overtaken",
         ARGUMENTS({"command", as_text(table_get(step, "label"))}));
    put_step(changes->world, history, top, NIL);
    entity_set(changes->world, history, "top", value_integer(top - 1));
    return true;
}

static bool shares_way(Value paths, Value others)
{
    for (Path path = {0}; path_next(paths, &path);)
        for (Path other = {0}; path_next(others, &other);)
            if (path.from == other.from && !strcmp(path.direction, other.direction))
                return true;
    return false;
}

/* Reverts the portals that touch a room, or whose ways a door has taken over. */
static void revert_portals(Changeset *changes, const Entity *subject)
{
    Value key = value_integer(FIELD_PATHS), taken = value_retain(design_get(subject, key));
    EntityList portals = {0};
    census_irregular(changes->world, &portals);
    EACH (portal, portals) {
        Value now = design_get(*portal, key),
              original = edit_original(entity_definition(*portal), key);
        if (entity_kind(*portal) == KIND_PORTAL && *portal != subject && design_exists(*portal) &&
            !value_equal(now, original) &&
            (value_mentions(now, subject->id) || value_mentions(original, subject->id) ||
             shares_way(taken, original)))
            changeset_revert(changes, *portal);
    }
    ARRAY_FREE(portals);
    value_release(taken);
}

/* So that each can tidy up, as it would for `dellogic`. */
static void warn_leaving_logics(Game *game, Entity *entity)
{
    Value names = entity_logics(entity);
    EACH (name, *as_table(names)) {
        Event event = {DEL_LOGIC, .entity = entity, .logic = as_text(name->value)};
        if (!table_lists(entity_default(entity, value_integer(FIELD_LOGICS)), event.logic))
            logic_tell_one(game, entity, event.logic, &event);
    }
    value_release(names);
}

/* Of a character or an item, its template is all that the files say. */
static void revert_key(Changeset *changes, Entity *entity, Value key)
{
    if (as_integer(key) == FIELD_LOGICS && kind_has_logics(entity_kind(entity)))
        warn_leaving_logics(changes->game, entity);
    if (!entity_exists(entity))
        return;
    Value original = kind_is_defined(entity_kind(entity))
                         ? edit_original(entity_definition(entity), key)
                         : entity_default(entity, key);
    changeset_set(changes, entity, key, value_retain(original));
}

static bool revert_named(Changeset *changes, Entity *entity, const char *name)
{
    Value key = edit_key_named(name);
    if (key.type == VALUE_NIL)
        key = value_text(name);
    bool is_changed =
        (table_find(entity->own, key).type != VALUE_NIL || is_true(edit_find(entity->own, key)) ||
         is_true(edit_find(entity_definition(entity), key))) &&
        (kind_is_defined(entity_kind(entity)) || as_integer(key) != FIELD_TEMPLATE);
    if (is_changed && as_integer(key) == FIELD_PATHS)
        revert_portals(changes, entity);
    if (is_changed)
        revert_key(changes, entity, key);
    value_release(key);
    return is_changed || game_refuse(changes->game, "build.unchanged", ARGUMENTS({"field", name}));
}

bool olc_revert(Changeset *changes, Entity *entity, const char *name)
{
    bool is_instance = !kind_is_defined(entity_kind(entity));
    if (entity_is_player(entity) && (!name || !strcmp(name, "name")))
        return changeset_refuse(changes, "build.is_player", entity);
    if (!is_instance && !design_is_written(entity))
        return changeset_refuse(changes, "build.no_file", entity);

    if (name && !strcmp(name, "exits") && entity_kind(entity) == KIND_ROOM) {
        revert_portals(changes, entity);
    } else if (name) {
        if (!revert_named(changes, entity, name))
            return false;
    } else if (is_instance) {
        Value own = value_retain(entity->own);
        EACH (pair, *as_table(own))
            if (pair->key.type == VALUE_TEXT || pair->key.integer >= FIELD_FIRST_INHERITED)
                revert_key(changes, entity, pair->key);
        value_release(own);
    } else {
        if (entity_kind(entity) == KIND_PORTAL)
            revert_portals(changes, entity);
        changeset_revert(changes, entity);
    }
    return changeset_confirm(changes, "build.reverted", entity);
}

bool olc_demolish(Changeset *changes, Entity *entity)
{
    if (!kind_is_defined(entity_kind(entity)))
        return changeset_refuse(changes, "build.is_instance", entity);
    if (design_is_written(entity))
        return changeset_refuse(changes, "build.has_file", entity);
    if (entity_kind(entity) == KIND_ROOM) {
        const ExitList *exits = room_exits(changes->world, entity);
        changes->refuge = exits->count ? exits->items[0].to : NULL;
        olc_cut_off(changes, entity);
    }
    changeset_revert(changes, entity);
    return changeset_confirm(changes, "build.demolished", entity);
}

/* All is found before any is set, since setting one key changes what else counts as lost. */
static void put_back(Changeset *changes, const Draft *draft, const EntityList *losers)
{
    ARRAY(Value) losses = {0};
    EACH (entity, *losers)
        ARRAY_PUSH(losses) = saved_lost(draft, changes->world, *entity);
    for (uint32_t i = 0; i < losses.count; i++) {
        EACH (edit, *as_table(losses.items[i]))
            changeset_set(changes, losers->items[i], edit->key,
                          value_retain(table_at(edit->value, EDIT_VALUE)));
        value_release(losses.items[i]);
    }
    ARRAY_FREE(losses);
    changes->skips_history = true; /* one `undo` must not give up years of building for good */
}

bool olc_recover(Changeset *changes, bool puts_back)
{
    if (!confinement_allows_all(changes->game, changes->who))
        return false;
    const Draft *draft = content_current(changes->game->content);
    EntityList losers = {0};
    saved_list_losers(draft, changes->world, &losers);
    if (puts_back)
        put_back(changes, draft, &losers);
    else
        saved_forget(draft, changes->world);
    tell(changes->game, changes->who,
         !losers.count ? "build.nothing_lost"
         : puts_back   ? "build.recovered"
                       : "build.given_up",
         ARGUMENTS({"count", DECIMAL(losers.count)}));
    ARRAY_FREE(losers);
    return true;
}
