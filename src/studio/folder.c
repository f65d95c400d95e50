#include "folder.h"

#include "base/disk.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <xxhash.h>

#define HISTORY ".history"
#define SCRATCH ".studio.tmp"

enum { MAX_PATH_BYTES = 240, MAX_DEPTH = 8, VERSIONS_KEPT = 50 };

/* Here a star crosses folders. A kit is laid out like a world. */
static const char *const kinds[] = {
    "@(world|messages|kit).y?(a)ml",
    "news.txt",
    "player.lua",
    "@(regions|templates|data)/*.y?(a)ml",
    "@(logics|commands|modules|windows|routes)/*.lua",
    "dialogs/*.json",
    "help/*.txt",
    "tests/*.story",
    "triggers/*.trg",
};

void folder_free(Folder *folder)
{
    free(folder->root);
    free(folder->secret);
    buffer_free(&folder->problem);
}

static int depth_of(const char *path)
{
    int depth = 0;
    for (; *path; path++)
        depth += *path == '/';
    return depth;
}

static bool is_clean(const char *path)
{
    Buffer clean = {0};
    text_clean(&clean, path, strlen(path));
    bool is_same = !strcmp(buffer_text(&clean), path);
    buffer_free(&clean);
    return is_same && !strpbrk(path, "\n\\:");
}

bool folder_may_hold(const char *path)
{
    if (strlen(path) > MAX_PATH_BYTES || depth_of(path) > MAX_DEPTH || !is_clean(path) ||
        strstr(path, "/.") || strstr(path, "/#") || strstr(path, "//"))
        return false;
    const char *kit_end = text_starts_with(path, "kits/") ? strchr(path + 5, '/') : NULL;
    for (size_t i = 0; i < COUNT(kinds); i++)
        if (!fnmatch(kinds[i], kit_end ? kit_end + 1 : path, FNM_EXTMATCH))
            return true;
    return false;
}

static bool fail(Folder *folder, const char *path, const char *why)
{
    buffer_truncate(&folder->problem, 0);
    buffer_printf(&folder->problem, "%s: %s.", path, why);
    return false;
}

