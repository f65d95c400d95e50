/* files.c - the files that the web port serves: the built-in web/ folder, and the world's art and
 * sounds. */
#include "site.h"

#include "base/builtin.h"
#include "base/text.h"

#include <inttypes.h>
#include <strings.h>
#include <sys/stat.h>
#include <xxhash.h>
#include <zlib.h>

const char page_policy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; media-src 'self'; manifest-src 'self'; connect-src 'self'; "
    "frame-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'";

/* An SVG opened by itself is a page, and a builder's must not run scripts as this site. */
static const char art_policy[] =
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

static const char *type_of(const char *path)
{
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".lua", "text/plain; charset=utf-8"},
        {".json", "application/json"},
        {".webmanifest", "application/manifest+json"},
        {".woff2", "font/woff2"},
        {".png", "image/png"},
        {".jpg", "image/jpeg"},
        {".jpeg", "image/jpeg"},
        {".gif", "image/gif"},
        {".webp", "image/webp"},
        {".avif", "image/avif"},
        {".svg", "image/svg+xml"},
        {".ogg", "audio/ogg"},
        {".mp3", "audio/mpeg"},
        {".wav", "audio/wav"},
        {".ico", "image/x-icon"},
    };
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < COUNT(types); i++)
        if (!strcasecmp(extension, types[i][0]))
            return types[i][1];
    return "application/octet-stream";
}

static bool is_kind(const char *path, const char *kind)
{
    return text_starts_with(type_of(path), kind);
}

static const BuiltinFile *find_builtin(const char *path)
{
    char *name = memory_printf("web%s", path);
    char *index = memory_printf("%s%sindex.html", name, text_ends_with(name, "/") ? "" : "/");
    const BuiltinFile *file = builtin_find(name);
    if (!file)
        file = builtin_find(index);
    free(name);
    free(index);
    return file;
}

/* `name` starts with a slash. Links are followed only as far as they stay in the folder. */
static FILE *open_media(const char *folder, const char *name, const char *kind, struct stat *status)
{
    if (!folder || strstr(name, "/.") || !is_kind(name, kind))
        return NULL;
    char *joined = memory_printf("%s%s", folder, name);
    char *root = realpath(folder, NULL), *real = realpath(joined, NULL);
    bool inside = root && real && text_starts_with(real, root) && real[strlen(root)] == '/';
    FILE *file = inside && is_kind(real, kind) && !stat(real, status) && S_ISREG(status->st_mode)
                     ? fopen(real, "rbe")
                     : NULL;
    free(joined);
    free(root);
    free(real);
    return file;
}

static void describe(WebReply *reply, const char *path, const char *policy, uint64_t version,
                     const char *cached)
{
    char *tag = memory_printf("\"%" PRIx64 "\"", version);
    reply->status = cached && strstr(cached, tag) ? 304 : 200;
    reply->type = type_of(path);
    web_add_header(reply, "Content-Security-Policy", policy);
    web_add_header(reply, "Cache-Control", "no-cache");
    web_add_header(reply, "ETag", tag);
    free(tag);
}

/* Each file is compressed once, when it is first asked for. */
static const Buffer *gzipped(Site *site, const BuiltinFile *file)
{
    enum { GZIP_WINDOW = 16 + MAX_WBITS, MEMORY_LEVEL = 8 };
    Buffer *packed = map_get(&site->gzipped, (uintptr_t)file);
    if (packed)
        return packed;
    map_put(&site->gzipped, (uintptr_t)file, packed = NEW(Buffer));
    z_stream stream = {.next_in = (Bytef *)file->data, .avail_in = file->size};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        abort(); /* out of memory, as everywhere */
    stream.avail_out = deflateBound(&stream, file->size);
    stream.next_out = (Bytef *)buffer_reserve(packed, stream.avail_out);
    deflate(&stream, Z_FINISH);
    buffer_truncate(packed, stream.total_out);
    deflateEnd(&stream);
    return packed;
}

void files_free(Site *site)
{
    EACH (slot, site->gzipped) {
        if (slot->key) {
            buffer_free(slot->value);
            free(slot->value);
        }
    }
    map_free(&site->gzipped);
}

static bool takes_gzip(const WebRequest *request)
{
    const char *accepted = web_header(request, "Accept-Encoding");
    const char *gzip = accepted ? strstr(accepted, "gzip") : NULL;
    if (!gzip)
        return false;
    const char *weight = gzip + strcspn(gzip, "=,");
    return *weight != '=' || strtod(weight + 1, NULL) > 0;
}

Download files_get(Site *site, const WebRequest *request, WebReply *reply)
{
    const NetOptions *options = &site->net->options;
    const char *path = request->path;
    const char *cached = web_header(request, "If-None-Match");
    bool is_art = text_starts_with(path, "/art/");
    if (is_art || text_starts_with(path, "/sounds/")) {
        struct stat status;
        FILE *file = open_media(is_art ? options->art : options->sounds, strchr(path + 1, '/'),
                                is_art ? "image/" : "audio/", &status);
        if (file) {
            uint64_t version =
                XXH3_64bits_withSeed(&status.st_mtim, sizeof status.st_mtim, status.st_size);
            describe(reply, path, art_policy, version, cached);
            return (Download){.size = status.st_size, .file = file};
        }
    }
    const BuiltinFile *file = find_builtin(path);
    if (!file) {
        reply->status = 404;
        return (Download){0};
    }
    bool compresses = text_starts_with(type_of(file->path), "text/") && takes_gzip(request);
    describe(reply, file->path, page_policy, XXH3_64bits(file->data, file->size) + compresses,
             cached);
    web_add_header(reply, "Vary", "Accept-Encoding");
    if (!compresses)
        return (Download){file->data, file->size};
    web_add_header(reply, "Content-Encoding", "gzip");
    const Buffer *packed = gzipped(site, file);
    return (Download){packed->data, packed->length};
}

bool download_read(const Download *download, Buffer *out, size_t offset, size_t size)
{
    if (!download->file) {
        if (size)
            buffer_add(out, download->bytes + offset, size);
        return true;
    }
    size_t got = fread(buffer_reserve(out, size), 1, size, download->file);
    buffer_truncate(out, out->length + got);
    return got == size;
}

void download_close(Download *download)
{
    if (download->file)
        fclose(download->file);
    *download = (Download){0};
}
