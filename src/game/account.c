#include "account.h"

#include "base/text.h"

#include <utf8proc.h>

enum { MIN_NAME = 2, MAX_NAME = 24, MAX_MARKS = 3, MAX_NAME_BYTES = 400 };

/* A record of this key names the character. */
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

/* A bit for each of the three scripts whose letters pass for each other. */
static unsigned lookalike_script(int32_t letter)
{
    enum { LATIN = 1, GREEK = 2, CYRILLIC = 4 };
    static const struct {
        int32_t first, last;
        unsigned script;
    } blocks[] = {
        {0x0041, 0x02AF, LATIN},    {0x0370, 0x03FF, GREEK}, {0x0400, 0x052F, CYRILLIC},
        {0x1C80, 0x1C8F, CYRILLIC}, {0x1D00, 0x1D25, LATIN}, {0x1D26, 0x1D2A, GREEK},
        {0x1D2B, 0x1D2B, CYRILLIC}, {0x1D6B, 0x1D9A, LATIN}, {0x1E00, 0x1EFF, LATIN},
        {0x1F00, 0x1FFF, GREEK},    {0x2C60, 0x2C7F, LATIN}, {0xA640, 0xA69F, CYRILLIC},
        {0xA720, 0xA7FF, LATIN},    {0xAB30, 0xAB6F, LATIN},
    };
    for (size_t i = 0; i < COUNT(blocks); i++)
        if (letter >= blocks[i].first && letter <= blocks[i].last)
            return blocks[i].script;
    return 0;
}

static const char *check_letters(const char *name)
{
    int letters = 0, marks = 0;
    unsigned scripts = 0;
    for (size_t left = strlen(name), used; left; name += used, left -= used) {
        int32_t character;
        used = text_decode(name, left, &character);
        const utf8proc_property_t *property = utf8proc_get_property(character);
        int category = property->category;
        bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
        bool is_mark = category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
        marks = is_mark ? marks + 1 : 0;
        if (property->ignorable || !(is_letter || (is_mark && letters && marks <= MAX_MARKS)))
            return "name.letters_only";
        letters += is_letter;
        scripts |= lookalike_script(character);
    }
    if (letters < MIN_NAME || letters > MAX_NAME)
        return "name.length";
    return scripts & (scripts - 1) ? "name.mixed" : NULL;
}

static bool is_reserved(const char *name)
{
    static const char *const words[] = {"new", "create", "connect", "help", "quit", "screenreader",
                                        "all", "me",     "self",    "here", "you",  "region"};
    Buffer folded = key_for("", name);
    bool found = false;
    for (size_t i = 0; i < COUNT(words); i++)
        found = found || !strcmp(folded.data, words[i]);
    buffer_free(&folded);
    return found;
}

const char *account_check_name(const World *world, const Entity *account, const char *typed,
                               Buffer *name)
{
    if (strlen(typed) > MAX_NAME_BYTES)
        return "name.length";
    char *normal = (char *)utf8proc_NFKC((const utf8proc_uint8_t *)typed);
    if (!normal)
        return "name.letters_only";
    size_t start = name->length;
    buffer_add_text(name, normal);
    text_capitalise(name, start);
    free(normal);

    const char *shown = name->data + start, *fault = check_letters(shown);
    if (fault)
        return fault;
    const Entity *namesake = occupant(world, KIND_ACCOUNT, "", shown);
    if (is_reserved(shown))
        return "name.reserved";
    return (namesake && namesake != account) ||
                   occupant(world, KIND_RECORD, CHARACTER_PREFIX, shown)
               ? "name.taken"
               : NULL;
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
    entity_set(world, find_or_make(world, KIND_RECORD, CHARACTER_PREFIX, name), "character",
               entity_value(character));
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

void account_delete_character(World *world, Entity *account, Entity *character)
{
    Value others = NIL;
    EACH (pair, *as_table(entity_get(account, "characters")))
        if (pair->value.entity != character->id)
            table_push(&others, pair->value);
    entity_set(world, account, "characters", others);
    entity_destroy(world,
                   find_or_make(world, KIND_RECORD, CHARACTER_PREFIX, entity_name(character)));
    entity_destroy(world, character);
}

Entity *account_of(const World *world, const Entity *character)
{
    return world_find(world, as_entity(entity_field(character, FIELD_ACCOUNT)));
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
    EACH (slot, world->entities)
        count += id_kind(slot->key) == KIND_ACCOUNT && account_level(slot->value) == LEVEL_ADMIN;
    return count;
}
