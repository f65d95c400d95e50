#include "account.h"

#include "base/text.h"

#include <strings.h>

static const int64_t NAME_HELD_MS = INT64_C(30) * 24 * 60 * 60 * 1000;

/* A record of this key has the `character` of that name. Once that is deleted, it has the `account`
 * instead, for which the name is `held_until` some time on the world's clock. */
#define CHARACTER_PREFIX "character/"

static Buffer key_for(const char *prefix, const char *name)
{
    Buffer key = {0};
    buffer_add_text(&key, prefix);
    text_fold(&key, name, strlen(name));
    return key;
}

static Entity *find(const World *world, Kind kind, const char *prefix, const char *name)
{
    Buffer key = key_for(prefix, name);
    Entity *found = world_find_key(world, kind, key.data);
    buffer_free(&key);
    return found;
}

/* Whatever has the id that this name would get, even if another name has the same hash. */
static Entity *occupant(const World *world, Kind kind, const char *prefix, const char *name)
{
    Buffer key = key_for(prefix, name);
    Entity *found = world_find(world, id_from_key(kind, key.data));
    buffer_free(&key);
    return found;
}

static Entity *find_or_make(World *world, Kind kind, const char *prefix, const char *name)
{
    Buffer key = key_for(prefix, name);
    Entity *found = entity_keyed(world, kind, key.data);
    buffer_free(&key);
    return found;
}

Entity *account_find(const World *world, const char *name)
{
    return find(world, KIND_ACCOUNT, "", name);
}

Entity *account_find_character(const World *world, const char *name)
{
    const Entity *record = find(world, KIND_RECORD, CHARACTER_PREFIX, name);
    return world_find(world, as_entity(entity_get(record, "character")));
}

Entity *account_find_either(const World *world, const char *name)
{
    Entity *account = account_find(world, name);
    return account ? account : account_of(world, account_find_character(world, name));
}

Entity *account_find_answerable(const World *world, const char *name)
{
    Entity *account = account_find_either(world, name);
    const Entity *record = find(world, KIND_RECORD, CHARACTER_PREFIX, name);
    return account ? account : world_find(world, as_entity(entity_get(record, "account")));
}

bool account_name_is_taken(const World *world, const Entity *account, const char *name)
{
    const Entity *namesake = occupant(world, KIND_ACCOUNT, "", name);
    const Entity *record = occupant(world, KIND_RECORD, CHARACTER_PREFIX, name);
    if (namesake && namesake != account)
        return true;
    if (record && record == find(world, KIND_RECORD, CHARACTER_PREFIX, name) &&
        entity_get(record, "character").type == VALUE_NIL)
        return as_integer(entity_get(record, "held_until")) > world->clock &&
               world_find(world, as_entity(entity_get(record, "account"))) != account;
    return record;
}

const char *account_check_password(const char *password)
{
    size_t length = strlen(password);
    return length < MIN_PASSWORD || length > MAX_PASSWORD ? "password.length" : NULL;
}

Entity *account_create(World *world, const char *name, const char *hash)
{
    Entity *account = find_or_make(world, KIND_ACCOUNT, "", name);
    entity_set(world, account, "name", value_text(name));
    account_set_password(world, account, hash);
    return account;
}

void account_set_password(World *world, Entity *account, const char *hash)
{
    entity_set(world, account, "password", value_text(hash));
}

const char *account_name(const Entity *account)
{
    return as_text(entity_get(account, "name"));
}

static void name_character(World *world, Entity *character, const char *name)
{
    /* Stored even where the template has the same name, which its file may change. */
    world_write(world, character, value_integer(FIELD_NAME), value_text(name));
    Entity *record = find_or_make(world, KIND_RECORD, CHARACTER_PREFIX, name);
    entity_set(world, record, "character", entity_value(character));
    entity_set(world, record, "account", NIL);
    entity_set(world, record, "held_until", NIL);
}

