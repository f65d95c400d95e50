#include "lineage.h"

#include "base/text.h"
#include "store/recovery.h"

#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    char *path;
    JournalMark mark; /* its id is the file's own */
    uint64_t writer;  /* the id that wrote its last record */
    int format;       /* 0 if it cannot be read */
} Backup;

typedef ARRAY(Backup) BackupList;

static bool has_bytes(const char *path, const char *ending)
{
    char *name = memory_printf("%s%s", path, ending);
    struct stat status;
    bool has = !stat(name, &status) && status.st_size;
    free(name);
    return has;
}

/* Reads a number where a failure can count as `otherwise`. */
static uint64_t look_up(const Database *database, const char *query, uint64_t key,
                        uint64_t otherwise)
{
    if (database->format > 1)
        sql_ask(database, &otherwise, NULL, "%s %" PRId64 " ORDER BY rowid LIMIT 1", query,
                (int64_t)key);
    return otherwise;
}

/* The history gives the last sequence number that each id wrote. */
static uint64_t writer_of(const Database *database, uint64_t sequence)
{
    return look_up(database, "SELECT id FROM history WHERE sequence >=", sequence,
                   database->mark.database);
}

static void add_backups(BackupList *backups, const char *state, const char *label)
{
    glob_t found = files_list(state, label, "");
    for (size_t i = 0; i < found.gl_pathc; i++) {
        if (!has_bytes(found.gl_pathv[i], ""))
            continue;
        Backup backup = {memory_string(found.gl_pathv[i])};
        Database copy;
        if (database_open(&copy, backup.path, DATABASE_READ, NULL))
            backup =
                (Backup){backup.path, copy.mark, writer_of(&copy, copy.mark.sequence), copy.format};
        database_close(&copy);
        ARRAY_PUSH(*backups) = backup;
    }
    globfree(&found);
}

static BackupList list_all(const char *state)
{
    BackupList backups = {0};
    add_backups(&backups, state, "format[0-9]");
    add_backups(&backups, state, "backup");
    add_backups(&backups, state, "rescued");
    return backups;
}

static void free_backups(BackupList *backups)
{
    EACH (backup, *backups)
        free(backup->path);
    ARRAY_FREE(*backups);
}

/* `reach` is how far the database comes with its journals. */
static bool descends_from(const Database *database, JournalMark reach, const Backup *backup)
{
    uint64_t sequence = backup->mark.sequence;
    return backup->format > 1 && (!sequence || (sequence <= reach.sequence &&
                                                writer_of(database, sequence) == backup->writer));
}

/* An account keeps its id when its password changes, and its password's hash when its name does. */
static bool has_most_accounts(const Database *database, const Backup *backup)
{
    Database copy;
    uint64_t has_most = false;
    char *attach = sqlite3_mprintf("ATTACH %Q AS later", database->path);
    if (database_open(&copy, backup->path, DATABASE_READ, NULL) && attach &&
        sql_run(&copy, NULL, "%s", attach))
        sql_ask(&copy, &has_most, NULL,
                "WITH old AS (SELECT * FROM main.state WHERE key = 'password'"
                "  AND entity BETWEEN %1$" PRIu64 " AND %2$" PRIu64 "),"
                " new AS (SELECT * FROM later.state WHERE key = 'password'"
                "  AND entity BETWEEN %1$" PRIu64 " AND %2$" PRIu64 ")"
                "SELECT 2 * total(entity IN (SELECT entity FROM new)"
                "  OR value IN (SELECT value FROM new)) >= count(*) FROM old",
                id_make(KIND_ACCOUNT, 0), id_make(KIND_ACCOUNT, UINT64_MAX));
    sqlite3_free(attach);
    database_close(&copy);
    return has_most;
}

/* Both names end in a time, of one width. */
static bool was_restored_since(const char *state, const Backup *backup)
{
    const size_t width = strlen("YYYYMMDD-HHMMSS");
    glob_t found = files_list(state, "replaced", "");
    bool was = found.gl_pathc && strcmp(strchr(found.gl_pathv[found.gl_pathc - 1], 0) - width,
                                        strchr(backup->path, 0) - width) >= 0;
    globfree(&found);
    return was;
}

