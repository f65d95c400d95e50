/* folder.h - the files of a world that the studio may touch, and their earlier versions.
 *
 * Only the kinds that folder.c lists can be named, and each step of a path is opened from the one
 * before without following links. So nothing else can be reached, whatever a path or a link says.
 * All but the first three functions wait for the disk, and belong off the loop.
 */
#pragma once
#include "base/buffer.h"

#include <stdint.h>

enum { MAX_EDITED_BYTES = 2 << 20, VERSION_SIZE = 17 };

typedef struct {
    char *root;
    char *secret;   /* the path of the server's private key, or NULL */
    Buffer problem; /* why the last function failed, as a sentence */
} Folder;

void folder_free(Folder *folder);

/* Whether it is the path of a kind of file that builders edit. */
bool folder_may_hold(const char *path);

/* Appends the paths of the files that are there, and of those that have earlier versions. */
void folder_list(Folder *folder, Strings *present, Strings *remembered);

/* `version` changes whenever the bytes do. It is empty, and they are, if there is no such file. */
bool folder_read(Folder *folder, const char *path, Buffer *bytes, char version[VERSION_SIZE]);

typedef enum { FOLDER_DONE, FOLDER_CONFLICT, FOLDER_FAILED } FolderResult;

/* Replaces the file, or removes it if `bytes` is NULL, if it is still at that version. What it held
 * is first kept as an earlier version, whose name is "MILLISECONDS-AUTHOR". */
FolderResult folder_replace(Folder *folder, const char *path, const char *version,
                            const Buffer *bytes, const char *author);
void folder_version(const Buffer *bytes, char version[VERSION_SIZE]);

/* The names of a file's earlier versions, oldest first, and the bytes of one. */
void folder_list_earlier(Folder *folder, const char *path, Strings *names);
bool folder_read_earlier(Folder *folder, const char *path, const char *name, Buffer *bytes);
