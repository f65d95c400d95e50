#include "migration.h"

#include "store/rows.h"

static bool count_rows(const Database *database, Buffer *problem)
{
    return sql_run(database, problem,
                   "CREATE TABLE entity (id INTEGER PRIMARY KEY, row_count INTEGER NOT NULL);"
                   "INSERT INTO entity SELECT entity, count(*) FROM state GROUP BY entity;"
                   "ALTER TABLE world ADD row_count INTEGER;"
                   "ALTER TABLE world ADD checksum INTEGER");
}

static bool keep_history(const Database *database, Buffer *problem)
{
    return sql_run(database, problem,
                   "CREATE TABLE history (sequence INTEGER PRIMARY KEY, id INTEGER NOT NULL);"
                   "CREATE TABLE overruled (id INTEGER PRIMARY KEY)");
}

/* Format 1 kept a built value twice: in its edit, and among what play had changed. This removes the
 * second. Where the two differ, only the files can tell what the key showed, so the edit is marked
 * for the next load to finish (olc/design.c). */
static void remove_copies(World *world, Entity *entity)
{
    Value old = value_retain(table_at(entity->own, FIELD_EDITS)), edits = NIL;
    EACH (pair, *as_table(old)) {
        Value edit = value_retain(pair->value), built = table_at(edit, EDIT_VALUE);
        Value copy = built.type == VALUE_NIL ? (Value){.type = VALUE_ERASED} : built;
        Value own = table_find(entity->own, pair->key);
        bool follows = is_true(table_at(edit, EDIT_FOLLOWS));
        if (value_equal(own, copy))
            world_write(world, entity, pair->key, NIL);
        else if (!follows || own.type != VALUE_NIL)
            table_put(&edit, value_integer(EDIT_MIGRATED), value_boolean(true));
        if (follows)
            table_put(&edit, value_integer(EDIT_VALUE), NIL);
        table_put(&edits, pair->key, edit);
    }
    world_write(world, entity, value_integer(FIELD_EDITS), edits);
    value_release(old);
}

static bool layer_edits(const Database *database, Buffer *problem)
{
    World *world = world_new();
    bool ok = rows_read(database, world, problem);
    EntityList edited = {0};
    EACH (slot, world->entities)
        if (slot->key && ((Entity *)slot->value)->has_edits)
            ARRAY_PUSH(edited) = slot->value;
    EACH (entity, edited)
        remove_copies(world, *entity);
    Buffer record = {0};
    record_encode(&record, (JournalMark){.sequence = 1}, 0, world);
    Journal journal = {.bytes = record};
    journal_parse(&journal);
    Batch batch = {0};
    batch_gather(&batch, &journal, 1);
    uint64_t uncounted = 0;
    ok = ok && rows_write(database, &batch, &uncounted, problem);
    batch_free(&batch);
    journal_free(&journal);
    ARRAY_FREE(edited);
    world_free(world);
    return ok;
}

/* Add steps at the end, and never change those of a released format. A new database takes them all.
 * A step that adds or removes rows of `state` keeps their counts in `entity`, as rows_write does.
 */
static const struct {
    int format; /* the first that has it */
    bool (*run)(const Database *database, Buffer *problem);
} steps[] = {
    {2, layer_edits}, /* before count_rows, while rows are as rows.c knows format 1's */
    {2, count_rows},
    {2, keep_history},
};

bool migration_run(const Database *database, Buffer *problem)
{
    for (size_t i = 0; i < COUNT(steps); i++)
        if (steps[i].format > database->format && !steps[i].run(database, problem))
            return false;
    return sql_run(database, problem, "PRAGMA user_version = %d", FORMAT_VERSION);
}
