/* cache.c - a folder with an entry for each region or template file that parsed with no fault.
 *
 * An entry is a Header, the file's digest, and the file's text. It is named by a hash of all that
 * the digest depends on: the file's path and whole text, the names that kits shadow, and this very
 * program. No file's date is trusted. So an entry is either right or not found, and one that is
 * missing, damaged or unwritable only costs time.
 *
 * The text is there so that memory need not hold it for a reload of other files.
 */
#include "cache.h"

#include "base/text.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utf8proc.h>
#include <xxhash.h>
#include <yaml.h>

/* A smaller file is parsed as quickly as an entry is opened. */
enum { MIN_CACHED_BYTES = 2048, NAME_LENGTH = 16 };

typedef struct {
    uint64_t checksum, digest_length, text_length;
} Header;

static uint64_t mix(uint64_t hash, const char *text)
{
    return XXH3_64bits_withSeed(text, strlen(text), hash);
}

uint64_t cache_program_key(void)
{
    struct stat program;
    if (stat("/proc/self/exe", &program))
        return 0;
    int64_t marks[] = {(int64_t)program.st_ino, program.st_size, program.st_ctim.tv_sec,
                       program.st_ctim.tv_nsec};
    return mix(mix(XXH3_64bits(marks, sizeof marks), yaml_get_version_string()),
               utf8proc_version());
}

/* 0 if the program cannot be told from another. */
static uint64_t key_for(const Draft *draft, const char *path, uint64_t hash)
{
    uint64_t marks[] = {cache_program_key(), kits_origin(draft, path)};
    if (!marks[0])
        return 0;
    hash = mix(XXH3_64bits_withSeed(marks, sizeof marks, hash), path);
    EACH (shadow, draft->shadows)
        hash = mix(mix(hash + kits_origin(draft, shadow->path), shadow->path) +
                       kits_origin(draft, shadow->rival),
                   shadow->rival);
    return hash | 1;
}

char *cache_path(const char *folder, uint64_t key, const char *suffix)
{
    return memory_printf("%s/%0*" PRIx64 "%s", folder, NAME_LENGTH, key, suffix);
}

typedef enum { DIGEST, TEXT } Part;

/* Fills an empty buffer, and says whether with what was written. */
static bool read_part(const char *folder, CacheEntry entry, Part part, Buffer *bytes)
{
    char *path = cache_path(folder, entry.key, "");
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    free(path);
    if (file < 0)
        return false;
    Header header = {0};
    struct stat status;
    bool ok = !fstat(file, &status) && read(file, &header, sizeof header) == sizeof header &&
              header.digest_length < (uint64_t)status.st_size &&
              header.text_length == status.st_size - sizeof header - header.digest_length &&
              header.text_length <= (uint64_t)status.st_size;
    size_t length = part == DIGEST ? header.digest_length : header.text_length;
    off_t start = (off_t)(sizeof header + (part == DIGEST ? 0 : header.digest_length));
    ok = ok && pread(file, buffer_reserve(bytes, length), length, start) == (ssize_t)length;
    close(file);
    if (!ok)
        return false;
    buffer_truncate(bytes, length);
    return part == DIGEST ? XXH3_64bits_withSeed(bytes->data, length, entry.key) == header.checksum
                          : text_hash(bytes->data) == entry.text_hash;
}

/* It is not synced, since damage is found when it is read. */
bool cache_write(const char *folder, uint64_t key, const Bytes *parts, size_t count)
{
    char *fresh = cache_path(folder, key, ".new"), *path = cache_path(folder, key, "");
    mkdir(folder, S_IRWXU);
    FILE *file = fopen(fresh, "wxe");
    bool ok = file;
    for (size_t i = 0; ok && i < count; i++)
        ok = fwrite(parts[i].at, bytes_length(parts[i]), 1, file);
    ok = file && !fclose(file) && ok && !rename(fresh, path);
    free(fresh);
    free(path);
    return ok;
}

