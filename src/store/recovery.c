/* recovery.c - brings the database up to date from its journals, at start and at a clean stop.
 *
 * The database holds the mark of the last record folded into it. We read both journals, fold
 * the records that follow on from that mark in one transaction, and only then remove the files.
 *
 * What must stay true:
 * - A crash at any point here is safe. Records that the database already has are skipped, so
 *   running again gives the same state.
 * - If a journal is damaged, or shows that the database once had more than it has now, we refuse
 *   and change nothing.
 * - A journal with records that could not be used is renamed, never deleted.
 */
#include "recovery.h"

#include "base/log.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static bool refuse(const Recovery *recovery, Buffer *problem)
{
    return problem_say(problem,
                       ". Nothing has been changed. To go on without the play that the journals "
                       "hold, move %s and %s away",
                       recovery->paths[0], recovery->paths[1]);
}

bool recovery_read(Recovery *recovery, const char *database, Buffer *problem)
{
    *recovery = (Recovery){.paths = {files_journal(database, 0), files_journal(database, 1)}};
    for (int i = 0; i < JOURNAL_COUNT; i++) {
        Journal *journal = &recovery->journals[i];
        if (!journal_read(journal, recovery->paths[i], problem))
            return false;
        if (journal->end == JOURNAL_DAMAGED) {
            problem_say(problem, "%s is damaged in the record at byte %zu", recovery->paths[i],
                        journal->valid_length);
            return refuse(recovery, problem);
        }
    }
    return true;
}

void recovery_free(Recovery *recovery)
{
    for (int i = 0; i < JOURNAL_COUNT; i++) {
        free(recovery->paths[i]);
        journal_free(&recovery->journals[i]);
    }
}

static bool has_lost_folds(const Recovery *recovery, JournalMark mark)
{
    for (int i = 0; i < JOURNAL_COUNT; i++)
        EACH (record, recovery->journals[i].records)
            if (record->mark.database == mark.database && record->folded > mark.sequence)
                return true;
    return false;
}

bool recovery_fold(const Recovery *recovery, Database *database, Buffer *problem)
{
    if (has_lost_folds(recovery, database->mark)) {
        problem_say(problem,
                    "%s is older than its journals: it has been replaced by an earlier copy, or "
                    "its -wal file is lost or damaged",
                    database->path);
        return refuse(recovery, problem);
    }
    Batch batch = {database->mark};
    batch_gather(&batch, recovery->journals, JOURNAL_COUNT);
    bool ok = database_fold(database, &batch, problem);
    batch_free(&batch);
    return ok;
}

/* NULL if the database has all that the journal confirmed. */
static const char *why_unused(const Journal *journal, JournalMark mark)
{
    EACH (record, journal->records) {
        if (record->mark.database != mark.database)
            return "belongs to another database";
        if (record->mark.sequence > mark.sequence)
            return "follows play that never reached the disk, as after a power cut";
    }
    return journal->end == JOURNAL_HOLED ? "has a hole, as after a power cut" : NULL;
}

static bool retire(const char *path, const char *reason, Buffer *problem)
{
    if (!reason)
        return !unlink(path) || errno == ENOENT || problem_cannot(problem, "remove", path);
    char *aside = files_unused_name(path, "skipped");
    bool ok = !rename(path, aside) || problem_cannot(problem, "set aside", path);
    if (ok)
        log_write(LOG_ERROR, "%s %s. Play in it was skipped; the file is kept as %s", path, reason,
                  aside);
    free(aside);
    return ok;
}

bool recovery_run(Database *database, Buffer *problem)
{
    Recovery recovery;
    bool ok = recovery_read(&recovery, database->path, problem) &&
              recovery_fold(&recovery, database, problem);
    for (int i = 0; ok && i < JOURNAL_COUNT; i++)
        ok = retire(recovery.paths[i], why_unused(&recovery.journals[i], database->mark), problem);
    recovery_free(&recovery);
    return ok;
}
