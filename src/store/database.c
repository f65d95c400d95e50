#include "database.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

enum { APPLICATION_ID = 0x4d75644c /* "MudL" */, BUSY_TIMEOUT_MS = 10000 };

static bool fail(const Database *database, Buffer *problem)
{
    int code = sqlite3_errcode(database->sqlite), cause = sqlite3_system_errno(database->sqlite);
    problem_say(problem, "%s: %s", database->path, sqlite3_errmsg(database->sqlite));
    if (cause && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN))
        problem_say(problem, " (%s)", strerror(cause));
    return false;
}

static bool run(const Database *database, const char *sql, Buffer *problem)
{
    return !sqlite3_exec(database->sqlite, sql, NULL, NULL, NULL) || fail(database, problem);
}

/* NULL on failure. */
static sqlite3_stmt *prepare(const Database *database, const char *sql, Buffer *problem)
{
    sqlite3_stmt *statement;
    if (sqlite3_prepare_v2(database->sqlite, sql, -1, &statement, NULL))
        fail(database, problem);
    return statement;
}

/* Runs a statement that gives no rows, and readies it for the next use. */
static bool step(const Database *database, sqlite3_stmt *statement, Buffer *problem)
{
    bool ok = sqlite3_step(statement) == SQLITE_DONE || fail(database, problem);
    sqlite3_reset(statement);
    return ok;
}

/* Reads a row of integers. */
static bool ask(const Database *database, const char *sql, uint64_t *answers, Buffer *problem)
{
    sqlite3_stmt *query = prepare(database, sql, problem);
    if (!query)
        return false;
    int result = sqlite3_step(query);
    if (result == SQLITE_DONE)
        problem_say(problem, "%s is damaged: its table \"world\" is empty", database->path);
    else if (result != SQLITE_ROW)
        fail(database, problem);
    for (int i = 0; i < sqlite3_data_count(query); i++)
        answers[i] = sqlite3_column_int64(query, i);
    sqlite3_finalize(query);
    return result == SQLITE_ROW;
}

static bool create_tables(const Database *database, Buffer *problem)
{
    char *sql = memory_printf(
        "PRAGMA auto_vacuum = INCREMENTAL; BEGIN;"
        "PRAGMA application_id = %d; PRAGMA user_version = %d;"
        "CREATE TABLE world (id INTEGER, sequence INTEGER, clock INTEGER, last_serial INTEGER);"
        "INSERT INTO world VALUES (random(), 0, 0, 0);"
        "CREATE TABLE state (entity INTEGER, key, value BLOB NOT NULL, checksum INTEGER NOT NULL,"
        " PRIMARY KEY (entity, key)) WITHOUT ROWID; COMMIT",
        APPLICATION_ID, FORMAT_VERSION);
    bool ok = run(database, sql, problem);
    free(sql);
    return ok;
}

static bool check_format(const Database *database, DatabaseUse use, Buffer *problem)
{
    uint64_t found[3] = {0};
    if (!ask(database,
             "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)"
             " FROM pragma_application_id, pragma_user_version",
             found, problem))
        return false;
    uint64_t application = found[0], version = found[1], tables = found[2];
    if (!application && !tables && use == DATABASE_SERVE)
        return create_tables(database, problem);
    if (application != APPLICATION_ID || !version)
        return problem_say(problem, "%s is not the state of a Mudlark world", database->path);
    if (version > FORMAT_VERSION)
        return problem_say(problem,
                           "%s was written by a newer Mudlark, in format %" PRIu64
                           "; this one reads up to format %d",
                           database->path, version, FORMAT_VERSION);
    return true;
}

