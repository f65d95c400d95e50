#include "database.h"

#include "store/migration.h"
#include "store/rows.h"
#include "world/pack.h"

#include <endian.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

enum { APPLICATION_ID = 0x4d75644c /* "MudL" */, BUSY_TIMEOUT_MS = 10000, BRIEF_TIMEOUT_MS = 100 };

enum { CACHE_PAGES = 500, LOADING_CACHE_PAGES = 20 };

/* SQLite notices damage to its own structure, but not to what a row holds. */
static uint64_t checksum_mark(JournalMark mark, uint64_t rows)
{
    uint64_t words[] = {htole64(mark.database), htole64(mark.sequence), htole64(mark.clock),
                        htole64(mark.last_serial), htole64(rows)};
    return XXH3_64bits(words, sizeof words);
}

static bool write_mark(const Database *database, JournalMark mark, uint64_t rows, Buffer *problem)
{
    return sql_run(database, problem,
                   "UPDATE world SET id = %" PRId64 ", sequence = %" PRId64 ", clock = %" PRId64
                   ", last_serial = %" PRId64,
                   (int64_t)mark.database, (int64_t)mark.sequence, (int64_t)mark.clock,
                   (int64_t)mark.last_serial) &&
           (database->format == 1 ||
            sql_run(database, problem,
                    "UPDATE world SET row_count = %" PRId64 ", checksum = %" PRId64, (int64_t)rows,
                    (int64_t)checksum_mark(mark, rows)));
}

static bool read_mark(Database *database, Buffer *problem)
{
    uint64_t found[7] = {0};
    if (!sql_ask(database, found, problem,
                 "SELECT count(*), id, sequence, clock, last_serial%s FROM world",
                 database->format == 1 ? "" : ", row_count, checksum"))
        return false;
    database->mark = (JournalMark){found[1], found[2], found[3], found[4]};
    database->rows = found[5];
    return (found[0] == 1 &&
            (database->format == 1 || found[6] == checksum_mark(database->mark, database->rows))) ||
           problem_say(problem, "%s is damaged: its table \"world\" is not as it was written",
                       database->path);
}

bool database_migrate(Database *database, Buffer *problem)
{
    if (database->format == FORMAT_VERSION)
        return true;
    bool ok = migration_run(database, problem) &&
              sql_ask(database, &database->rows, problem, "SELECT sum(row_count) FROM entity");
    database->format = FORMAT_VERSION;
    return ok && write_mark(database, database->mark, database->rows, problem);
}

/* A new database begins in format 1, so that each table is defined once. */
static bool create_tables(Database *database, Buffer *problem)
{
    database->format = 1;
    return sql_run(database, problem,
                   "PRAGMA auto_vacuum = INCREMENTAL; BEGIN; PRAGMA application_id = %d;"
                   "CREATE TABLE world (id INTEGER, sequence INTEGER, clock INTEGER,"
                   " last_serial INTEGER);"
                   "INSERT INTO world VALUES (random(), 0, 0, 0);"
                   "CREATE TABLE state (entity INTEGER, key, value BLOB NOT NULL,"
                   " checksum INTEGER NOT NULL, PRIMARY KEY (entity, key)) WITHOUT ROWID",
                   APPLICATION_ID) &&
           sql_end(database, read_mark(database, problem) && database_migrate(database, problem),
                   problem);
}

static bool check_format(Database *database, DatabaseUse use, Buffer *problem)
{
    uint64_t found[3] = {0};
    if (!sql_ask(database, found, problem,
                 "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)"
                 " FROM pragma_application_id, pragma_user_version"))
        return false;
    uint64_t application = found[0], version = found[1], tables = found[2];
    if (!application && !tables && use != DATABASE_READ)
        return create_tables(database, problem);
    if (application != APPLICATION_ID || !version)
        return problem_say(problem, "%s is not the state of a Mudlark world", database->path);
    if (version > FORMAT_VERSION)
        return problem_say(problem,
                           "%s was written by a newer Mudlark, in format %" PRIu64
                           "; this one reads up to format %d",
                           database->path, version, FORMAT_VERSION);
    database->format = (int)version;
    return true;
}

/* SQLite gives its other files the mode of this one. An existing file is not opened, because
 * closing it would drop the locks that SQLite holds on it anywhere in this process. */
static bool create_file(const char *path, Buffer *problem)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, OWNER_ONLY);
    if (file < 0)
        return errno == EEXIST || problem_cannot(problem, "create", path);
    close(file);
    return true;
}

/* A file that was copied into place may be open to all. One that is not ours stays as it is. */
static void make_private(const char *path)
{
    static const char *const endings[] = {"", "-wal", "-shm"};
    for (size_t i = 0; i < COUNT(endings); i++) {
        char *name = memory_printf("%s%s", path, endings[i]);
        chmod(name, OWNER_ONLY);
        free(name);
    }
}

