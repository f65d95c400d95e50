/* built.c - reads the files that `saveregion` writes, on top of those that people write.
 *
 * People go on editing the files below, and a crash can come between the writing of two built
 * files. So what a built file refers to may be missing, and that is only a warning.
 */
#include "reader.h"

#include "base/text.h"
#include "content/cache.h"
#include "content/edits.h"
#include "world/path.h"

bool built_is_path(const char *path)
{
    return text_ends_with(path, BUILT_SUFFIX ".yaml");
}

static Value read_replaced(Reader *reader, const Node *node)
{
    Value replaced = NIL;
    if (!reader_expect(reader, node, NODE_MAP))
        return NIL;
    EACH_KEY (name, node) {
        Value key = edit_key_named(name->text);
        int64_t seen;
        if (key.type == VALUE_NIL)
            FAULT(reader, name, "\"replaces\" names the unknown key \"%s\"", name->text);
        else if (reader_integer(reader, name + 1, 0, UINT32_MAX, &seen))
            table_put(&replaced, key, value_integer(seen));
        value_release(key);
    }
    return replaced;
}

bool built_push_key(Reader *reader, const Node *name, const Shape *shape)
{
    if (name->is_repeated || shape == &spawn_shape || shape == &path_shape ||
        shape == &template_file_shape)
        return false;
    reader->label = name->text;
    if (!strcmp(name->text, "new"))
        reader_push(reader, FIELD_BUILT, read_boolean(reader, name + 1));
    else if (!strcmp(name->text, "replaces"))
        reader_push(reader, FIELD_EDITS, read_replaced(reader, name + 1));
    else if (!strcmp(name->text, "region") && shape == &template_shape)
        reader_push(reader, FIELD_REGION, reader_refer(reader, name + 1, KIND_REGION));
    else
        return false;
    return true;
}

static void replace(Value *table, Value *edits, Value key, Value value, Value seen)
{
    Value edit = table_new();
    table_put(&edit, value_integer(EDIT_SEEN), seen);
    table_put(&edit, value_integer(EDIT_ORIGINAL), value_retain(table_find(*table, key)));
    table_put(edits, key, edit);
    table_put(table, key, value_retain(value));
}

static void note_closed_ways(Reader *reader, Value paths)
{
    for (Path path = {0}; path_next(paths, &path);)
        map_put(&reader->closed_ways, id_from_owner(KIND_PORTAL, path.from, path.direction),
                reader);
}

/* `table` is empty for what only the built file defines. */
static void lay_over(Reader *reader, Value *table, Value patch)
{
    Value replaced = table_at(patch, FIELD_EDITS), edits = NIL;
    bool is_new = !as_table(*table)->count;
    if (table_at(patch, FIELD_PATHS).type != VALUE_NIL ||
        table_at(replaced, FIELD_PATHS).type != VALUE_NIL)
        note_closed_ways(reader, table_at(*table, FIELD_PATHS));
    EACH (pair, *as_table(patch)) {
        int64_t field = as_integer(pair->key);
        if (field == FIELD_KEY)
            table_put(table, pair->key, value_retain(pair->value));
        else if (field != FIELD_EDITS &&
                 (is_new || (field != FIELD_BUILT && field != FIELD_REGION)))
            replace(table, &edits, pair->key, pair->value, table_find(replaced, pair->key));
    }
    EACH (pair, *as_table(replaced))
        if (table_find(patch, pair->key).type == VALUE_NIL)
            replace(table, &edits, pair->key, NIL, pair->value);
    table_put(table, value_integer(FIELD_EDITS), edits);
}

bool built_define(Reader *reader, Definition *below, Value *patch, const Node *name)
{
    if (below) {
        lay_over(reader, &below->table, *patch);
    } else if (is_true(table_at(*patch, FIELD_BUILT))) {
        Value table = NIL;
        lay_over(reader, &table, *patch);
        value_release(*patch);
        *patch = table;
        return true;
    } else {
        diag_warning(reader->diags, reader_where(reader, name),
                     "no file defines \"%s\" any more, so what was built on it is left out, and "
                     "the next saveregion drops it; \"was\" would carry it over",
                     as_text(table_at(*patch, FIELD_KEY)));
    }
    value_release(*patch);
    return false;
}

/* Forgets the paths of people's files that built files have replaced. */
static void drop_closed_ways(Reader *reader, uint32_t first_built)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < reader->paths.count; i++) {
        ReadPath path = reader->paths.items[i];
        if (i >= first_built ||
            !map_get(&reader->closed_ways, id_from_owner(KIND_PORTAL, path.from, path.direction)))
            reader->paths.items[kept++] = path;
    }
    reader->paths.count = kept;
}

static void read_files(Reader *reader, const char *pattern,
                       void (*read)(Reader *, const SourceFile *))
{
    EACH (each, *draft_files(reader->draft, pattern)) {
        SourceFile file = *each;
        if (text_ends_with(file.name, BUILT_SUFFIX) != reader->is_built)
            continue;
        if (!reader->is_built) {
            cache_read(reader, &file, read);
            continue;
        }
        /* What a built file means depends on the others, so it is never cached. */
        file.name =
            arena_slice(&reader->scratch, file.name, strlen(file.name) - strlen(BUILT_SUFFIX));
        read(reader, &file);
    }
}

void definitions_read(Reader *reader)
{
    read_files(reader, TEMPLATE_FILES, templates_read);
    read_files(reader, REGION_FILES, regions_read);
}

void built_read(Reader *reader)
{
    uint32_t first_path = reader->paths.count;
    reader->is_built = reader->is_partial = true;
    definitions_read(reader);
    reader->is_built = reader->is_partial = false;
    if (reader->closed_ways.used)
        drop_closed_ways(reader, first_path);
    map_free(&reader->closed_ways);
}
