/* references.c - checks that keys name something, and that paths are distinct and lead to and from
 * every room. */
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

typedef enum { OUTWARD, HOMEWARD } Heading;

static bool has_flag(const Draft *draft, const Definition *room, Field flag)
{
    Value region = draft_definition(draft, as_entity(table_at(room->table, FIELD_REGION)));
    return is_true(table_at(room->table, flag)) || is_true(table_at(region, flag));
}

/* Marks the rooms that paths lead to from the start or a scripted room or, homeward, those from
 * which they lead there. The caller frees the result, which stands beside the definitions. */
static bool *explore(const Reader *reader, const Definition *start, Heading heading)
{
    const Draft *draft = reader->draft;
    const Definition *rooms = draft->definitions.items;
    bool *is_reached = memory_zeroed(draft->definitions.count * sizeof *is_reached);
    /* A chain of paths for each room, counted from 1. */
    uint32_t *last_path = memory_zeroed(draft->definitions.count * sizeof *last_path);
    uint32_t *path_before = memory_zeroed((reader->paths.count + 1) * sizeof *path_before);
    for (uint32_t path = 1; path <= reader->paths.count; path++) {
        const ReadPath *way = &reader->paths.items[path - 1];
        const Definition *near = draft_find(draft, heading == OUTWARD ? way->from : way->to);
        if (near) {
            path_before[path] = last_path[near - rooms];
            last_path[near - rooms] = path;
        }
    }

    ARRAY(uint32_t) waiting = {0};
    EACH (room, draft->definitions)
        if (room == start ||
            (id_kind(room->id) == KIND_ROOM && has_flag(draft, room, FIELD_SCRIPTED)))
            is_reached[ARRAY_PUSH(waiting) = room - rooms] = true;
    while (waiting.count) {
        for (uint32_t path = last_path[waiting.items[--waiting.count]]; path;
             path = path_before[path]) {
            const ReadPath *way = &reader->paths.items[path - 1];
            const Definition *far = draft_find(draft, heading == OUTWARD ? way->to : way->from);
            if (far && !is_reached[far - rooms])
                is_reached[ARRAY_PUSH(waiting) = far - rooms] = true;
        }
    }
    ARRAY_FREE(waiting);
    free(last_path);
    free(path_before);
    return is_reached;
}

/* Those of one region, which stand together among the definitions. */
static void report_rooms(Reader *reader, const Definition *const *rooms, uint32_t count,
                         Heading heading, const char *start)
{
    static const char *const one[] = {"cannot be reached from", "has no way back to"};
    static const char *const many[] = {"cannot be reached from", "have no way back to"};
    if (count > UNREACHED_ROOMS_NAMED) {
        diag_warning(reader->diags, rooms[0]->where,
                     "room \"%s\" and %u more of its region %s \"%s\"", definition_key(rooms[0]),
                     count - 1, many[heading], start);
        return;
    }
    for (uint32_t i = 0; i < count; i++)
        diag_warning(reader->diags, rooms[i]->where, "room \"%s\" %s \"%s\"",
                     definition_key(rooms[i]), one[heading], start);
}

static void report_cut_off(Reader *reader, const bool *is_fine, Heading heading, const char *start)
{
    const Draft *draft = reader->draft;
    ARRAY(const Definition *) cut_off = {0};
    EntityId last_region = 0;
    EACH (room, draft->definitions) {
        if (id_kind(room->id) != KIND_ROOM || is_fine[room - draft->definitions.items] ||
            has_flag(draft, room, FIELD_CLOSED))
            continue;
        EntityId region = as_entity(table_at(room->table, FIELD_REGION));
        if (region != last_region) {
            report_rooms(reader, cut_off.items, cut_off.count, heading, start);
            cut_off.count = 0;
        }
        last_region = region;
        ARRAY_PUSH(cut_off) = room;
    }
    report_rooms(reader, cut_off.items, cut_off.count, heading, start);
    ARRAY_FREE(cut_off);
}

static void check_reach(Reader *reader)
{
    const Draft *draft = reader->draft;
    const Definition *start = draft_find(draft, draft->settings.start);
    if (!start || reader->unread.used || reader->lacks_files)
        return;
    bool *is_reached = explore(reader, start, OUTWARD),
         *leads_home = explore(reader, start, HOMEWARD);
    for (uint32_t i = 0; i < draft->definitions.count; i++)
        leads_home[i] |= !is_reached[i]; /* one warning for a room is enough */
    report_cut_off(reader, is_reached, OUTWARD, definition_key(start));
    report_cut_off(reader, leads_home, HOMEWARD, definition_key(start));
    free(is_reached);
    free(leads_home);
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
