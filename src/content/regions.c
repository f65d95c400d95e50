/* regions.c - reads a region's file: its rooms, their exits, and its portals. */
#include "reader.h"

#include "base/text.h"
#include "world/path.h"

enum { PATH_FROM = 1, PATH_DIRECTION, PATH_TO };

static Value read_room_reference(Reader *reader, const Node *node)
{
    return reader_refer(reader, node, KIND_ROOM);
}

static Value read_direction(Reader *reader, const Node *node)
{
    const char *word = reader_word(reader, node);
    if (!word)
        return NIL;
    buffer_truncate(&reader->clean, 0);
    text_fold(&reader->clean, word, strlen(word));
    return reader_share(reader, direction_in_full(buffer_text(&reader->clean)));
}

/* Adds to the flat list that began at `first`. The values are lent. */
static void push_path(Reader *reader, uint32_t first, const Node *node, const Value path[3])
{
    for (int i = 0; i < 3; i++)
        reader_push(reader, reader->pairs.count - first + 1, value_retain(path[i]));
    if (!node->is_repeated)
        ARRAY_PUSH(reader->paths) =
            (ReadPath){path[0].entity, path[2].entity,
                       arena_text(&reader->scratch, as_text(path[1])), reader_where(reader, node)};
}

static Value read_paths(Reader *reader, const Node *node)
{
    uint32_t first = reader->pairs.count;
    Node list = reader_list(node);
    EACH (item, list) {
        uint32_t keys = reader->pairs.count;
        reader_push_keys(reader, item, &path_shape);
        Value path = reader_pop_table(reader, keys);
        if (path.table->count == 3)
            push_path(reader, first, item,
                      (Value[]){table_at(path, PATH_FROM), table_at(path, PATH_DIRECTION),
                                table_at(path, PATH_TO)});
        value_release(path);
    }
    return reader_pop_table(reader, first);
}

static void read_exit(Reader *reader, const Node *name, Value direction)
{
    reader->label = reader->direction = arena_text(&reader->scratch, as_text(direction));
    Value to = read_room_reference(reader, name + 1);
    reader->direction = NULL;
    if (to.type == VALUE_NIL)
        return;

    uint32_t first = reader->pairs.count;
    push_path(reader, first, name, (Value[]){value_entity(reader->subject.id), direction, to});
    Value paths = reader_pop_table(reader, first);
    reader_push(reader, FIELD_REGION, value_entity(reader->region.id));
    reader_push(reader, FIELD_PATHS, paths);
    if (reader->is_built)
        reader_push(reader, FIELD_BUILT, value_boolean(true));

    Buffer *key = &reader->clean;
    buffer_truncate(key, 0);
    buffer_add_text(key, reader->subject.key);
    buffer_add_byte(key, '/');
    buffer_add_text(key, as_text(direction));
    reader_define(reader, KIND_PORTAL, key->data, name, NULL, NULL, first);
}

static Value read_exits(Reader *reader, const Node *node)
{
    if (!reader_expect(reader, node, NODE_MAP))
        return NIL;
    EACH_KEY (name, node) {
        Value direction = read_direction(reader, name);
        if (direction.type != VALUE_NIL)
            read_exit(reader, name, direction);
        value_release(direction);
    }
    return NIL;
}

static Value read_rooms(Reader *reader, const Node *node)
{
    return reader_define_each(reader, node, KIND_ROOM, &room_shape);
}

static Value read_portals(Reader *reader, const Node *node)
{
    return reader_define_each(reader, node, KIND_PORTAL, &portal_shape);
}

static Value read_closed(Reader *reader, const Node *node)
{
    Value open = read_boolean(reader, node);
    return open.type == VALUE_NIL || open.boolean ? NIL : value_boolean(true);
}

/* Kept as seconds, which is how scripts count. */
static Value read_reset(Reader *reader, const Node *node)
{
    Value duration = read_duration(reader, node);
    reader->reset =
        duration.type == VALUE_NIL ? NIL : value_number((double)duration.integer / 1000);
    return NIL;
}

/* `reset: 15m` is short for the stock logic of that name, with its attribute. */
static void expand_reset(Reader *reader, Definition *region)
{
    if (region && reader->reset.type != VALUE_NIL) {
        Value logics = value_retain(table_at(region->table, FIELD_LOGICS));
        if (!table_lists(logics, "reset"))
            table_push(&logics, value_text("reset"));
        table_put(&region->table, value_integer(FIELD_LOGICS), logics);
        table_set(&region->table, "reset", reader->reset);
    }
    reader->reset = NIL;
}

static const Key path_keys[] = {
    {"from", read_room_reference, PATH_FROM, .is_required = true},
    {"direction", read_direction, PATH_DIRECTION, .is_required = true},
    {"to", read_room_reference, PATH_TO, .is_required = true},
    {0},
};

static const Key portal_keys[] = {
    {"name", read_line, FIELD_NAME},
    {"description", read_text, FIELD_DESCRIPTION},
    {"keywords", read_keywords, FIELD_KEYWORDS},
    {"paths", read_paths, FIELD_PATHS, .is_required = true},
    {"logics", read_logics, FIELD_LOGICS},
    {"commands", read_commands, FIELD_COMMANDS},
    {"attributes", read_attributes, AS_ATTRIBUTES},
    {"was", read_was},
    {0},
};

static const Key room_keys[] = {
    {"name", read_line, FIELD_NAME},
    {"description", read_text, FIELD_DESCRIPTION},
    {"exits", read_exits},
    {"spawns", read_spawns, FIELD_SPAWNS},
    {"scripted", read_boolean, FIELD_SCRIPTED},
    {"logics", read_logics, FIELD_LOGICS},
    {"commands", read_commands, FIELD_COMMANDS},
    {"attributes", read_attributes, AS_ATTRIBUTES},
    {"was", read_was},
    {0},
};

static const Key region_keys[] = {
    {"name", read_line, FIELD_NAME},
    {"description", read_text, FIELD_DESCRIPTION},
    {"open", read_closed, FIELD_CLOSED},
    {"scripted", read_boolean, FIELD_SCRIPTED},
    {"reset", read_reset},
    {"rooms", read_rooms},
    {"portals", read_portals},
    {"logics", read_logics, FIELD_LOGICS},
    {"commands", read_commands, FIELD_COMMANDS},
    {"attributes", read_attributes, AS_ATTRIBUTES},
    {"was", read_was},
    {0},
};

const Shape path_shape = {"a path", path_keys}, portal_shape = {"a portal", portal_keys},
            room_shape = {"a room", room_keys}, region_shape = {"a region", region_keys};

void regions_read(Reader *reader, const SourceFile *file)
{
    Node root, name = {.text = file->name, .line = 1, .type = NODE_SCALAR};
    EntityId id = id_from_key(KIND_REGION, file->name);
    if (!reader_open(reader, file->path, file->text, &root)) {
        map_put(&reader->unread, id, reader);
    } else if (reader_word(reader, &name)) {
        reader->region = (Subject){id, file->name};
        reader_define(reader, KIND_REGION, file->name, &name, &root, &region_shape,
                      reader->pairs.count);
        expand_reset(reader, draft_find(reader->draft, id));
    }
}
