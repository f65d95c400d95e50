/* draft.c - one reading of a world's files.
 *
 * Definitions are kept in an array, in the order read, so that reports come in the order of the
 * files. `places` is a hash table of indexes into it, with linear probing. It is never more than
 * half full, so a search always ends. Adding a definition may move the array: hold no Definition
 * pointer across draft_add.
 */
#include "draft.h"

#include "base/text.h"

#include <assert.h>

/* Where the id is, or would go. Ids of what files define are hashes already. */
static uint32_t *place_of(const Draft *draft, EntityId id)
{
    for (uint32_t at = (uint32_t)id;; at++) {
        uint32_t *place = &draft->places[at & draft->place_mask];
        if (!*place || draft->definitions.items[*place - 1].id == id)
            return place;
    }
}

Definition *draft_find(const Draft *draft, EntityId id)
{
    uint32_t place = draft->places ? *place_of(draft, id) : 0;
    return place ? &draft->definitions.items[place - 1] : NULL;
}

void draft_add(Draft *draft, Definition definition)
{
    assert(!draft_find(draft, definition.id));
    ARRAY_PUSH(draft->definitions) = definition;
    uint32_t count = draft->definitions.count, first = count;
    if (count > draft->place_mask / 2) {
        free(draft->places);
        draft->place_mask = draft->place_mask << 1 | 15;
        draft->places = memory_zeroed((draft->place_mask + (size_t)1) * sizeof *draft->places);
        first = 1;
    }
    for (uint32_t place = first; place <= count; place++)
        *place_of(draft, draft->definitions.items[place - 1].id) = place;
}

Value draft_definition(const Draft *draft, EntityId id)
{
    const Definition *definition = draft_find(draft, id);
    return definition ? definition->table : NIL;
}

const Definition *draft_parent(const Draft *draft, const Definition *template)
{
    return draft_find(draft, as_entity(table_at(template->table, FIELD_TEMPLATE)));
}

Value draft_inherited(const Draft *draft, const Definition *definition, Value key)
{
    for (int steps = 0; definition && steps <= MAX_TEMPLATE_DEPTH; steps++) {
        Value value = table_find(definition->table, key);
        if (value.type != VALUE_NIL)
            return value;
        definition = draft_parent(draft, definition);
    }
    return NIL;
}

const Settings *draft_settings(const Draft *draft)
{
    return &draft->settings;
}

const Messages *draft_messages(const Draft *draft)
{
    return draft->messages;
}

const Mentions *draft_mentions(const Draft *draft)
{
    return &draft->mentions;
}

const SourceFiles *draft_sources(const Draft *draft)
{
    return &draft->sources;
}

const SourceFiles *draft_files(const Draft *draft, const char *pattern)
{
    EACH (group, draft->groups)
        if (!strcmp(group->pattern, pattern))
            return &group->files;
    assert(!"the pattern was not registered");
    return NULL;
}

/* Skips the region, if the key has one. */
static const char *local_name(const char *key)
{
    const char *slash = strchr(key, '/');
    return slash ? slash + 1 : key;
}

/* The region is compared apart from the rest, or its length would make all its rooms look alike. */
const char *draft_nearest_key(const Draft *draft, Kind kind, const char *key)
{
    Nearest nearby = {local_name(key)}, elsewhere = {key};
    size_t region_length = nearby.wanted - key;
    const char *best = NULL, *namesake = NULL;
    EACH (definition, draft->definitions) {
        if (id_kind(definition->id) != kind)
            continue;
        const char *known = definition_key(definition), *name = local_name(known);
        if (!strncmp(known, key, region_length)) {
            nearest_offer(&nearby, name);
            best = nearby.best == name ? known : best;
        } else if (!strcmp(name, nearby.wanted)) {
            nearest_offer(&elsewhere, namesake = known);
        }
    }
    return best ? best : elsewhere.best ? elsewhere.best : namesake;
}

void draft_free(Draft *draft)
{
    if (!draft)
        return;
    EACH (source, draft->sources)
        free((char *)source->text);
    ARRAY_FREE(draft->sources);
    EACH (group, draft->groups)
        ARRAY_FREE(group->files);
    compare_release(draft);
    ARRAY_FREE(draft->changed);
    ARRAY_FREE(draft->renamed);
    map_free(&draft->cached);
    ARRAY_FREE(draft->groups);
    ARRAY_FREE(draft->kit_files);
    ARRAY_FREE(draft->shadows);
    map_free(&draft->origins);
    ARRAY_FREE(draft->definitions);
    ARRAY_FREE(draft->mentions);
    ARRAY_FREE(draft->prepared);
    free(draft->places);
    map_free(&draft->claims);
    schema_free(draft->schema);
    value_release(draft->overridden);
    settings_free(&draft->settings);
    messages_free(draft->messages);
    arena_free(&draft->names);
    free(draft);
}