static bool fail_by_errno(Folder *folder, const char *path)
{
    return fail(folder, path, disk_problem());
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Appends the names of the entries of one type, in order, but for hidden ones. */
static void list_entries(const Folder *folder, const char *path, mode_t type, Strings *names)
{
    int at = disk_open_parent(folder->root, path, false);
    DIR *entries = at < 0 ? NULL : fdopendir(at);
    if (!entries)
        return;
    struct stat status;
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (entry->d_name[0] != '.' && !fstatat(at, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) &&
            (status.st_mode & S_IFMT) == type)
            ARRAY_PUSH(*names) = memory_string(entry->d_name);
    closedir(entries);
    if (names->count)
        qsort(names->items, names->count, sizeof *names->items, compare_names);
}

/* In the history, a folder stands for each file. */
static void walk(const Folder *folder, const char *top, const char *path, Strings *found)
{
    Strings files = {0}, inner = {0};
    char *whole = memory_printf("%s%s", top, path);
    list_entries(folder, whole, *top ? S_IFDIR : S_IFREG, &files);
    list_entries(folder, whole, S_IFDIR, &inner);
    EACH (name, files) {
        char *file = memory_printf("%s%s", path, *name);
        if (folder_may_hold(file))
            ARRAY_PUSH(*found) = file;
        else
            free(file);
    }
    EACH (name, inner) {
        char *deeper = memory_printf("%s%s/", path, *name);
        if (depth_of(deeper) <= MAX_DEPTH)
            walk(folder, top, deeper, found);
        free(deeper);
    }
    strings_free(&files);
    strings_free(&inner);
    free(whole);
}

void folder_list(Folder *folder, Strings *present, Strings *remembered)
{
    walk(folder, "", "", present);
    walk(folder, HISTORY "/", "", remembered);
}

static bool is_secret(const Folder *folder, const struct stat *status)
{
    struct stat secret;
    return folder->secret && !stat(folder->secret, &secret) && secret.st_dev == status->st_dev &&
           secret.st_ino == status->st_ino;
}

static bool read_open(Folder *folder, const char *path, int file, Buffer *bytes,
                      struct stat *status)
{
    if (fstat(file, status))
        return fail_by_errno(folder, path);
    if (!S_ISREG(status->st_mode) || is_secret(folder, status))
        return fail(folder, path, "this is not a file of the world");
    if (status->st_nlink > 1)
        return fail(folder, path, "it has another name too, and the studio does not follow links");
    enum { STEP = 64 << 10 };
    for (ssize_t got; (got = read(file, buffer_reserve(bytes, STEP), STEP));) {
        if (got < 0)
            return fail_by_errno(folder, path);
        buffer_truncate(bytes, bytes->length + got);
        if (bytes->length > MAX_EDITED_BYTES)
            return fail(folder, path, "it is over 2 MiB, which is too large for the studio");
    }
    buffer_truncate(bytes, bytes->length);
    return true;
}

/* Leaves the mode 0 if there is no such file. */
static bool read_file(Folder *folder, const char *path, Buffer *bytes, struct stat *status)
{
    *status = (struct stat){0};
    buffer_truncate(bytes, 0);
    int at = disk_open_parent(folder->root, path, false);
    int file =
        at < 0 ? -1
               : openat(at, disk_last_name(path), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    bool ok = file >= 0 ? read_open(folder, path, file, bytes, status)
                        : errno == ENOENT || fail_by_errno(folder, path);
    disk_close(file);
    disk_close(at);
    return ok;
}

void folder_version(const Buffer *bytes, char version[VERSION_SIZE])
{
    *version = '\0';
    if (bytes)
        snprintf(version, VERSION_SIZE, "%016" PRIx64, XXH3_64bits(bytes->data, bytes->length));
}

bool folder_read(Folder *folder, const char *path, Buffer *bytes, char version[VERSION_SIZE])
{
    struct stat status;
    bool ok = read_file(folder, path, bytes, &status);
    folder_version(ok && status.st_mode ? bytes : NULL, version);
    return ok;
}

void folder_list_earlier(Folder *folder, const char *path, Strings *names)
{
    char *home = memory_printf(HISTORY "/%s/", path);
    list_entries(folder, home, S_IFREG, names);
    free(home);
}

bool folder_read_earlier(Folder *folder, const char *path, const char *name, Buffer *bytes)
{
    struct stat status = {0};
    char *kept = memory_printf(HISTORY "/%s/%s", path, name);
    bool ok = strchr(name, '/') || read_file(folder, kept, bytes, &status);
    free(kept);
    return ok && (status.st_mode || fail(folder, path, "there is no such earlier version"));
}

static bool hide_history_from_git(const Folder *folder)
{
    int at = disk_open_parent(folder->root, HISTORY "/", true);
    bool ok = at >= 0 && (!faccessat(at, ".gitignore", F_OK, 0) ||
                          disk_write_new(at, ".gitignore", &(Buffer){"*\n", 2}, NULL));
    disk_close(at);
    return ok;
}

static bool keep_earlier(Folder *folder, const char *path, const Buffer *bytes,
                         const struct stat *status, const char *author)
{
    Strings names = {0};
    folder_list_earlier(folder, path, &names);
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    long long moment = now.tv_sec * 1000LL + now.tv_nsec / 1000000;
    long long last = names.count ? strtoll(names.items[names.count - 1], NULL, 10) : 0;
    char *kept =
        memory_printf(HISTORY "/%s/%013lld-%s", path, moment > last ? moment : last + 1, author);
    int at = hide_history_from_git(folder) ? disk_open_parent(folder->root, kept, true) : -1;
    bool ok = (at >= 0 && disk_write_new(at, disk_last_name(kept), bytes, status) && !fsync(at)) ||
              fail_by_errno(folder, HISTORY);
    for (uint32_t i = 0; ok && i + VERSIONS_KEPT <= names.count; i++)
        unlinkat(at, names.items[i], 0);
    disk_close(at);
    strings_free(&names);
    free(kept);
    return ok;
}

static FolderResult expect(Folder *folder, const char *path, const char *version, Buffer *bytes,
                           struct stat *status)
{
    char found[VERSION_SIZE];
    if (!read_file(folder, path, bytes, status))
        return FOLDER_FAILED;
    folder_version(status->st_mode ? bytes : NULL, found);
    if (strcmp(found, version) != 0)
        return FOLDER_CONFLICT;
    return !*found || (status->st_mode & 0222) || fail(folder, path, "it is marked read-only")
               ? FOLDER_DONE
               : FOLDER_FAILED;
}

FolderResult folder_replace(Folder *folder, const char *path, const char *version,
                            const Buffer *bytes, const char *author)
{
    Buffer old = {0};
    struct stat status;
    int at = -1;
    FolderResult result = expect(folder, path, version, &old, &status);
    if (result == FOLDER_DONE) {
        at = disk_open_parent(folder->root, path, true);
        bool is_ready = ((at >= 0 && (!bytes || disk_write_new(at, SCRATCH, bytes, &status))) ||
                         fail_by_errno(folder, path)) &&
                        (!*version || keep_earlier(folder, path, &old, &status, author));
        /* Syncing takes long enough for an editor to have saved meanwhile. */
        result = is_ready ? expect(folder, path, version, &old, &status) : FOLDER_FAILED;
    }
    if (result == FOLDER_DONE && !disk_replace(at, disk_last_name(path), bytes ? SCRATCH : NULL)) {
        fail_by_errno(folder, path);
        result = FOLDER_FAILED;
    }
    if (at >= 0) {
        unlinkat(at, SCRATCH, 0);
        fsync(at);
        close(at);
    }
    buffer_free(&old);
    return result;
}
