#include "rows.h"

#include <inttypes.h>
#include <xxhash.h>

/* SQLite notices damage to its own structure, but not to what a row holds. */
static int32_t checksum(const Row *row)
{
    Bytes text = row->key.text;
    uint64_t key = text.at ? XXH3_64bits(text.at, bytes_length(text)) : (uint64_t)row->key.integer;
    uint64_t seed = row->entity * 0x9e3779b97f4a7c15 + key;
    return (int32_t)XXH3_64bits_withSeed(row->value.at, bytes_length(row->value), seed);
}

enum { UPDATE_ROW, INSERT_ROW, DELETE_ROW, ADD_TO_COUNT, DROP_COUNT, FIND_COUNT, STATEMENT_COUNT };

static const char *const statement_texts[STATEMENT_COUNT] = {
    [UPDATE_ROW] = "UPDATE state SET value = ?3, checksum = ?4 WHERE entity = ?1 AND key = ?2",
    [INSERT_ROW] = "INSERT OR IGNORE INTO state VALUES (?1, ?2, ?3, ?4)",
    [FIND_COUNT] = "SELECT 1 FROM entity WHERE id = ?1",
    [DELETE_ROW] = "DELETE FROM state WHERE entity = ?1 AND key = ?2",
    [ADD_TO_COUNT] = ("INSERT INTO entity VALUES (?1, ?2)"
                      " ON CONFLICT DO UPDATE SET row_count = row_count + ?2"),
    [DROP_COUNT] = "DELETE FROM entity WHERE id = ?1 AND row_count + ?2 = 0",
};

typedef struct {
    const Database *database;
    Buffer *problem;
    sqlite3_stmt *statements[STATEMENT_COUNT];
    bool has_failed;
    bool was_new; /* the last row that was put */
} Writer;

/* These two return how many rows the statement changed. */
static int finish(Writer *writer, sqlite3_stmt *statement, int refused)
{
    if (writer->has_failed)
        return 0;
    if (refused || sqlite3_step(statement) != SQLITE_DONE)
        writer->has_failed = !sql_fail(writer->database, writer->problem);
    sqlite3_reset(statement);
    return writer->has_failed ? 0 : sqlite3_changes(writer->database->sqlite);
}

static int run_on_row(Writer *writer, int which, const Row *row)
{
    sqlite3_stmt *statement = writer->statements[which];
    Bytes text = row->key.text, value = row->value;
    int refused = sqlite3_bind_int64(statement, 1, (int64_t)row->entity);
    refused |= text.at ? sqlite3_bind_text(statement, 2, text.at, bytes_length(text), SQLITE_STATIC)
                       : sqlite3_bind_int64(statement, 2, row->key.integer);
    if (bytes_length(value)) {
        refused |= sqlite3_bind_blob64(statement, 3, value.at, bytes_length(value), SQLITE_STATIC);
        refused |= sqlite3_bind_int(statement, 4, checksum(row));
    }
    return finish(writer, statement, refused);
}

/* Returns the change in the number of rows. */
static int write_row(Writer *writer, const Row *row)
{
    if (!bytes_length(row->value))
        return -run_on_row(writer, DELETE_ROW, row);
    /* New rows come in runs, so what served for the last row is tried first. */
    if (!run_on_row(writer, writer->was_new ? INSERT_ROW : UPDATE_ROW, row)) {
        writer->was_new = !writer->was_new;
        run_on_row(writer, writer->was_new ? INSERT_ROW : UPDATE_ROW, row);
    }
    return writer->was_new;
}

static int run_on_count(Writer *writer, int which, EntityId entity, int64_t change)
{
    sqlite3_stmt *statement = writer->statements[which];
    return finish(writer, statement,
                  sqlite3_bind_int64(statement, 1, (int64_t)entity) |
                      sqlite3_bind_int64(statement, 2, change));
}

static void write_count(Writer *writer, EntityId entity, int64_t change)
{
    if (change > 0 || (change < 0 && !run_on_count(writer, DROP_COUNT, entity, change)))
        run_on_count(writer, ADD_TO_COUNT, entity, change);
}

