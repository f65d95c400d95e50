/* files.h - the requests that read, check, save and try out a world's files. */
#pragma once
#include "studio/folder.h"
#include "studio/request.h"

extern const StudioRequest file_requests[], saving_requests[], trial_requests[],
    vocabulary_requests[];

/* The world's folder, for a job. The caller frees it. */
Folder files_folder(const StudioCall *call);

/* Appends the files that `saveworld` would write now, as a ContentSource has them. */
void files_list_built(Game *game, Strings *files);

/* A member that holds the text exactly, tabs and all. */
void files_put_source(Buffer *out, const char *name, const char *text);

/* Turns a file's bytes into its text, or says in the folder's problem why they are not one. */
bool files_decode(Folder *folder, const char *path, Buffer *bytes);

/* file_rights.c. These refuse when they return false. */

bool rights_allow_file(StudioCall *call, const char *path);

/* Whether the caller may replace `old` by `text`. */
bool rights_allow_text(StudioCall *call, const char *path, const char *old, const char *text);

/* Whether the caller may switch to a draft that was read with a new text for this file. */
bool rights_allow_draft(StudioCall *call, const char *path, const Draft *draft);

/* Whether it is a file that `saveregion` writes. */
bool rights_is_built(const char *path);
