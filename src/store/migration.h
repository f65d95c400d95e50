/* migration.h - the steps from each stored format to the next. */
#pragma once
#include "store/sql.h"

/* Runs the steps that the database lacks. For database.c; others call database_migrate. */
bool migration_run(const Database *database, Buffer *problem);
