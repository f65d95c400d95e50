#include "confinement.h"

#include "game/logic.h"
#include "world/census.h"
#include "world/pack.h"
#include "world/path.h"
#include "world/references.h"

static Value regions_of(const Game *game, const Entity *who)
{
    const Entity *account = account_of(game->world, who);
    return account_level(account) == LEVEL_ADMIN ? NIL : entity_get(account, CONFINEMENT_FIELD);
}

static bool lists(Value regions, const Entity *region)
{
    EACH (pair, *as_table(regions))
        if (region && as_entity(pair->value) == region->id)
            return true;
    return false;
}

static bool lies_within(World *world, Value regions, const Entity *entity)
{
    Value paths = entity_field(entity, FIELD_PATHS);
    for (Path path = {0}; path_next(paths, &path);) {
        const Entity *from = world_find(world, path.from);
        if (!lists(regions, entity_region(world, from)))
            return false;
    }
    return lists(regions, entity_region(world, entity));
}

/* Shops, locks and quests name templates by text. */
static bool mentions(Value value, const Entity *template)
{
    if (value.type == VALUE_TEXT)
        return !strcmp(as_text(value), entity_key(template));
    EACH (pair, *as_table(value))
        if (mentions(pair->key, template) || mentions(pair->value, template))
            return true;
    return as_entity(value) == template->id;
}

static bool attributes_mention(Value table, const Entity *template)
{
    EACH (pair, *as_table(table))
        if (pair->key.type == VALUE_TEXT && mentions(pair->value, template))
            return true;
    return false;
}

bool confinement_uses(const Entity *user, const Entity *template)
{
    if (user->template == template)
        return true;
    return kind_is_defined(entity_kind(user)) &&
           (mentions(entity_field(user, FIELD_SPAWNS), template) ||
            attributes_mention(user->own, template) ||
            attributes_mention(table_at(user->own, FIELD_EDITS), template) ||
            attributes_mention(entity_definition(user), template));
}

/* It must have been made in the regions, or be spawned there by a person's file, since a builder
 * can place anything. No use of it, nor of a template that uses it, may lie outside them. */
static bool is_used_only_within(Game *game, Value regions, const Entity *template)
{
    World *world = game->world;
    EntityList family = {0}, users = {0};
    Map seen = {0};
    ARRAY_PUSH(family) = (Entity *)template;
    map_put(&seen, template->id, &seen);
    bool is_ours =
        lists(regions, world_find(world, as_entity(entity_field(template, FIELD_REGION))));
    bool is_shared = false;
    for (uint32_t i = 0; i < family.count && !is_shared; i++) {
        is_shared = settings_has_player_template(game->settings, family.items[i]->id) ||
                    pack_count(world, pack_is_instance, family.items[i]);
        users.count = 0;
        census_made_from(family.items[i], false, &users);
        references_to(world, family.items[i]->id, &users);
        EACH (each, users) {
            Entity *user = *each;
            if (is_shared || !entity_exists(user) || !confinement_uses(user, family.items[i]))
                continue;
            if (!kind_is_template(entity_kind(user))) {
                is_shared = !lies_within(world, regions, user);
                is_ours |= mentions(
                    edit_original(entity_definition(user), value_integer(FIELD_SPAWNS)), template);
            } else if (!map_get(&seen, user->id)) {
                map_put(&seen, user->id, &seen);
                ARRAY_PUSH(family) = user;
            }
        }
    }
    ARRAY_FREE(family);
    ARRAY_FREE(users);
    map_free(&seen);
    return is_ours && !is_shared;
}

static bool allows(Game *game, const Entity *who, const Entity *entity)
{
    Value regions = regions_of(game, who);
    if (regions.type == VALUE_NIL)
        return true;
    if (!entity)
        return game_refuse(game, "remit.whole", NULL);
    if (kind_is_template(entity_kind(entity)) ? is_used_only_within(game, regions, entity)
                                              : lies_within(game->world, regions, entity))
        return true;
    Buffer name = {0};
    entity_describe(&name, entity);
    game_refuse(game, kind_is_template(entity_kind(entity)) ? "remit.shared" : "remit.outside",
                ARGUMENTS({"name", name.data}));
    buffer_free(&name);
    return false;
}

bool confinement_allows(Game *game, const Entity *who, const Entity *entity)
{
    const Entity *actor = game->task.is_running ? game->task.actor : NULL;
    return allows(game, who, entity) && (!actor || actor == who || allows(game, actor, entity));
}

bool confinement_allows_all(Game *game, const Entity *who)
{
    return confinement_allows(game, who, NULL);
}