/* How many rows, from the first, only erase an entity that came and went between two folds. One
 * look spares a statement for each. Any fault is left for those statements to meet. */
static size_t count_needless(Writer *writer, const Row *rows, size_t count)
{
    size_t end = 0;
    for (; end < count && rows[end].entity == rows->entity; end++)
        if (bytes_length(rows[end].value))
            return 0;
    sqlite3_stmt *query = writer->statements[FIND_COUNT];
    bool is_unknown = end > 1 && !sqlite3_bind_int64(query, 1, (int64_t)rows->entity) &&
                      sqlite3_step(query) == SQLITE_DONE;
    sqlite3_reset(query);
    return is_unknown ? end : 0;
}

static int compare_rows(const void *left, const void *right)
{
    EntityId a = ((const Row *)left)->entity, b = ((const Row *)right)->entity;
    return (a > b) - (a < b);
}

bool rows_write(const Database *database, Batch *batch, uint64_t *total, Buffer *problem)
{
    Writer writer = {database, problem};
    bool has_counts = database->format > 1;
    for (int i = 0; i < (has_counts ? STATEMENT_COUNT : ADD_TO_COUNT) && !writer.has_failed; i++) {
        writer.statements[i] = sql_prepare(database, statement_texts[i], problem);
        writer.has_failed = !writer.statements[i];
    }
    /* In order, each page is visited once. */
    const Row *rows = batch->rows.items;
    size_t count = batch->rows.count;
    if (count)
        qsort(batch->rows.items, count, sizeof(Row), compare_rows);
    for (size_t i = 0; i < count && !writer.has_failed;) {
        EntityId entity = rows[i].entity;
        int64_t change = 0;
        if (has_counts)
            i += count_needless(&writer, rows + i, count - i);
        for (; i < count && rows[i].entity == entity; i++)
            change += write_row(&writer, &rows[i]);
        if (has_counts)
            write_count(&writer, entity, change);
        *total += change;
    }
    for (int i = 0; i < STATEMENT_COUNT; i++)
        sqlite3_finalize(writer.statements[i]);
    return !writer.has_failed;
}

static Bytes bytes_of(sqlite3_value *value)
{
    const char *at = sqlite3_value_blob(value);
    return (Bytes){at, at ? at + sqlite3_value_bytes(value) : NULL};
}

#define PAST_END UINT64_MAX

/* Walks the rows and the counts side by side, both in order of entity. */
typedef struct {
    const Database *database;
    World *world;
    Buffer *problem;
    RecentValues recent;
    sqlite3_stmt *counts;
    EntityId counted; /* the entity at which `counts` stands, or PAST_END */
    int64_t wanted;   /* its count */
    EntityId entity;  /* of the last row */
    int64_t found;    /* rows of that entity */
    uint64_t total;
    bool has_failed;
} Loader;

enum { MOST_EXPECTED = 1024 }; /* since a count may be damaged */
enum { COLUMN_ENTITY, COLUMN_KEY, COLUMN_VALUE, COLUMN_CHECKSUM, COLUMN_COUNT };

static bool load_row(Loader *loader, sqlite3_value **columns)
{
    Row row = {.entity = loader->entity, .value = bytes_of(columns[COLUMN_VALUE])};
    sqlite3_value *stored_key = columns[COLUMN_KEY];
    int key_type = sqlite3_value_type(stored_key);
    const char *name =
        key_type == SQLITE_TEXT ? (const char *)sqlite3_value_text(stored_key) : NULL;
    if (name)
        row.key.text = bytes_at(name, sqlite3_value_bytes(stored_key));
    else
        row.key.integer = sqlite3_value_int64(stored_key);
    if (id_kind(row.entity) == KIND_NONE || id_kind(row.entity) >= KIND_COUNT ||
        (key_type != SQLITE_INTEGER && !name) ||
        checksum(&row) != sqlite3_value_int64(columns[COLUMN_CHECKSUM]))
        return false;
    if (!loader->world)
        return true;
    Value value;
    if (!codec_decode_sharing(row.value, &loader->recent, &value))
        return false;
    Value key = name ? world_name(loader->world, name) : value_integer(row.key.integer);
    if (!loader->found)
        world_expect(loader->world, row.entity,
                     (uint64_t)loader->wanted < MOST_EXPECTED ? loader->wanted : MOST_EXPECTED);
    world_restore(loader->world, row.entity, key, value);
    return true;
}