static bool write_entry(const char *folder, CacheEntry entry, const Buffer *digest,
                        const SourceFile *source)
{
    Header header = {XXH3_64bits_withSeed(digest->data, digest->length, entry.key), digest->length,
                     source->length};
    Bytes parts[] = {bytes_at(&header, sizeof header), bytes_at(digest->data, digest->length),
                     bytes_at(source->text, source->length)};
    return cache_write(folder, entry.key, parts, COUNT(parts));
}

static bool parse_and_keep(Reader *reader, CacheEntry entry, const SourceFile *file,
                           void (*parse)(Reader *, const SourceFile *))
{
    Progress before = digest_begin(reader);
    size_t faults = reader->diags->errors + reader->diags->warnings;
    parse(reader, file);
    if (reader->diags->errors + reader->diags->warnings != faults)
        return false;
    Buffer digest = {0};
    digest_write(reader, before, &digest);
    bool is_kept = write_entry(reader->cache, entry, &digest, file);
    buffer_free(&digest);
    return is_kept;
}

void cache_read(Reader *reader, const SourceFile *file, void (*parse)(Reader *, const SourceFile *))
{
    Draft *draft = reader->draft;
    CacheEntry entry = {0};
    if (reader->cache && file->length >= MIN_CACHED_BYTES) {
        entry.text_hash = file->hash ? file->hash : text_hash(file->text);
        entry.key = key_for(draft, file->path, entry.text_hash);
    }
    if (!entry.key) {
        parse(reader, file);
        return;
    }
    Buffer digest = {0};
    if ((read_part(reader->cache, entry, DIGEST, &digest) &&
         digest_read(reader, file->path, digest.data)) ||
        parse_and_keep(reader, entry, file, parse))
        map_put(&draft->cached, text_hash(file->path),
                arena_copy(&draft->names, &entry, sizeof entry));
    buffer_free(&digest);
}

static void note_keys(Map *keys, const Draft *draft)
{
    EACH (slot, draft->cached)
        if (slot->key)
            map_put(keys, ((const CacheEntry *)slot->value)->key, keys);
}

void cache_prune(const Content *content, const Draft *draft)
{
    DIR *folder =
        content->source.cache && !content->shares_cache ? opendir(content->source.cache) : NULL;
    if (!folder)
        return;
    Map keys = {0};
    map_put(&keys, SUMMARY_ENTRY, &keys);
    note_keys(&keys, draft);
    if (content->current)
        note_keys(&keys, content->current);
    for (const struct dirent *file; (file = readdir(folder));) {
        char *end;
        uint64_t key = strtoull(file->d_name, &end, 16);
        if (end == file->d_name + NAME_LENGTH &&
            (*end ? !strcmp(end, ".new") : !map_get(&keys, key)))
            unlinkat(dirfd(folder), file->d_name, 0);
    }
    closedir(folder);
    map_free(&keys);
}

static const CacheEntry *entry_of(const Draft *draft, const char *path)
{
    return map_get(&draft->cached, text_hash(path));
}

bool cache_has(const Draft *draft, const char *path)
{
    return entry_of(draft, path);
}

void cache_drop_texts(Draft *draft)
{
    EACH (group, draft->groups)
        EACH (file, group->files)
            if (entry_of(draft, file->path))
                file->text = NULL;
    EACH (file, draft->kit_files)
        if (entry_of(draft, file->path))
            file->text = NULL;
    EACH (source, draft->sources) {
        if (!entry_of(draft, source->path))
            continue;
        free((char *)source->text);
        source->text = NULL;
    }
}

bool cache_find_text(const char *folder, const Draft *draft, const char *path, Buffer *text)
{
    return read_part(folder, *entry_of(draft, path), TEXT, text);
}

bool cache_had_text(const Draft *draft, const SourceFile *file)
{
    return entry_of(draft, file->path)->text_hash == file->hash;
}