/* Format 1 keeps no history, so this goes by what cannot go backwards, and by the accounts. */
static bool may_descend_from(const Database *database, JournalMark reach, const Backup *backup)
{
    JournalMark mark = backup->mark;
    return backup->format == 1 && mark.sequence <= reach.sequence && mark.clock <= reach.clock &&
           mark.last_serial <= reach.last_serial && has_most_accounts(database, backup);
}

static bool accounts_for(const Database *database, JournalMark reach, const Backup *backup)
{
    if (!backup->format)
        return true;
    if (database->format == 1)
        return was_restored_since(database->path, backup) ||
               may_descend_from(database, reach, backup);
    return descends_from(database, reach, backup) ||
           look_up(database, "SELECT 1 FROM overruled WHERE id =", backup->mark.database, false);
}

/* Of two backups, the one that knows of the other is the later, whatever the clock said. */
static const Backup *choose_later(const Backup *first, const Backup *second)
{
    if (!first || !first->format)
        return second;
    Database copy;
    bool is_later = database_open(&copy, first->path, DATABASE_READ, NULL) &&
                    accounts_for(&copy, copy.mark, second);
    database_close(&copy);
    return is_later ? first : second;
}

/* With no database, any backup is a stranger. */
static const Backup *find_stranger(const Database *database, JournalMark reach,
                                   const BackupList *backups)
{
    const Backup *latest = NULL;
    EACH (backup, *backups)
        if (!database || !accounts_for(database, reach, backup))
            latest = choose_later(latest, backup);
    return latest;
}

static const char *find_strange_journal(const Database *database, const Recovery *recovery)
{
    for (int i = 0; i < JOURNAL_COUNT; i++)
        EACH (record, recovery->journals[i].records) {
            JournalMark mark = record->mark;
            if (!database || (mark.database != database->mark.database &&
                              mark.database != writer_of(database, mark.sequence)))
                return recovery->paths[i];
        }
    return NULL;
}

static void say_word(Buffer *problem, const char *word)
{
    bool is_plain = !word[strcspn(word, " \t\"'`$&|;<>()[]{}*?!#\\")];
    buffer_add_text(problem, is_plain ? " " : " '");
    for (; *word; word++)
        buffer_printf(problem, *word == '\'' ? "%c\\''" : "%c", *word);
    buffer_add_text(problem, is_plain ? "" : "'");
}

/* The world whose state this is by default, or NULL. */
static char *find_world(const char *state)
{
    static const char *const endings[] = {".state/world.db", "/world.db"};
    for (size_t i = 0; i < COUNT(endings); i++) {
        if (!text_ends_with(state, endings[i]))
            continue;
        int length = (int)(strlen(state) - strlen(endings[i]));
        char *path = memory_printf("%.*s/world.yaml", length, state);
        if (!access(path, F_OK)) {
            path[length] = '\0';
            return path;
        }
        free(path);
    }
    return NULL;
}

void lineage_say_command(Buffer *problem, const char *aim, const char *verb, const char *state,
                         const char *file)
{
    char *folder = find_world(state);
    problem_say(problem, "\n%s, run `mudlark %s", aim, verb);
    say_word(problem, folder ? folder : ".");
    if (file)
        say_word(problem, file);
    if (!folder) {
        say_word(problem, "--data");
        say_word(problem, state);
    }
    buffer_add_text(problem, "`.");
    free(folder);
}

