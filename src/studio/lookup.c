/* lookup.c - what pickers and forms are made from: names, declarations and data. */
#include "base/styled.h"
#include "base/text.h"
#include "content/schema.h"
#include "game/commands/commands.h"
#include "studio/world.h"
#include "world/census.h"

#include <strings.h>

enum { MAX_FOUND = 100, MAX_SOUGHT = 200, MAX_PARSED = 1 << 20 };

typedef struct {
    const char *key, *name;
    int rank; /* the least is the best */
} Match;

/* Only the best are kept, in order, so that a search of a large world sorts nothing. */
typedef struct {
    const char *text, *near;
    Match best[MAX_FOUND + 1];
    size_t kept;
    int64_t count;
} Search;

static bool is_before(Match a, Match b)
{
    return a.rank != b.rank ? a.rank < b.rank : strverscmp(a.key, b.key) < 0;
}

static void offer(Search *search, const char *key, const char *name, bool is_near)
{
    if (!strcasestr(key, search->text) && !strcasestr(name, search->text))
        return;
    bool is_exact = !strcasecmp(key, search->text) || !strcasecmp(name, search->text);
    Match match = {key, name, is_exact ? 0 : is_near ? 1 : 2};
    size_t place = search->kept;
    for (; place && is_before(match, search->best[place - 1]); place--)
        search->best[place] = search->best[place - 1];
    search->best[place] = match;
    search->kept += search->kept < MAX_FOUND;
    search->count++;
}

static void offer_things(Search *search, World *world, Kind kind)
{
    EntityId near = search->near ? id_from_key(KIND_REGION, search->near) : 0;
    EACH (each, *census_roll(world, kind))
        if (design_exists(*each) && !entity_is_dynamic(*each))
            offer(search, entity_key(*each), entity_name(*each),
                  near && as_entity(entity_field(*each, FIELD_REGION)) == near);
}

/* Returns the file's contents, which the matches borrow from. */
static Value offer_entries(Search *search, const Draft *draft, const char *name)
{
    Value data = NIL;
    Diagnostics reported_at_load = {0};
    EACH (file, *draft_files(draft, DATA_FILES))
        if (data.type == VALUE_NIL && !strcmp(file->name, name))
            data = content_parse_value(file->path, file->text, &reported_at_load);
    diag_free(&reported_at_load);
    EACH (entry, *as_table(data)) {
        const char *title = as_text(table_get(entry->value, "name"));
        const char *key = as_text(entry->key) ? as_text(entry->key)
                          : title             ? title
                                              : as_text(entry->value);
        if (key)
            offer(search, key, title ? title : key, false);
    }
    return data;
}

static void offer_files(Search *search, const Draft *draft, const char *pattern)
{
    EACH (file, *draft_files(draft, pattern))
        offer(search, file->name, file->name, !text_starts_with(file->path, "stock/"));
}

/* `type` is as a declaration has it, or "dialog", "logic" or "command". What is in the region
 * `near` comes first. */
static bool run_search(StudioCall *call)
{
    const Draft *draft = content_current(call->game->content);
    const char *type = studio_required(call, "type"), *text = studio_text(call, "text");
    if (!type)
        return false;
    if (text && strlen(text) > MAX_SOUGHT)
        return studio_refuse(call, 422, "That is longer than %d bytes.", MAX_SOUGHT);
    Search search = {text ? text : "", studio_text(call, "near")};
    Value data = NIL;
    if (studio_kind(type))
        offer_things(&search, call->game->world, studio_kind(type));
    else if (text_starts_with(type, "data/"))
        data = offer_entries(&search, draft, type + strlen("data/"));
    else if (!strcmp(type, "dialog"))
        offer_files(&search, draft, "dialogs/*.json");
    else if (!strcmp(type, "logic"))
        offer_files(&search, draft, "logics/*.lua");
    else if (!strcmp(type, "command"))
        offer_files(&search, draft, "commands/*.lua");

    Buffer *out = &call->out;
    studio_put_integer(out, "count", search.count);
    studio_open(out, "found", '[');
    for (size_t i = 0; i < search.kept; i++) {
        studio_open(out, NULL, '{');
        studio_put_text(out, "key", search.best[i].key);
        studio_put_text(out, "name", search.best[i].name);
        buffer_add_byte(out, '}');
    }
    buffer_add_byte(out, ']');
    value_release(data);
    return true;
}

/* Null if nothing of that kind has the key. */
static bool run_name(StudioCall *call)
{
    Kind kind = studio_kind(studio_text(call, "kind"));
    const char *key = studio_text(call, "key");
    const Entity *found = kind && key ? world_find_key(call->game->world, kind, key) : NULL;
    studio_put_text(&call->out, "name", design_exists(found) ? entity_name(found) : NULL);
    return true;
}

static bool run_declarations(StudioCall *call)
{
    Value all = schema_list_all(content_current(call->game->content));
    json_put_name(&call->out, "declarations");
    studio_add_value(&call->out, call->game->world, all);
    value_release(all);
    return true;
}

/* Reads YAML as a data file is read. */
static bool run_parse(StudioCall *call)
{
    const char *text = studio_required(call, "text");
    if (text && strlen(text) > MAX_PARSED)
        return studio_refuse(call, 422, "A form takes files of up to %d bytes.", MAX_PARSED);
    Value value = NIL;
    bool is_sound = text && parse_value(call->game, text, &value);
    json_put_name(&call->out, "value");
    studio_add_value(&call->out, call->game->world, value);
    value_release(value);
    return is_sound;
}

static bool run_preview(StudioCall *call)
{
    const char *text = studio_required(call, "text");
    if (!text)
        return false;
    Buffer clean = {0}, styled = {0};
    text_clean(&clean, text, strnlen(text, MAX_PARSED));
    styled_from_markup(&styled, buffer_text(&clean));
    json_put_name(&call->out, "styled");
    json_put_styled(&call->out, buffer_text(&styled));
    buffer_free(&clean);
    buffer_free(&styled);
    return true;
}

const StudioRequest lookup_requests[] = {
    {"search", run_search, LEVEL_BUILDER, .is_polled = true},
    {"name", run_name, LEVEL_BUILDER, .is_polled = true},
    {"declarations", run_declarations, LEVEL_BUILDER},
    {"parse", run_parse, LEVEL_BUILDER, .is_unconfined = true, .is_polled = true},
    {"preview", run_preview, LEVEL_BUILDER, .is_polled = true},
    {0},
};
