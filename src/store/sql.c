#include "sql.h"

bool sql_fail(const Database *database, Buffer *problem)
{
    int code = sqlite3_errcode(database->sqlite), cause = sqlite3_system_errno(database->sqlite);
    problem_say(problem, "%s: %s", database->path, sqlite3_errmsg(database->sqlite));
    if (cause && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN))
        problem_say(problem, " (%s)", strerror(cause));
    return false;
}

bool sql_run(const Database *database, Buffer *problem, const char *format, ...)
{
    Buffer sql = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&sql, format, arguments);
    va_end(arguments);
    bool ok =
        !sqlite3_exec(database->sqlite, sql.data, NULL, NULL, NULL) || sql_fail(database, problem);
    buffer_free(&sql);
    return ok;
}

bool sql_ask(const Database *database, uint64_t *answers, Buffer *problem, const char *format, ...)
{
    Buffer sql = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&sql, format, arguments);
    va_end(arguments);
    sqlite3_stmt *query = sql_prepare(database, sql.data, problem);
    buffer_free(&sql);
    if (!query)
        return false;
    int result = sqlite3_step(query);
    bool ok = result == SQLITE_ROW || result == SQLITE_DONE || sql_fail(database, problem);
    for (int i = 0; i < sqlite3_data_count(query); i++)
        answers[i] = sqlite3_column_int64(query, i);
    sqlite3_finalize(query);
    return ok;
}

bool sql_end(const Database *database, bool ok, Buffer *problem)
{
    if (ok && sql_run(database, problem, "COMMIT"))
        return true;
    if (!sqlite3_get_autocommit(database->sqlite))
        sqlite3_exec(database->sqlite, "ROLLBACK", NULL, NULL, NULL);
    return false;
}

sqlite3_stmt *sql_prepare(const Database *database, const char *sql, Buffer *problem)
{
    sqlite3_stmt *statement;
    if (sqlite3_prepare_v2(database->sqlite, sql, -1, &statement, NULL))
        sql_fail(database, problem);
    return statement;
}
