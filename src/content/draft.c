/* draft.c - one reading of a world's files.
 *
 * While it is being checked, definitions are kept in an array, in the order read, so that reports
 * come in the order of the files. `places` is a hash table of indexes into it, with linear probing.
 * It is never more than half full, so a search always ends. Adding a definition may move the array:
 * hold no Definition pointer across draft_add.
 *
 * Afterwards they are in a catalog, and the few that are looked up are kept in `looked_up`.
 */
#include "draft.h"

#include "base/text.h"

#include <assert.h>

enum { MOST_KEYS_READ = 5000 }; /* from a catalog, for one guess */

/* Where the id is, or would go. Ids of what files define are hashes already. */
static uint32_t *place_of(const Draft *draft, EntityId id)
{
    for (uint32_t at = (uint32_t)id;; at++) {
        uint32_t *place = &draft->places[at & draft->place_mask];
        if (!*place || draft->definitions.items[*place - 1].id == id)
            return place;
    }
}

uint32_t draft_count(const Draft *draft)
{
    return draft->catalog ? catalog_count(draft->catalog) : draft->definitions.count;
}

Definition draft_read(const Draft *draft, uint32_t number)
{
    CatalogReader *reader = &((Draft *)draft)->catalog_reader;
    reader->catalog = draft->catalog;
    return catalog_read(reader, number);
}

Definition *draft_at(const Draft *draft, uint32_t number)
{
    if (!draft->catalog)
        return &draft->definitions.items[number];
    Definition *definition = map_get(&draft->looked_up, number + 1);
    if (!definition) {
        map_put(&((Draft *)draft)->looked_up, number + 1, definition = NEW(Definition));
        *definition = draft_read(draft, number);
    }
    return definition;
}

Definition *draft_find(const Draft *draft, EntityId id)
{
    if (draft->catalog) {
        uint32_t number = catalog_number(draft->catalog, id);
        return number == NOT_IN_CATALOG ? NULL : draft_at(draft, number);
    }
    uint32_t place = draft->places ? *place_of(draft, id) : 0;
    return place ? &draft->definitions.items[place - 1] : NULL;
}

void draft_add(Draft *draft, Definition definition)
{
    assert(!draft->catalog && !draft_find(draft, definition.id));
    definition.number = draft->definitions.count;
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

static void free_definitions(Draft *draft)
{
    EACH (definition, draft->definitions)
        value_release(definition->table);
    ARRAY_FREE(draft->definitions);
    free(draft->places);
    draft->places = NULL;
}

/* Only a server has a cache, and only a server lasts. */
void draft_make_catalog(Draft *draft, const Content *content)
{
    const Catalog *earlier = content->current ? content->current->catalog : NULL;
    draft->catalog = catalog_new(draft->definitions.items, draft->definitions.count, earlier,
                                 content->source.cache != NULL);
    free_definitions(draft);
}

uint64_t draft_hash(const Draft *draft)
{
    return catalog_hash(draft->catalog);
}

bool draft_was_checked(const Draft *draft)
{
    return draft->catalog;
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

/* A look at every key must leave no definition in memory. NULL for another kind. */
static const char *key_at(const Draft *draft, uint32_t number, Kind kind, Arena *copies)
{
    if (!draft->catalog) {
        const Definition *definition = draft_at(draft, number);
        return id_kind(definition->id) == kind ? definition_key(definition) : NULL;
    }
    if (id_kind(catalog_id(draft->catalog, number)) != kind)
        return NULL;
    Definition definition = draft_read(draft, number);
    const char *key = arena_text(copies, definition_key(&definition));
    value_release(definition.table);
    return key;
}

/* The members of the key's region, if the catalog is too large to read whole during play. */
static Links narrow_search(const Draft *draft, const char *key)
{
    if (catalog_count(draft->catalog) <= MOST_KEYS_READ || !strchr(key, '/'))
        return (Links){0};
    char *region = memory_printf("%.*s", (int)strcspn(key, "/"), key);
    Links members = catalog_links(draft->catalog, id_from_key(KIND_REGION, region));
    free(region);
    return members;
}

/* The region is compared apart from the rest, or its length would make all its rooms look alike. */
const char *draft_nearest_key(const Draft *draft, Kind kind, const char *key)
{
    Nearest nearby = {local_name(key)}, elsewhere = {key};
    size_t region_length = nearby.wanted - key;
    const char *best = NULL, *namesake = NULL;
    Arena copies = {0};
    Links members = narrow_search(draft, key);
    uint32_t count = members.count ? members.count : draft_count(draft);
    for (uint32_t i = 0, left = draft->catalog ? MOST_KEYS_READ : count; i < count && left; i++) {
        const char *known = key_at(draft, members.count ? members.items[i] : i, kind, &copies);
        if (!known)
            continue;
        left--;
        const char *name = local_name(known);
        if (!strncmp(known, key, region_length)) {
            nearest_offer(&nearby, name);
            best = nearby.best == name ? known : best;
        } else if (!strcmp(name, nearby.wanted)) {
            nearest_offer(&elsewhere, namesake = known);
        }
    }
    best = best ? best : elsewhere.best ? elsewhere.best : namesake;
    best = best ? definition_key(draft_find(draft, id_from_key(kind, best))) : NULL;
    arena_free(&copies);
    catalog_reader_clear(&((Draft *)draft)->catalog_reader);
    return best;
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
    free_definitions(draft);
    EACH (slot, draft->looked_up)
        if (slot->key)
            value_release(((Definition *)slot->value)->table);
    map_free_values(&draft->looked_up);
    catalog_reader_clear(&draft->catalog_reader);
    catalog_free(draft->catalog);
    ARRAY_FREE(draft->changed);
    ARRAY_FREE(draft->renamed);
    map_free(&draft->cached);
    ARRAY_FREE(draft->groups);
    ARRAY_FREE(draft->kit_files);
    ARRAY_FREE(draft->shadows);
    map_free(&draft->origins);
    ARRAY_FREE(draft->mentions);
    ARRAY_FREE(draft->prepared);
    map_free(&draft->claims);
    schema_free(draft->schema);
    value_release(draft->overridden);
    settings_free(&draft->settings);
    messages_free(draft->messages);
    arena_free(&draft->names);
    free(draft);
}