static bool next_count(Loader *loader)
{
    int result = sqlite3_step(loader->counts);
    loader->counted =
        result == SQLITE_ROW ? (EntityId)sqlite3_column_int64(loader->counts, 0) : PAST_END;
    loader->wanted = result == SQLITE_ROW ? sqlite3_column_int64(loader->counts, 1) : 0;
    return result == SQLITE_ROW || result == SQLITE_DONE ||
           sql_fail(loader->database, loader->problem);
}

static bool check_count(Loader *loader, EntityId entity, int64_t found)
{
    int64_t wanted = loader->counted == entity ? loader->wanted : 0;
    if (found != wanted)
        return problem_say(loader->problem,
                           "%s is damaged: entity %" PRIu64 " has %" PRId64
                           " rows, and should have %" PRId64,
                           loader->database->path, entity, found, wanted);
    return next_count(loader);
}

/* Checks the last entity, and those before the next that have a count but no rows. */
static bool move_on(Loader *loader, EntityId next)
{
    bool ok = !loader->found || check_count(loader, loader->entity, loader->found);
    while (ok && loader->counted < next)
        ok = check_count(loader, loader->counted, 0);
    loader->entity = next;
    loader->found = 0;
    return ok;
}

/* An SQL function, since handing each row back through sqlite3_step costs twice as much. It is true
 * for a row at which to stop. */
static void take_row(sqlite3_context *call, int count, sqlite3_value **columns)
{
    (void)count;
    Loader *loader = sqlite3_user_data(call);
    EntityId entity = sqlite3_value_int64(columns[COLUMN_ENTITY]);
    loader->has_failed =
        (entity != loader->entity && !move_on(loader, entity)) ||
        !(load_row(loader, columns) ||
          problem_say(loader->problem, "%s is damaged: a row of entity %" PRIu64 " cannot be read",
                      loader->database->path, entity));
    loader->found++;
    loader->total++;
    sqlite3_result_int(call, loader->has_failed);
}

static bool take_rows(Loader *loader)
{
    sqlite3 *sqlite = loader->database->sqlite;
    int flags = SQLITE_UTF8 | SQLITE_DIRECTONLY;
    if (sqlite3_create_function(sqlite, "take_row", COLUMN_COUNT, flags, loader, take_row, NULL,
                                NULL))
        return sql_fail(loader->database, loader->problem);
    uint64_t stopped;
    return next_count(loader) &&
           sql_ask(loader->database, &stopped, loader->problem,
                   "SELECT 1 FROM state WHERE take_row(entity, key, value, checksum)"
                   " ORDER BY entity") &&
           !loader->has_failed && move_on(loader, PAST_END);
}

bool rows_read(const Database *database, World *world, Buffer *problem)
{
    bool has_counts = database->format > 1;
    Loader loader = {database, world, problem};
    const char *counting = has_counts ? "SELECT id, row_count FROM entity ORDER BY id"
                                      : "SELECT entity, count(*) FROM state GROUP BY 1 ORDER BY 1";
    bool ok = (loader.counts = sql_prepare(database, counting, problem)) && take_rows(&loader);
    sqlite3_finalize(loader.counts);
    codec_forget(&loader.recent);
    /* This notices an entity that has gone whole, with its count. */
    return ok &&
           (!has_counts || loader.total == database->rows ||
            problem_say(problem, "%s is damaged: it has %" PRIu64 " rows, and should have %" PRIu64,
                        database->path, loader.total, database->rows));
}
