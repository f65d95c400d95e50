#include "migration.h"

#include "store/sql.h"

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

/* Add steps at the end, and never change those of a released format. A new database takes them all.
 * A step that adds or removes rows of `state` keeps their counts in `entity`, as rows_write does.
 */
static const struct {
    int format; /* the first that has it */
    bool (*run)(const Database *database, Buffer *problem);
} steps[] = {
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