bool database_open(Database *database, const char *path, DatabaseUse use, Buffer *problem)
{
    *database = (Database){.path = memory_string(path), .hold = -1};
    struct stat status;
    if (!stat(path, &status) && !S_ISREG(status.st_mode))
        return problem_say(problem, "%s is not a file", path);
    if (use == DATABASE_SERVE &&
        (!create_file(path, problem) || !files_hold(path, &database->hold, problem)))
        return false;
    int mode = use == DATABASE_READ ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
    if (sqlite3_open_v2(path, &database->sqlite, mode | SQLITE_OPEN_NOMUTEX, NULL))
        return sql_fail(database, problem);
    if (use != DATABASE_READ && sqlite3_db_readonly(database->sqlite, "main"))
        return problem_say(problem, "cannot write %s: it is read-only", path);
    sqlite3_db_config(database->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_busy_timeout(database->sqlite, BUSY_TIMEOUT_MS);
    if (!sql_run(database, problem, "PRAGMA synchronous = FULL; PRAGMA cell_size_check = ON") ||
        !check_format(database, use, problem) || !read_mark(database, problem))
        return false;
    if (use != DATABASE_SERVE)
        return true;
    make_private(path);
    return sql_run(database, problem,
                   "PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 8388608");
}

void database_tidy_on_close(Database *database)
{
    sqlite3_db_config(database->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
}

void database_close(Database *database)
{
    sqlite3_close(database->sqlite);
    /* Not sooner, because closing it drops SQLite's locks on the file too. */
    if (database->path && database->hold >= 0)
        close(database->hold);
    free(database->path);
    *database = (Database){0};
}

bool database_fold(Database *database, Batch *batch, Buffer *problem)
{
    JournalMark mark = batch->mark;
    if (mark.sequence == database->mark.sequence)
        return true;
    mark.database = database->mark.database;
    uint64_t rows = database->rows;
    bool ok = sql_run(database, problem, "BEGIN IMMEDIATE") &&
              rows_write(database, batch, &rows, problem) &&
              write_mark(database, mark, rows, problem);
    if (!sql_end(database, ok, problem))
        return false;
    database->mark = mark;
    database->rows = rows;
    return true;
}

bool database_was_locked(const Database *database)
{
    return sqlite3_errcode(database->sqlite) == SQLITE_BUSY;
}

void database_stop_waiting(Database *database)
{
    sqlite3_busy_timeout(database->sqlite, BRIEF_TIMEOUT_MS);
}

bool database_load(Database *database, World *world, Buffer *problem)
{
    /* Each page is read once, and a full cache would leave holes among what is loaded. */
    bool ok = sql_run(database, problem, "PRAGMA cache_size = %d", LOADING_CACHE_PAGES) &&
              rows_read(database, world, problem) &&
              sql_run(database, problem, "PRAGMA cache_size = %d", CACHE_PAGES);
    sqlite3_db_release_memory(database->sqlite);
    if (world) {
        world->clock = (int64_t)database->mark.clock;
        world->last_serial = database->mark.last_serial;
        world_settle(world);
    }
    return ok && (!world || pack_shapes_are_known(world) ||
                  problem_say(problem, "%s is damaged: a pack has a thing of no known shape",
                              database->path));
}

bool database_compact(Database *database, Buffer *problem)
{
    if (!sql_run(database, problem, "PRAGMA incremental_vacuum"))
        return false;
    /* This gives way to a backup that is reading, rather than hold up the next fold. */
    sqlite3_busy_timeout(database->sqlite, 0);
    bool ok = sql_run(database, problem, "PRAGMA wal_checkpoint(TRUNCATE)");
    database_stop_waiting(database);
    return ok;
}

bool database_copy(Database *database, const char *path, Buffer *problem)
{
    sqlite3_stmt *copy = sql_prepare(database, "VACUUM INTO ?", problem);
    if (!copy)
        return false;
    sqlite3_bind_text(copy, 1, path, -1, SQLITE_STATIC);
    bool ok = sqlite3_step(copy) == SQLITE_DONE ||
              problem_say(problem, "cannot copy %s to %s: %s", database->path, path,
                          sqlite3_errmsg(database->sqlite));
    sqlite3_finalize(copy);
    return ok;
}

bool database_renew_id(Database *database, Buffer *problem)
{
    JournalMark mark = database->mark;
    if (getrandom(&mark.database, sizeof mark.database, 0) < 0)
        return problem_cannot(problem, "choose an id for", database->path);
    /* An id under which nothing was written has the sequence number of the one before. */
    bool ok = sql_run(database, problem, "BEGIN IMMEDIATE") &&
              (database->format == 1 ||
               sql_run(database, problem,
                       "INSERT OR IGNORE INTO history SELECT sequence, id FROM world")) &&
              write_mark(database, mark, database->rows, problem);
    return sql_end(database, ok, problem) && read_mark(database, problem);
}
