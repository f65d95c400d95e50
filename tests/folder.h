/* folder.h - clears up after tests that use real files. */
#pragma once
#include <ftw.h>
#include <stdio.h>

static inline int remove_one(const char *path, const struct stat *status, int type, struct FTW *at)
{
    (void)status, (void)type, (void)at;
    return remove(path);
}

/* With all that is in it, following no link. Returns 0 on success. */
static inline int remove_folder(const char *folder)
{
    return nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}
