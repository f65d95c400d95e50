/* thing.c - one room, portal, region or template: its values, where each comes from, and what uses
 * it. */
#include "base/text.h"
#include "content/edits.h"
#include "content/schema.h"
#include "game/confinement.h"
#include "olc/changeset.h"
#include "studio/world.h"
#include "world/path.h"
#include "world/references.h"

#include <ctype.h>

enum { MAX_USES = 100 };

static const Field shown_fields[] = {
    FIELD_NAME,     FIELD_PLURAL, FIELD_DESCRIPTION, FIELD_ROOM_LINE, FIELD_KEYWORDS, FIELD_LOGICS,
    FIELD_COMMANDS, FIELD_DIALOG, FIELD_STACKABLE,   FIELD_TEMPLATE,  FIELD_SPAWNS,   FIELD_CLOSED,
};

static Entity *find_asked(StudioCall *call)
{
    return studio_find(call, studio_kind(studio_text(call, "kind")), studio_text(call, "key"));
}

static void put_printed(Buffer *out, const char *name, Value value)
{
    Buffer printed = {0};
    value_print(&printed, value);
    studio_put_text(out, name, printed.data);
    buffer_free(&printed);
}

/* The nearest of it and its templates to which the files or building give the key, or NULL. */
static const Entity *giver_of(const Entity *entity, Value key)
{
    bool is_inherited = as_text(key) || key.integer >= FIELD_FIRST_INHERITED;
    for (Ancestry at = {entity}; at.entity && (is_inherited || !at.depth); ancestry_next(&at))
        if (design_get(at.entity, key).type != VALUE_NIL)
            return at.entity;
    return NULL;
}

static void put_field(Buffer *out, const World *world, const Entity *entity, Value key)
{
    const Entity *giver = giver_of(entity, key);
    Value value = giver ? design_get(giver, key) : NIL;
    Value written = design_is_written(entity) ? edit_original(entity_definition(entity), key) : NIL;
    bool is_built = !value_equal(design_get(entity, key), written);
    Buffer name = {0};
    edit_key_name(&name, key);
    json_put_element(out);
    json_put_plain(out, name.data);
    buffer_add_text(out, ":{\"value\":");
    buffer_free(&name);
    if (as_integer(key) == FIELD_SPAWNS)
        studio_add_spawns(out, world, value);
    else if (as_integer(key) == FIELD_CLOSED) /* which files call `open` */
        buffer_add_text(out, is_true(value) ? "false" : "true");
    else
        studio_add_value(out, world, value);
    if (as_text(key) && giver)
        put_printed(out, "yaml", value);
    studio_put_integer(out, "version", studio_version(entity, key));
    studio_put_boolean(out, "isBuilt", is_built);
    studio_put_text(out, "from", giver && giver != entity ? entity_key(giver) : NULL);
    Value in_play = entity_resolve(entity, key);
    if (!value_equal(in_play, entity_default(entity, key)))
        put_printed(out, "inPlay", in_play);
    value_release(in_play);
    buffer_add_byte(out, '}');
}

static void put_fields(Buffer *out, const World *world, const Entity *entity)
{
    Value keys = design_keys(entity), attributes = entity_attributes(entity);
    const Value sources[] = {attributes, entity_definition(entity)};
    for (size_t i = 0; i < COUNT(sources); i++)
        EACH (pair, *as_table(sources[i]))
            table_put(&keys, pair->key, value_boolean(true));
    studio_open(out, "fields", '{');
    for (size_t i = 0; i < COUNT(shown_fields); i++)
        put_field(out, world, entity, value_integer(shown_fields[i]));
    EACH (pair, *as_table(keys))
        if (as_text(pair->key))
            put_field(out, world, entity, pair->key);
    buffer_add_byte(out, '}');
    value_release(keys);
    value_release(attributes);
}

static void put_paths(Buffer *out, const World *world, const Entity *portal)
{
    studio_open(out, "paths", '[');
    for (Path path = {0}; path_next(design_field(portal, FIELD_PATHS), &path);) {
        const Entity *from = world_find(world, path.from), *to = world_find(world, path.to);
        if (!design_exists(from) || !design_exists(to))
            continue;
        studio_open(out, NULL, '{');
        studio_put_text(out, "from", entity_key(from));
        studio_put_text(out, "fromName", entity_name(from));
        studio_put_text(out, "direction", path.direction);
        studio_put_text(out, "to", entity_key(to));
        studio_put_text(out, "toName", entity_name(to));
        buffer_add_byte(out, '}');
    }
    buffer_add_byte(out, ']');
}

