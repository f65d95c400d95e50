/* sources.c - finds a world's files, and gives each kind of file its own. */
#include "draft.h"

#include "base/text.h"
#include "content/cache.h"
#include "content/decode.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <sys/stat.h>
#include <utf8proc.h>

enum { MAX_FOLDER_DEPTH = 8 };

typedef struct {
    Draft *draft;
    const ContentSource *source;
    const char *const *prefixes;
    Diagnostics *diags;
    Map seen; /* the paths that have been dealt with */
    bool is_whole;
} Search;

static bool is_new(Search *search, const char *path)
{
    bool is_first = !map_get(&search->seen, text_hash(path));
    map_put(&search->seen, text_hash(path), search);
    return is_first;
}

bool content_path_starts_with(const char *path, const char *prefix)
{
    const char *name = strrchr(path, '/'), *wanted = strchr(prefix, '/');
    return text_starts_with(path, prefix) ||
           (name && wanted && !strncmp(path, prefix, wanted + 1 - prefix) &&
            text_starts_with(name, wanted));
}

static bool is_fresh(const Search *search, const char *path)
{
    for (const char *const *prefix = search->prefixes; prefix && *prefix; prefix++)
        if (content_path_starts_with(path, *prefix))
            return true;
    return !search->prefixes;
}

static bool matches(const char *pattern, const char *path, int flags)
{
    const char *slash = strchr(pattern, '/');
    if (slash) {
        if (strncmp(pattern, path, slash + 1 - pattern) != 0)
            return false;
        pattern = slash + 1;
        path = strrchr(path, '/') + 1;
    }
    char *longer =
        text_ends_with(path, ".yml") ? memory_printf("%.*saml", (int)strlen(path) - 2, path) : NULL;
    bool found = !fnmatch(pattern, longer ? longer : path, FNM_PATHNAME | FNM_PERIOD | flags);
    free(longer);
    return found;
}

bool sources_match(const char *pattern, const char *path)
{
    return matches(pattern, path, 0);
}

/* A kit is laid out like a world. */
static const char *inside_kit(const char *path)
{
    const char *slash =
        text_starts_with(path, WORLD_KITS) ? strchr(path + strlen(WORLD_KITS), '/') : NULL;
    return slash ? slash + 1 : path;
}

static bool is_wanted(const Search *search, const char *path)
{
    const char *inside = inside_kit(path);
    EACH (group, search->draft->groups)
        if (matches(group->pattern, inside, 0))
            return true;
    return inside != path && (matches(KIT_FILE, inside, 0) || !strcmp(inside, KIT_PLAYER_FILE));
}

/* `folder` ends with a slash. */
static bool may_hold_wanted(const Search *search, const char *folder)
{
    const char *inside = inside_kit(folder);
    if (strstr(folder, "/_"))
        return false;
    EACH (group, search->draft->groups)
        if (!strncmp(group->pattern, inside, strcspn(inside, "/") + 1))
            return true;
    return !*inside || !strcmp(folder, WORLD_KITS);
}

/* `file` is what faults call it. */
static bool read_bytes(Buffer *bytes, const char *path, const char *file, Diagnostics *diags)
{
    struct stat status;
    if (!stat(path, &status) && !S_ISREG(status.st_mode)) /* opening a pipe would wait for ever */
        diag_error(diags, (Where){file}, "cannot be read: it is not an ordinary file");
    else if (buffer_read_file(bytes, path, MAX_FILE_BYTES))
        return true;
    else if (errno == EFBIG)
        diag_error(diags, (Where){file}, "larger than %d MiB; split it", MAX_FILE_BYTES >> 20);
    else
        diag_error(diags, (Where){file}, "cannot be read: %s", strerror(errno));
    return false;
}

bool content_read_text(const char *path, Buffer *text, Diagnostics *diags)
{
    buffer_truncate(text, 0);
    return read_bytes(text, path, path, diags) && decode_text(text, path, diags);
}

char *content_source_text(const Content *content, const SourceFile *source)
{
    Buffer text = {0};
    if (source->text) {
        buffer_add_text(&text, source->text);
    } else if (!cache_find_text(content->source.cache, content->current, source->path, &text)) {
        Diagnostics ignored = {0};
        char *full = memory_printf("%s/%s", content->source.folder, source->path);
        if (!content_read_text(full, &text, &ignored))
            buffer_truncate(&text, 0);
        free(full);
        diag_free(&ignored);
    }
    return buffer_take(&text);
}