static bool read_mark(Database *database, Buffer *problem)
{
    uint64_t found[4] = {0};
    bool ok = ask(database, "SELECT id, sequence, clock, last_serial FROM world", found, problem);
    database->mark = (Mark){found[0], found[1], found[2], found[3]};
    return ok;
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
    *database = (Database){.path = memory_string(path)};
    struct stat status;
    if (!stat(path, &status) && !S_ISREG(status.st_mode))
        return problem_say(problem, "%s is not a file", path);
    if (use == DATABASE_SERVE && !create_file(path, problem))
        return false;
    int mode = use == DATABASE_READ ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
    if (sqlite3_open_v2(path, &database->sqlite, mode | SQLITE_OPEN_NOMUTEX, NULL))
        return fail(database, problem);
    if (use != DATABASE_READ && sqlite3_db_readonly(database->sqlite, "main"))
        return problem_say(problem, "cannot write %s: it is read-only", path);
    sqlite3_db_config(database->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_busy_timeout(database->sqlite, BUSY_TIMEOUT_MS);
    if (!run(database, "PRAGMA synchronous = FULL; PRAGMA cell_size_check = ON", problem) ||
        !check_format(database, use, problem) || !read_mark(database, problem))
        return false;
    if (use != DATABASE_SERVE)
        return true;
    make_private(path);
    return run(database, "PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 8388608", problem);
}

void database_tidy_on_close(Database *database)
{
    sqlite3_db_config(database->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
}

void database_close(Database *database)
{
    sqlite3_close(database->sqlite);
    free(database->path);
    *database = (Database){0};
}

static int compare_rows(const void *left, const void *right)
{
    EntityId a = ((const Row *)left)->entity, b = ((const Row *)right)->entity;
    return (a > b) - (a < b);
}

/* SQLite notices damage to its own structure, but not to what a row holds. */
static int32_t checksum(const Row *row)
{
    Bytes text = row->key.text;
    uint64_t key = text.at ? XXH3_64bits(text.at, bytes_length(text)) : (uint64_t)row->key.integer;
    uint64_t seed = row->entity * 0x9e3779b97f4a7c15 + key;
    return (int32_t)XXH3_64bits_withSeed(row->value.at, bytes_length(row->value), seed);
}

static bool write_row(const Database *database, sqlite3_stmt *statement, const Row *row,
                      Buffer *problem)
{
    Bytes text = row->key.text, value = row->value;
    int refused = sqlite3_bind_int64(statement, 1, (int64_t)row->entity);
    refused |= text.at ? sqlite3_bind_text(statement, 2, text.at, bytes_length(text), SQLITE_STATIC)
                       : sqlite3_bind_int64(statement, 2, row->key.integer);
    if (bytes_length(value)) {
        refused |= sqlite3_bind_blob64(statement, 3, value.at, bytes_length(value), SQLITE_STATIC);
        refused |= sqlite3_bind_int(statement, 4, checksum(row));
    }
    return refused ? fail(database, problem) : step(database, statement, problem);
}

static bool write_rows(const Database *database, Batch *batch, Buffer *problem)
{
    /* In order, each page is visited once. */
    if (batch->rows.count)
        qsort(batch->rows.items, batch->rows.count, sizeof(Row), compare_rows);
    sqlite3_stmt *put = prepare(database, "REPLACE INTO state VALUES (?, ?, ?, ?)", problem);
    sqlite3_stmt *remove =
        put ? prepare(database, "DELETE FROM state WHERE entity = ? AND key = ?", problem) : NULL;
    bool ok = remove;
    EACH (row, batch->rows)
        ok = ok && write_row(database, bytes_length(row->value) ? put : remove, row, problem);
    sqlite3_finalize(put);
    sqlite3_finalize(remove);
    return ok;
}

bool database_fold(Database *database, Batch *batch, Buffer *problem)
{
    Mark mark = batch->mark;
    if (mark.sequence == database->mark.sequence)
        return true;
    char *finish =
        memory_printf("UPDATE world SET sequence = %" PRId64 ", clock = %" PRId64
                      ", last_serial = %" PRId64 "; COMMIT",
                      (int64_t)mark.sequence, (int64_t)mark.clock, (int64_t)mark.last_serial);
    bool ok = run(database, "BEGIN IMMEDIATE", problem) && write_rows(database, batch, problem) &&
              run(database, finish, problem);
    free(finish);
    if (ok)
        database->mark = mark;
    else
        sqlite3_exec(database->sqlite, "ROLLBACK", NULL, NULL, NULL);
    return ok;
}

static Bytes column_bytes(sqlite3_stmt *query, int column)
{
    const char *at = sqlite3_column_blob(query, column);
    return (Bytes){at, at ? at + sqlite3_column_bytes(query, column) : NULL};
}

static bool load_row(sqlite3_stmt *query, World *world)
{
    Row row = {.entity = sqlite3_column_int64(query, 0), .value = column_bytes(query, 2)};
    int key_type = sqlite3_column_type(query, 1);
    const char *name = key_type == SQLITE_TEXT ? (const char *)sqlite3_column_text(query, 1) : NULL;
    if (name)
        row.key.text = (Bytes){name, name + sqlite3_column_bytes(query, 1)};
    else
        row.key.integer = sqlite3_column_int64(query, 1);
    Value value;
    if (id_kind(row.entity) == KIND_NONE || id_kind(row.entity) >= KIND_COUNT ||
        (key_type != SQLITE_INTEGER && !name) || checksum(&row) != sqlite3_column_int64(query, 3) ||
        !codec_decode(row.value, &value))
        return false;
    Value key = name ? world_name(world, name) : value_integer(row.key.integer);
    world_restore(world, row.entity, key, value);
    return true;
}

bool database_load(Database *database, World *world, Buffer *problem)
{
    sqlite3_stmt *query =
        prepare(database, "SELECT entity, key, value, checksum FROM state", problem);
    if (!query)
        return false;
    int result;
    while ((result = sqlite3_step(query)) == SQLITE_ROW && load_row(query, world))
        continue;
    if (result == SQLITE_ROW)
        problem_say(problem, "%s is damaged: a row of entity %lld cannot be read", database->path,
                    sqlite3_column_int64(query, 0));
    else if (result != SQLITE_DONE)
        fail(database, problem);
    sqlite3_finalize(query);
    sqlite3_db_release_memory(database->sqlite);
    world->clock = (int64_t)database->mark.clock;
    world->last_serial = database->mark.last_serial;
    world_settle(world);
    return result == SQLITE_DONE;
}

bool database_compact(Database *database, Buffer *problem)
{
    if (!run(database, "PRAGMA incremental_vacuum", problem))
        return false;
    /* This gives way to a backup that is reading, rather than hold up the next fold. */
    sqlite3_busy_timeout(database->sqlite, 0);
    bool ok = run(database, "PRAGMA wal_checkpoint(TRUNCATE)", problem);
    sqlite3_busy_timeout(database->sqlite, BUSY_TIMEOUT_MS);
    return ok;
}

bool database_copy(Database *database, const char *path, Buffer *problem)
{
    sqlite3_stmt *copy = prepare(database, "VACUUM INTO ?", problem);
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
    return run(database, "UPDATE world SET id = random()", problem) && read_mark(database, problem);
}
