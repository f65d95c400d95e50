/* links.c - checks that keys name something, and that paths are distinct and reach every room. */
#include "reader.h"

/* A guess looks at every key, so a large world with many faults gets guesses for the first few. */
enum { KEYS_SEARCHED_FOR_GUESSES = 4000000 };

/* More than this in a region get one warning between them. */
enum { UNREACHED_ROOMS_NAMED = 5 };

static bool may_be_unread(Reader *reader, const Reference *reference)
{
    if (reader->lacks_files || id_kind(reference->id) != KIND_ROOM)
        return reader->lacks_files || reader->lacks_templates;
    const char *region =
        arena_slice(&reader->scratch, reference->key, strcspn(reference->key, "/"));
    return map_get(&reader->unread, id_from_key(KIND_REGION, region));
}

static void check_references(Reader *reader)
{
    const Draft *draft = reader->draft;
    size_t searched = 0;
    EACH (use, reader->references) {
        if (draft_find(draft, use->id) || may_be_unread(reader, use))
            continue;
        Kind kind = id_kind(use->id);
        if (built_is_path(use->where.file)) {
            diag_warning(reader->diags, use->where,
                         "no file defines %s \"%s\", so this has no effect until one does",
                         kind_name(kind), use->key);
            continue;
        }
        Kind other = kind == KIND_ITEM_TEMPLATE ? KIND_CHARACTER_TEMPLATE : KIND_ITEM_TEMPLATE;
        if (kind != KIND_ROOM && draft_find(draft, id_from_key(other, use->key))) {
            diag_error(reader->diags, use->where, "\"%s\" names %s \"%s\", but takes only %ss",
                       use->label, kind_name(other), use->key, kind_name(kind));
            continue;
        }
        if (use->direction)
            diag_error(reader->diags, use->where, "exit \"%s\" leads to unknown room \"%s\"",
                       use->direction, use->key);
        else
            diag_error(reader->diags, use->where, "\"%s\" names unknown %s \"%s\"", use->label,
                       kind_name(kind), use->key);
        if (searched < KEYS_SEARCHED_FOR_GUESSES)
            diag_suggest(reader->diags, draft_nearest_key(draft, kind, use->key));
        searched += draft->definitions.count;
    }
}

static void check_claims(Reader *reader)
{
    EACH (slot, reader->draft->claims) {
        const Claim *claim = slot->value;
        const Definition *holder = draft_find(reader->draft, slot->key);
        if (holder)
            diag_error(reader->diags, claim->where,
                       "\"was\" claims \"%s\", which is still defined at %s:%d", claim->old_key,
                       holder->where.file, holder->where.line);
    }
}

static void check_directions(Reader *reader)
{
    Map taken = {0};
    EACH (path, reader->paths) {
        EntityId way = id_from_owner(KIND_PORTAL, path->from, path->direction);
        const ReadPath *other = map_get(&taken, way);
        const Definition *room = other ? draft_find(reader->draft, path->from) : NULL;
        if (room)
            (built_is_path(path->where.file) ? diag_warning : diag_error)(
                reader->diags, path->where,
                "room \"%s\" has two ways \"%s\"; the first is at %s:%d", definition_key(room),
                path->direction, other->where.file, other->where.line);
        else
            map_put(&taken, way, path);
    }
    map_free(&taken);
}

typedef struct {
    uint32_t last_path; /* counted from 1 */
    bool is_reached;
} Junction;

/* The caller frees the result, which stands beside the draft's definitions. */
static Junction *explore(const Reader *reader, const Definition *start)
{
    const Draft *draft = reader->draft;
    const Definition *rooms = draft->definitions.items;
    Junction *junctions = memory_zeroed(draft->definitions.count * sizeof *junctions);
    uint32_t *path_before = memory_zeroed((reader->paths.count + 1) * sizeof *path_before);
    for (uint32_t path = 1; path <= reader->paths.count; path++) {
        const Definition *from = draft_find(draft, reader->paths.items[path - 1].from);
        if (from) {
            path_before[path] = junctions[from - rooms].last_path;
            junctions[from - rooms].last_path = path;
        }
    }

    ARRAY(uint32_t) waiting = {0};
    junctions[ARRAY_PUSH(waiting) = start - rooms].is_reached = true;
    while (waiting.count) {
        uint32_t path = junctions[waiting.items[--waiting.count]].last_path;
        for (; path; path = path_before[path]) {
            const Definition *to = draft_find(draft, reader->paths.items[path - 1].to);
            if (to && !junctions[to - rooms].is_reached)
                junctions[ARRAY_PUSH(waiting) = to - rooms].is_reached = true;
        }
    }
    ARRAY_FREE(waiting);
    free(path_before);
    return junctions;
}

/* Those of one region, which stand together among the definitions. */
static void report_unreached(Reader *reader, const Definition *const *rooms, uint32_t count,
                             const char *start)
{
    if (count > UNREACHED_ROOMS_NAMED) {
        diag_warning(reader->diags, rooms[0]->where,
                     "room \"%s\" and %u more of its region cannot be reached from \"%s\"",
                     definition_key(rooms[0]), count - 1, start);
        return;
    }
    for (uint32_t i = 0; i < count; i++)
        diag_warning(reader->diags, rooms[i]->where, "room \"%s\" cannot be reached from \"%s\"",
                     definition_key(rooms[i]), start);
}

static void check_reach(Reader *reader)
{
    const Draft *draft = reader->draft;
    const Definition *start = draft_find(draft, draft->settings.start);
    if (!start || reader->unread.used || reader->lacks_files)
        return;
    Junction *junctions = explore(reader, start);
    ARRAY(const Definition *) unreached = {0};
    EntityId last_region = 0;
    EACH (room, draft->definitions) {
        if (id_kind(room->id) != KIND_ROOM || junctions[room - draft->definitions.items].is_reached)
            continue;
        EntityId region = as_entity(table_at(room->table, FIELD_REGION));
        if (region != last_region) {
            report_unreached(reader, unreached.items, unreached.count, definition_key(start));
            unreached.count = 0;
        }
        if (!is_true(table_at(draft_definition(draft, last_region = region), FIELD_CLOSED)))
            ARRAY_PUSH(unreached) = room;
    }
    report_unreached(reader, unreached.items, unreached.count, definition_key(start));
    ARRAY_FREE(unreached);
    free(junctions);
}

void links_check(Reader *reader)
{
    reader->draft->is_complete =
        !reader->lacks_files && !reader->lacks_templates && !reader->unread.used;
    check_references(reader);
    check_claims(reader);
    check_directions(reader);
    check_reach(reader);
}