/* With no text, it reads the disk. */
static void add_source(Search *search, const char *path, const char *text)
{
    Buffer bytes = {0};
    bool ok = !decode_first_bad_line(path, strlen(path));
    if (!ok) {
        diag_error(search->diags, (Where){path}, "the file's name is not UTF-8");
    } else if (text) {
        buffer_add_text(&bytes, text);
    } else {
        char *full = memory_printf("%s/%s", search->source->folder, path);
        ok = read_bytes(&bytes, full, path, search->diags);
        free(full);
    }
    if (!ok || !decode_text(&bytes, path, search->diags)) {
        search->is_whole = false;
        buffer_free(&bytes);
        return;
    }
    SourceFile source = {.path = arena_text(&search->draft->names, path),
                         .length = bytes.length,
                         .hash = text_hash(bytes.data)};
    if (cache_has(search->draft, path))
        buffer_free(&bytes);
    else
        source.text = memory_resize(bytes.data, bytes.length + 1);
    ARRAY_PUSH(search->draft->sources) = source;
}

/* Takes a file as the draft in use had it. */
static void keep_source(Search *search, const Draft *old, const SourceFile *source)
{
    Buffer text = {0};
    SourceFiles *sources = &search->draft->sources;
    uint32_t count = sources->count;
    if (source->text || cache_find_text(search->source->cache, old, source->path, &text)) {
        add_source(search, source->path, source->text ? source->text : text.data);
    } else {
        const char *const *file = search->source->files;
        while (file && *file && strcmp(*file, source->path) != 0)
            file += 2;
        add_source(search, source->path, file && *file ? file[1] : NULL);
        if (sources->count > count && !cache_had_text(old, &sources->items[count]))
            diag_error(search->diags, (Where){source->path},
                       "has changed too, and the cache no longer has what it said before; "
                       "\"reload\" reads every file");
    }
    buffer_free(&text);
}

static bool is_editors_copy(const char *name)
{
    static const char *const endings[] = {"~", ".bak", ".orig", ".swp", ".tmp"};
    for (size_t i = 0; i < COUNT(endings); i++)
        if (text_ends_with(name, endings[i]))
            return true;
    return *name == '.' || *name == '#';
}

/* Whether a builder probably expects the pattern to read this file or folder. */
static bool is_near_miss(const char *pattern, const char *path, bool is_folder)
{
    const char *slash = strrchr(pattern, '/'), *suffix = strrchr(pattern, '.');
    int folder_length = slash ? slash - pattern : 0;
    if (strchr(path, '/')) {
        bool looks_like_ours =
            !fnmatch("*.@(yaml|yml|json|lua)?(.txt)", path, FNM_EXTMATCH | FNM_CASEFOLD) ||
            (suffix && strcasestr(path, suffix));
        return slash && !strncmp(pattern, path, folder_length + 1) && !is_folder &&
               (looks_like_ours || !strchr(path, '.'));
    }
    if (is_folder != (slash != NULL))
        return false;
    char *expected = slash ? memory_printf("%.*s", folder_length, pattern) : memory_string(pattern);
    Nearest nearest = {path};
    nearest_offer(&nearest, expected);
    bool is_near = strcmp(path, expected) && ((nearest.best && nearest.distance <= 1) ||
                                              (!slash && text_starts_with(path, expected)));
    free(expected);
    return is_near;
}

static void warn_if_stray(Search *search, const char *path, bool is_folder)
{
    EACH (group, search->draft->groups) {
        if (is_near_miss(group->pattern, inside_kit(path), is_folder)) {
            diag_warning(search->diags, (Where){path}, "not read, because it does not match %s",
                         group->pattern);
            return;
        }
    }
    if (!is_folder && matches("*.yaml", path, FNM_CASEFOLD))
        diag_warning(search->diags, (Where){path},
                     "not read; regions go in regions/ and templates in templates/");
}

static void search_entry(Search *search, const char *path);

/* `folder` is empty or ends with a slash. */
static void search_folder(Search *search, const char *folder)
{
    char *full = memory_printf("%s/%s", search->source->folder, folder);
    struct dirent **entries = NULL;
    int count = scandir(full, &entries, NULL, alphasort);
    if (count < 0 && (!*folder || (errno != ENOENT && errno != ENOTDIR))) {
        diag_error(search->diags, (Where){*folder ? folder : search->source->folder},
                   "cannot be read: %s", strerror(errno));
        search->is_whole = false;
    }
    for (int i = 0; i < count; i++) {
        char *path = memory_printf("%s%s", folder, entries[i]->d_name);
        if (!is_editors_copy(entries[i]->d_name))
            search_entry(search, path);
        free(path);
        free(entries[i]);
    }
    free(entries);
    free(full);
}

static bool is_folder_at(const Search *search, const char *path)
{
    char *full = memory_printf("%s/%s", search->source->folder, path);
    struct stat status;
    bool is_folder = !stat(full, &status) && S_ISDIR(status.st_mode);
    free(full);
    return is_folder;
}

