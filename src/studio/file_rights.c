/* file_rights.c - who may open which file, and what they may make it say. */
#include "files.h"

#include "base/text.h"
#include "content/proposal.h"
#include "game/confinement.h"
#include "world/path.h"
#include "world/references.h"

/* Any other setting is for admins, so a new one starts out safe. */
#define BUILDERS_SETTINGS "name start players attributes kits commands_off linger pack_after"

bool rights_is_built(const char *path)
{
    return text_ends_with(path, ".built.yaml") || text_ends_with(path, ".built.yml");
}

static bool is_confined(StudioCall *call)
{
    return !confinement_allows_all(call->game, call->who);
}

static bool is_own_region(StudioCall *call, EntityId id)
{
    const Entity *region = world_find(call->game->world, id);
    return region && confinement_allows(call->game, call->who, region);
}

static bool names_own_region(StudioCall *call, const char *key, size_t length)
{
    char *whole = memory_printf("%.*s", (int)length, key);
    bool is_own = is_own_region(call, id_from_key(KIND_REGION, whole));
    free(whole);
    return is_own;
}

bool rights_allow_file(StudioCall *call, const char *path)
{
    if (!folder_may_hold(path))
        return studio_refuse(call, 403,
                             "The studio opens only a world's YAML, Lua, dialogs, stories, help "
                             "and triggers, each in its own folder.");
    if (!is_confined(call))
        return true;
    if (text_starts_with(path, "regions/")) {
        const char *name = strrchr(path, '/') + 1;
        size_t length = strrchr(name, '.') - name - (rights_is_built(name) ? strlen(".built") : 0);
        if (names_own_region(call, name, length))
            return true;
    }
    return studio_refuse(call, 403, "You may open only the files of your own regions.");
}

/* The first that `one` gives otherwise than `other` does, or NULL. */
static const char *other_admins_setting(Value one, Value other)
{
    EACH (pair, *as_table(one)) {
        const char *name = as_text(pair->key) ? as_text(pair->key) : "?";
        if (!text_lists(BUILDERS_SETTINGS, name) &&
            !value_equal(pair->value, table_find(other, pair->key)))
            return name;
    }
    return NULL;
}

/* The texts are compared, and not the settings in force, because --set may hide a change. */
static bool allow_settings(StudioCall *call, const char *path, const char *old, const char *text)
{
    Diagnostics diags = {0};
    Value before = content_parse_value(path, old, &diags);
    Value after = content_parse_value(path, text, &diags);
    const char *name = other_admins_setting(before, after);
    name = name ? name : other_admins_setting(after, before);
    bool ok = !name && !diags.errors;
    if (diags.errors)
        studio_refuse(call, 403, "Only an admin may save this, since it cannot be compared: %s",
                      diags.text.data);
    else if (name)
        studio_refuse(call, 403, "Only an admin may change \"%s\".", name);
    value_release(before);
    value_release(after);
    diag_free(&diags);
    return ok;
}

bool rights_allow_text(StudioCall *call, const char *path, const char *old, const char *text)
{
    return !text_starts_with(path, "world.") || account_level(call->account) == LEVEL_ADMIN ||
           allow_settings(call, path, old, text);
}

static bool is_own_room(StudioCall *call, const Draft *draft, EntityId id)
{
    Value region = table_at(draft_definition(draft, id), FIELD_REGION);
    const Entity *room = world_find(call->game->world, id);
    if (region.type == VALUE_NIL && room)
        region = entity_field(room, FIELD_REGION);
    return is_own_region(call, as_entity(region));
}

static bool leads_from_within(StudioCall *call, const Draft *draft, Value portal)
{
    for (Path path = {0}; path_next(table_at(portal, FIELD_PATHS), &path);)
        if (!is_own_room(call, draft, path.from))
            return false;
    return true;
}

static void note_spawned(Value spawns, Map *templates)
{
    EACH (pair, *as_table(spawns)) {
        EntityId id = as_entity(table_at(pair->value, SPAWN_TEMPLATE));
        if (id)
            map_put(templates, id, templates);
        note_spawned(table_at(pair->value, SPAWN_SPAWNS), templates);
    }
}

/* A template that a file spawns in a builder's regions alone is theirs to change. So they may not
 * write the spawn that would make it so. */
static bool allow_spawns(StudioCall *call, const Revisions *revisions)
{
    World *world = call->game->world;
    Map added = {0}, known = {0};
    EACH (revision, *revisions)
        note_spawned(table_at(revision->after, FIELD_SPAWNS), &added);
    IdList ids = {0};
    EACH (slot, added)
        if (slot->key)
            ARRAY_PUSH(ids) = slot->key;
    EntityList users = {0};
    references_to_any(world, &ids, &users);
    EACH (user, users)
        note_spawned(edit_original(entity_definition(*user), value_integer(FIELD_SPAWNS)), &known);
    ARRAY_FREE(users);
    ARRAY_FREE(ids);
    const Entity *taken = NULL;
    EACH (slot, added) {
        const Entity *template = slot->key ? world_find(world, slot->key) : NULL;
        if (template && !taken && !map_get(&known, slot->key) &&
            !confinement_allows(call->game, call->who, template))
            taken = template;
    }
    map_free(&added);
    map_free(&known);
    return !taken ||
           studio_refuse(call, 403, "No file places \"%s\" yet. Place it on the map instead.",
                         entity_key(taken));
}

/* A region's file can define only that region and its rooms. But its portals can lead from any
 * room, and `was` can claim any key. */
bool rights_allow_draft(StudioCall *call, const char *path, const Draft *draft)
{
    if (!is_confined(call))
        return true;
    const Draft *current = content_current(call->game->content);
    Revisions revisions = {0};
    proposal_compare(current, draft, path, &revisions);
    bool ok = true;
    EACH (revision, revisions) {
        if (ok && revision->is_claimed &&
            !names_own_region(call, revision->key, strcspn(revision->key, "/")))
            ok = studio_refuse(call, 403, "\"was\" names %s, which is outside your regions.",
                               revision->key);
        if (ok && !(leads_from_within(call, current, revision->before) &&
                    leads_from_within(call, draft, revision->after)))
            ok = studio_refuse(call, 403, "The portal %s leads from a room outside your regions.",
                               revision->key);
    }
    ok = ok && allow_spawns(call, &revisions);
    ARRAY_FREE(revisions);
    return ok;
}
