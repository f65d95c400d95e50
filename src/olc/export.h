/* export.h - what was built, as the text of built files. */
#pragma once
#include "world/world.h"

/* A file that lacks this first line was written by a person. */
#define BUILT_HEADER "# Written by Mudlark from what was built in the game.\n"

typedef struct {
    char *path; /* in the world's folder */
    char *text; /* NULL where there is nothing to say, so that there should be no file */
} BuiltFile;

typedef ARRAY(BuiltFile) BuiltFiles;

/* Appends the file of templates, the region's, and that of each region with unsaved rooms that
 * these lead to. With NULL, that of every region. */
void export_files(World *world, const Entity *region, BuiltFiles *files);