static int depth_of(const char *path)
{
    int depth = 0;
    for (; *path; path++)
        depth += *path == '/';
    return depth;
}

static void search_entry(Search *search, const char *path)
{
    bool is_read = is_wanted(search, path), is_folder = !is_read && is_folder_at(search, path);
    char *folder = memory_printf("%s/", path);
    if (is_folder && may_hold_wanted(search, folder)) {
        if (depth_of(folder) <= MAX_FOLDER_DEPTH) {
            search_folder(search, folder);
        } else if (is_new(search, "/")) { /* once, since it may be a loop of links */
            diag_error(search->diags, (Where){folder}, "folders nest more than %d deep",
                       MAX_FOLDER_DEPTH);
        }
    } else if (is_fresh(search, path) && is_new(search, path)) {
        if (is_read)
            add_source(search, path, NULL);
        else
            warn_if_stray(search, path, is_folder);
    }
    free(folder);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(((const SourceFile *)a)->path, ((const SourceFile *)b)->path);
}

static int compare_names(const void *a, const void *b)
{
    int order = strcmp(((const SourceFile *)a)->name, ((const SourceFile *)b)->name);
    return order ? order : compare_paths(a, b);
}

/* Composed, because some systems store an accent in a file's name apart from its letter. */
const char *sources_name(Draft *draft, const char *pattern, const char *path)
{
    const char *slash = strrchr(path, '/'), *star = strchr(pattern, '*');
    char *name = (char *)utf8proc_NFC((const utf8proc_uint8_t *)(slash ? slash + 1 : path));
    if (star && text_ends_with(name, star + 1))
        name[strlen(name) - strlen(star + 1)] = '\0';
    else if (strchr(name, '.'))
        *strrchr(name, '.') = '\0';
    const char *kept = arena_text(&draft->names, name);
    free(name);
    return kept;
}

/* Two files of commands or of templates may share a name, since nothing refers to it. */
static void check_namesakes(const FileGroup *group, const SourceFile *file, const char *other,
                            Diagnostics *diags)
{
    if (other && (depth_of(other) > 1 || depth_of(file->path) > 1) &&
        !text_starts_with(group->pattern, "commands/") &&
        strcmp(group->pattern, TEMPLATE_FILES) != 0)
        diag_error(
            diags, (Where){file->path},
            "%s is called \"%s\" too; rename one, or start a folder's name with _ to leave it out",
            other, file->name);
}

static void fill_group(Draft *draft, FileGroup *group, Diagnostics *diags)
{
    Map names = {0};
    EACH (source, draft->sources) {
        if (!matches(group->pattern, source->path, 0))
            continue;
        SourceFile file = *source;
        file.name = sources_name(draft, group->pattern, file.path);
        const char *other = map_get(&names, text_hash(file.name));
        check_namesakes(group, &file, other, diags);
        if (!other || depth_of(file.path) == 1)
            map_put(&names, text_hash(file.name), (void *)file.path);
        ARRAY_PUSH(group->files) = file;
    }
    if (strchr(group->pattern, '/')) /* what lies at the top of a kit replaces nothing */
        kits_fill_group(draft, group, &names, diags);
    if (group->files.count)
        qsort(group->files.items, group->files.count, sizeof(SourceFile), compare_names);
    map_free(&names);
}

void sources_sort(Draft *draft, Diagnostics *diags)
{
    EACH (group, draft->groups)
        fill_group(draft, group, diags);
}

static void add_groups(Draft *draft, const char *const *patterns)
{
    for (; patterns && *patterns; patterns++)
        ARRAY_PUSH(draft->groups) = (FileGroup){*patterns};
}

bool sources_gather(Draft *draft, const Content *content, const char *const *prefixes,
                    Diagnostics *diags)
{
    add_groups(draft,
               (const char *[]){WORLD_FILE, MESSAGES_FILE, REGION_FILES, TEMPLATE_FILES, NULL});
    EACH (kind, content->kinds)
        add_groups(draft, kind->patterns);

    Search search = {draft, &content->source, content->current ? prefixes : NULL, diags,
                     .is_whole = true};
    for (const char *const *file = content->source.files; file && *file; file += 2)
        if (is_fresh(&search, file[0]) && is_new(&search, file[0]) && file[1] &&
            is_wanted(&search, file[0]))
            add_source(&search, file[0], file[1]);
    if (content->source.folder)
        search_folder(&search, "");
    if (content->current)
        EACH (source, content->current->sources)
            if (!is_fresh(&search, source->path))
                keep_source(&search, content->current, source);
    map_free(&search.seen);

    if (draft->sources.count)
        qsort(draft->sources.items, draft->sources.count, sizeof(SourceFile), compare_paths);
    return search.is_whole;
}