static bool refuse(const char *state, const char *witness, const Backup *backup, Buffer *problem)
{
    bool is_there = has_bytes(state, "");
    if (is_there)
        problem_say(problem,
                    "%s is not the state that belongs here, or has lost its -wal file: it lacks "
                    "play that is in %s",
                    state, witness);
    else
        problem_say(problem, "%s is %s, but %s shows that a state belongs there", state,
                    access(state, F_OK) ? "missing" : "empty", witness);
    problem_say(problem, ". Nothing has been changed. Put the right file back if you have it.");
    lineage_say_command(problem, "To restore a backup", "restore", state,
                        backup ? backup->path : "BACKUP");
    if (is_there)
        lineage_say_command(problem, "To go on with this state", "restore", state, state);
    lineage_say_command(problem, "To start afresh", "reset", state, NULL);
    return false;
}

typedef struct {
    BackupList backups;
    Recovery recovery;
    bool has_valid_journals;
} Witnesses;

/* They are read before the database, which a running server keeps ahead of them. */
static void gather(Witnesses *witnesses, const char *state)
{
    witnesses->backups = list_all(state);
    witnesses->has_valid_journals = recovery_read(&witnesses->recovery, state, NULL);
}

static void dismiss(Witnesses *witnesses)
{
    free_backups(&witnesses->backups);
    recovery_free(&witnesses->recovery);
}

/* `database` is NULL if the file is missing or empty. */
static bool judge(const Witnesses *witnesses, const char *state, const Database *database,
                  Buffer *problem)
{
    if (database && !witnesses->has_valid_journals)
        return true; /* recovery refuses those, and says why */
    JournalMark reach = {0};
    if (database)
        reach = journal_reach(database->mark, witnesses->recovery.journals, JOURNAL_COUNT);
    const Backup *backup = find_stranger(database, reach, &witnesses->backups);
    if (backup)
        return refuse(state, backup->path, backup, problem);
    const char *journal = find_strange_journal(database, &witnesses->recovery);
    /* SQLite would delete the -wal of an empty database. */
    if (!journal && !database && has_bytes(state, "-wal"))
        journal = "its -wal file";
    return !journal ||
           refuse(state, journal, find_stranger(NULL, reach, &witnesses->backups), problem);
}

bool lineage_open(Database *database, const char *path, Buffer *problem)
{
    Witnesses witnesses;
    gather(&witnesses, path);
    *database = (Database){0};
    bool ok = (has_bytes(path, "") || judge(&witnesses, path, NULL, problem)) &&
              database_open(database, path, DATABASE_SERVE, problem) &&
              judge(&witnesses, path, database, problem);
    dismiss(&witnesses);
    return ok;
}

bool lineage_check(const char *path, Buffer *problem)
{
    char *state = files_resolve(path, NULL);
    if (!state)
        return true;
    Witnesses witnesses;
    Database database = {0};
    gather(&witnesses, state);
    bool ok = true;
    if (!has_bytes(state, ""))
        ok = judge(&witnesses, state, NULL, problem);
    else if (database_open(&database, state, DATABASE_READ, NULL))
        ok = judge(&witnesses, state, &database, problem);
    database_close(&database);
    dismiss(&witnesses);
    free(state);
    return ok;
}

bool lineage_overrule(const Database *database, const char *state, Buffer *problem)
{
    BackupList backups = list_all(state);
    bool ok = true;
    EACH (backup, backups)
        ok = ok && sql_run(database, problem, "REPLACE INTO overruled VALUES (%" PRId64 ")",
                           (int64_t)backup->mark.database);
    free_backups(&backups);
    return ok;
}

static int compare_by_play(const void *left, const void *right)
{
    const Backup *a = left, *b = right;
    int order = (a->mark.sequence > b->mark.sequence) - (a->mark.sequence < b->mark.sequence);
    return order ? order : strcmp(a->path, b->path);
}

Strings lineage_own_backups(const char *state, const char *path)
{
    BackupList all = {0};
    Strings own = {0};
    Database database;
    add_backups(&all, state, "backup");
    if (all.count)
        qsort(all.items, all.count, sizeof(Backup), compare_by_play);
    if (database_open(&database, path, DATABASE_READ, NULL))
        EACH (backup, all)
            if (descends_from(&database, database.mark, backup))
                ARRAY_PUSH(own) = memory_string(backup->path);
    database_close(&database);
    free_backups(&all);
    return own;
}