static bool show_thing(StudioCall *call)
{
    Game *game = call->game;
    Buffer *out = &call->out;
    const Entity *entity = find_asked(call);
    if (!entity)
        return false;
    const Draft *draft = content_current(game->content);
    studio_put_thing(out, entity);
    if (entity_is_dynamic(entity) ? !game_refuse(game, "build.dynamic", NULL)
                                  : !confinement_allows(game, call->who, entity))
        studio_put_text(out, "forbidden", buffer_text(&game->refusal));
    Where source = edit_source(draft, entity->id);
    studio_put_boolean(out, "isWritten", design_is_written(entity));
    studio_put_text(out, "file", source.file);
    studio_put_integer(out, "line", source.line);
    put_fields(out, game->world, entity);
    put_paths(out, game->world, entity);
    Value logics = entity_logics(entity);
    Value declarations = schema_list(draft, entity_kind(entity), logics);
    value_release(logics);
    json_put_name(out, "declarations");
    studio_add_value(out, game->world, declarations);
    value_release(declarations);
    return true;
}

static bool is_key_byte(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || byte == '-' || byte == '/';
}

/* The first line that has the key as a whole word, or 0. */
static int line_naming(const char *text, const char *key)
{
    const char *at = strstr(text, key);
    while (at && ((at > text && is_key_byte(at[-1])) || is_key_byte(at[strlen(key)])))
        at = strstr(at + 1, key);
    return at ? text_line_number(text, at) : 0;
}

/* Files that no entity stands for are searched as text. */
static void put_mentions(StudioCall *call, const char *key)
{
    static const char *const folders[] = {"data/",     "dialogs/", "logics/",
                                          "commands/", "modules/", "windows/",
                                          "routes/",   "kits/",    "world.yaml"};
    Buffer *out = &call->out;
    studio_open(out, "files", '[');
    EACH (file, *draft_sources(content_current(call->game->content))) {
        int line = 0;
        for (size_t i = 0; i < COUNT(folders); i++)
            if (file->text && !strncmp(file->path, folders[i], strlen(folders[i])))
                line = line_naming(file->text, key);
        if (!line)
            continue;
        studio_open(out, NULL, '{');
        studio_put_text(out, "file", file->path);
        studio_put_integer(out, "line", line);
        buffer_add_byte(out, '}');
    }
    buffer_add_byte(out, ']');
}

/* The first few, in order of key, since a roll's order depends on what has been in memory. */
static void put_users(Buffer *out, const char *name, EntityList *users)
{
    order_by_key(users->items, users->count);
    studio_open(out, name, '[');
    for (uint32_t i = 0; i < users->count && i < MAX_USES; i++) {
        studio_open(out, NULL, '{');
        studio_put_thing(out, users->items[i]);
        buffer_add_byte(out, '}');
    }
    buffer_add_byte(out, ']');
}

static bool list_uses(StudioCall *call)
{
    Buffer *out = &call->out;
    const Entity *used = find_asked(call);
    if (!used)
        return false;
    EntityList suspects = {0}, users = {0};
    if (entity_kind(used) == KIND_ROOM)
        room_portals(call->game->world, used, &suspects);
    references_to(call->game->world, used->id, &suspects);
    EACH (each, suspects) {
        Entity *user = *each;
        bool leads_there = entity_kind(used) == KIND_ROOM && entity_kind(user) == KIND_PORTAL &&
                           value_mentions(entity_field(user, FIELD_PATHS), used->id);
        if (user != used && (leads_there || confinement_uses(user, used)) && design_exists(user) &&
            !entity_is_dynamic(user))
            ARRAY_PUSH(users) = user;
    }
    put_users(out, "things", &users);
    studio_put_integer(out, "count", users.count);
    free(users.items);
    free(suspects.items);
    put_mentions(call, entity_key(used));
    return true;
}

static bool has_name(Value names, const char *name)
{
    EACH (pair, *as_table(names))
        if (has_name(pair->value, name))
            return true;
    return as_text(names) && !strcmp(as_text(names), name);
}

static bool is_unused(StudioCall *call, Field field, const char *name)
{
    EntityList suspects = {0}, users = {0};
    references_to(call->game->world, id_from_key(KIND_NONE, name), &suspects);
    EACH (each, suspects)
        if (design_exists(*each) && !entity_is_dynamic(*each) &&
            has_name(design_field(*each, field), name))
            ARRAY_PUSH(users) = *each;
    put_users(&call->details, "users", &users);
    free(users.items);
    free(suspects.items);
    return !users.count || studio_refuse(call, 422, "Nothing was changed, because it is in use.");
}

bool uses_allow_deleting(StudioCall *call, const char *path, const Draft *draft)
{
    static const struct {
        const char *pattern;
        Field field;
    } kinds[] = {{"dialogs/*.json", FIELD_DIALOG},
                 {"logics/*.lua", FIELD_LOGICS},
                 {"commands/*.lua", FIELD_COMMANDS}};
    for (size_t i = 0; i < COUNT(kinds); i++)
        EACH (file, *draft_files(content_current(call->game->content), kinds[i].pattern)) {
            if (strcmp(file->path, path) != 0)
                continue;
            if (draft)
                EACH (other, *draft_files(draft, kinds[i].pattern))
                    if (!strcmp(other->name, file->name))
                        return true;
            return is_unused(call, kinds[i].field, file->name);
        }
    return true;
}

const StudioRequest thing_requests[] = {
    {"thing", show_thing, LEVEL_BUILDER},
    {"uses", list_uses, LEVEL_BUILDER},
    {0},
};
