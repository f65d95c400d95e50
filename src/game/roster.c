/* roster.c - lets an event skip cheaply the many entities that have no logic for it.
 *
 * Each type of event has a number: a base type its EventType, and any other the next that is free
 * when a logic first handles it. Three caches hold sets of these: an entity's roster, a holder's
 * set for its items, and the game's for the players online. Each is good while its stamp is
 * world->cache_stamp. A roster is exact. The other two may have types too many, but never one too
 * few. The world keeps the first two true as fields change. It does not know of the third, which
 * logic_note_online widens when a player comes or their logics change.
 */
#include "roster.h"

#include "base/text.h"

uint32_t type_number_own(const Game *game, const char *name)
{
    return OWN_TYPE + (uintptr_t)map_get(&game->own_types, text_hash(name));
}

static uint32_t assign_number(Game *game, const char *name)
{
    EventType type = event_type_named(name);
    uintptr_t next = game->own_types.used + 1;
    if (type_number(game, type, name) == OWN_TYPE)
        map_put(&game->own_types, text_hash(name), (void *)next); // NOLINT(*-no-int-to-ptr)
    return type_number(game, type, name);
}

static void forget_rosters(Game *game)
{
    EACH (slot, game->rosters) {
        Roster *roster = slot->value;
        if (slot->key) {
            types_clear(&roster->types);
            ARRAY_FREE(roster->members);
        }
    }
    map_free_values(&game->rosters);
}

static void withdraw(Game *game, const char *name)
{
    Enrolled *enrolled = map_remove(&game->logics, text_hash(name));
    if (enrolled)
        types_clear(&enrolled->types);
    free(enrolled);
    forget_rosters(game);
    game->world->cache_stamp++;
}

void logic_register(Game *game, const Logic *logic)
{
    withdraw(game, logic->name);
    Enrolled *enrolled = NEW(Enrolled);
    *enrolled = (Enrolled){logic, {.has_all = !logic->handles}};
    for (const char *const *name = logic->handles; name && *name; name++)
        types_add(&enrolled->types, assign_number(game, *name));
    map_put(&game->logics, text_hash(logic->name), enrolled);
}

void logic_unregister(Game *game, const Logic *logic)
{
    if (logic_find(game, logic->name) == logic)
        withdraw(game, logic->name);
}

static const Enrolled *find_enrolled(const Game *game, const char *name)
{
    return name ? map_get(&game->logics, text_hash(name)) : NULL;
}

const Logic *logic_find(const Game *game, const char *name)
{
    const Enrolled *enrolled = find_enrolled(game, name);
    return enrolled ? enrolled->logic : NULL;
}

const char *logic_nearest(const Game *game, const char *name)
{
    Nearest nearest = {name};
    EACH (slot, game->logics)
        if (slot->key)
            nearest_offer(&nearest, ((const Enrolled *)slot->value)->logic->name);
    return nearest.best;
}

void logic_forget_all(Game *game)
{
    EACH (slot, game->logics)
        if (slot->key)
            types_clear(&((Enrolled *)slot->value)->types);
    map_free_values(&game->logics);
    forget_rosters(game);
    map_free(&game->own_types);
    types_clear(&game->online_types);
}

static bool is_one_longer(const Roster *longer, const Roster *roster, const Enrolled *last)
{
    uint32_t count = roster->members.count;
    return longer->members.count == count + 1 && longer->members.items[count] == last &&
           (!count ||
            !memcmp(longer->members.items, roster->members.items, count * sizeof(void *)));
}

/* The roster that has the logic of this name too, at its end. */
static const Roster *extended(Game *game, const Roster *roster, const char *name)
{
    const Enrolled *last = find_enrolled(game, name);
    if (!last)
        return roster;
    uint64_t key = ((uintptr_t)roster * UINT64_C(0x9E3779B97F4A7C15) + (uintptr_t)last) | 1;
    Roster *longer;
    for (; (longer = map_get(&game->rosters, key)); key += 2)
        if (is_one_longer(longer, roster, last))
            return longer;
    map_put(&game->rosters, key, longer = NEW(Roster));
    EACH (member, roster->members)
        ARRAY_PUSH(longer->members) = *member;
    ARRAY_PUSH(longer->members) = last;
    types_join(&longer->types, &roster->types);
    types_join(&longer->types, &last->types);
    return longer;
}

const Roster *roster_compute(Game *game, Entity *entity)
{
    static const Roster empty;
    const Roster *roster = &empty;
    Value names = entity_logics(entity);
    EACH (name, *as_table(names))
        roster = extended(game, roster, as_text(name->value));
    if (entity_is_player(entity) && !table_lists(names, PLAYER_LOGIC))
        roster = extended(game, roster, PLAYER_LOGIC);
    value_release(names);
    entity->handled = (TypeCache){&roster->types, game->world->cache_stamp};
    return roster;
}

const Entity *logic_exemption(const Logic *logic, const Event *event)
{
    EACH (unless, logic->unless) {
        if (unless->type != event->type ||
            (event->type == OWN_TYPE && strcmp(unless->name, event->name) != 0))
            continue;
        const Entity *entity = *(Entity *const *)((const char *)event + unless->field->offset);
        if (is_true(entity_get(entity, unless->attribute)))
            return entity;
    }
    return NULL;
}

bool logic_heeds(Game *game, Entity *entity, const Event *event)
{
    uint32_t type = type_number(game, event->type, event->name);
    EACH (member, roster_of(game, entity)->members)
        if (types_have(&(*member)->types, type) && !logic_exemption((*member)->logic, event))
            return true;
    return false;
}

/* Empties a cache that is stale, and returns whether it was. */
static bool renew(const Game *game, TypeSet *cache)
{
    if (cache->stamp == game->world->cache_stamp)
        return false;
    types_clear(cache);
    cache->stamp = game->world->cache_stamp;
    return true;
}

bool logic_items_handle(Game *game, Entity *holder, EventType type, const char *name)
{
    const EntityList *items = entity_items(holder);
    if (!items->count)
        return false;
    TypeSet *cache = entity_items_cache(holder);
    if (renew(game, cache))
        EACH (item, *items)
            types_join(cache, &roster_of(game, *item)->types);
    return types_have(cache, type_number(game, type, name));
}

static TypeSet *online_types(Game *game)
{
    if (renew(game, &game->online_types))
        EACH (session, game->online)
            types_join(&game->online_types, &roster_of(game, (*session)->character)->types);
    return &game->online_types;
}

bool logic_online_handles(Game *game, EventType type, const char *name)
{
    return types_have(online_types(game), type_number(game, type, name));
}

void logic_note_online(Game *game, Entity *entity)
{
    if (entity->session)
        types_join(online_types(game), &roster_of(game, entity)->types);
}

void logic_set_names(Game *game, Entity *entity, Value names)
{
    logic_note_online(game, entity); /* the old ones too, which a rollback would bring back */
    entity_set_field(game->world, entity, FIELD_LOGICS, names);
    logic_note_online(game, entity);
}