void account_rename(World *world, const char *old, const char *name)
{
    Entity *character = account_find_character(world, old), *account = account_find(world, old);
    if (character) {
        entity_destroy(world, find_or_make(world, KIND_RECORD, CHARACTER_PREFIX, old));
        name_character(world, character, name);
    }
    if (!account)
        return;
    Entity *heir = find_or_make(world, KIND_ACCOUNT, "", name);
    EACH (pair, *as_table(account->own))
        if (pair->key.type == VALUE_TEXT)
            world_write(world, heir, pair->key, value_retain(pair->value));
    entity_set(world, heir, "name", value_text(name));
    EACH (pair, *as_table(entity_get(heir, "characters")))
        entity_set_field(world, world_find(world, pair->value.entity), FIELD_ACCOUNT,
                         entity_value(heir));
    EACH (pair, *as_table(entity_get(heir, "deleted"))) {
        Entity *record = find(world, KIND_RECORD, CHARACTER_PREFIX, as_text(pair->key));
        if (as_entity(entity_get(record, "account")) == account->id)
            entity_set(world, record, "account", entity_value(heir));
    }
    entity_destroy(world, account);
}

void account_add_character(World *world, Entity *account, Entity *character, const char *name)
{
    name_character(world, character, name);
    entity_set_field(world, character, FIELD_ACCOUNT, entity_value(account));
    Value characters = value_retain(entity_get(account, "characters"));
    table_push(&characters, entity_value(character));
    entity_set(world, account, "characters", characters);
}

void character_list_records(const World *world, EntityId character, EntityList *records)
{
    const char *serial = DECIMAL((int64_t)id_serial(character));
    EACH (record, world->rolls[KIND_RECORD]) {
        const char *key = entity_key(*record);
        if (key && text_starts_with(key, CHARACTER_RECORD "/") &&
            !strcmp(strrchr(key, '/') + 1, serial))
            ARRAY_PUSH(*records) = *record;
    }
}

void account_delete_character(World *world, Entity *account, Entity *character)
{
    const char *name = entity_name(character);
    Value others = NIL, deleted = value_retain(entity_get(account, "deleted"));
    table_set(&deleted, name, value_boolean(true));
    entity_set(world, account, "deleted", deleted);
    entity_set(world, account, "identity", value_integer(account_identity(account)));
    EACH (pair, *as_table(entity_get(account, "characters")))
        if (pair->value.entity != character->id)
            table_push(&others, pair->value);
    entity_set(world, account, "characters", others);

    Entity *record = find_or_make(world, KIND_RECORD, CHARACTER_PREFIX, name);
    entity_set(world, record, "character", NIL);
    entity_set(world, record, "account", entity_value(account));
    entity_set(world, record, "held_until", value_integer(world->clock + NAME_HELD_MS));
    EntityList kept = {0};
    character_list_records(world, character->id, &kept);
    EACH (each, kept)
        entity_destroy(world, *each);
    ARRAY_FREE(kept);
    entity_destroy(world, character);
}

void account_destroy(World *world, Entity *account)
{
    EACH (pair, *as_table(entity_get(account, "deleted"))) {
        Entity *record = find(world, KIND_RECORD, CHARACTER_PREFIX, as_text(pair->key));
        if (as_entity(entity_get(record, "account")) == account->id)
            entity_destroy(world, record);
    }
    entity_destroy(world, account);
}

/* The account's own id will not do, since it is made from the name. This is the serial of its first
 * character, which is stored before any is deleted. */
int64_t account_identity(const Entity *account)
{
    int64_t stored = as_integer(entity_get(account, "identity"));
    return stored ? stored
                  : (int64_t)id_serial(as_entity(table_at(entity_get(account, "characters"), 1)));
}

Entity *account_of(const World *world, const Entity *character)
{
    return world_find(world, as_entity(entity_field(character, FIELD_ACCOUNT)));
}

static const char *const level_names[LEVEL_COUNT] = {"player", "builder", "moderator", "admin"};

const char *level_name(Level level)
{
    return level_names[level];
}

bool level_named(const char *name, Level *level)
{
    for (Level each = 0; name && each < LEVEL_COUNT; each++) {
        if (!strcasecmp(level_names[each], name)) {
            *level = each;
            return true;
        }
    }
    return false;
}

Level account_level(const Entity *account)
{
    Level level = LEVEL_PLAYER;
    level_named(as_text(entity_get(account, "level")), &level);
    return level;
}

void account_set_level(World *world, Entity *account, Level level)
{
    entity_set(world, account, "level",
               level == LEVEL_PLAYER ? NIL : value_text(level_name(level)));
}

size_t account_count_admins(const World *world)
{
    size_t count = 0;
    EACH (account, world->rolls[KIND_ACCOUNT])
        count += account_level(*account) == LEVEL_ADMIN;
    return count;
}
