/* read_files.c - finds a world's files by their indexes, and the records in each. */
#include "scanner.h"

#include "base/text.h"
#include "import/prose.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

static const struct {
    const char *folder;
    size_t size;
    bool (*read)(Scanner *scanner, CircleRecord *record);
} parts[PARTS] = {
    {"zon", sizeof(Zone), read_zone},   {"wld", sizeof(Room), read_room},
    {"mob", sizeof(Mob), read_mob},     {"obj", sizeof(Object), read_object},
    {"shp", sizeof(Shop), read_shop},   {"trg", sizeof(Trigger), read_trigger},
    {"qst", sizeof(Quest), read_quest},
};

static void skip_to_record(Scanner *scanner)
{
    const char *line;
    while ((line = scan_line(scanner)) && !line_starts_record(line, NULL))
        continue;
    scanner->next -= !!line;
}

static void count_records(Scanner *scanner, Part part, uint32_t first, uint32_t end)
{
    for (uint32_t i = first; i < end; i++)
        scanner->circle->found[part] += line_starts_record(scanner->lines.items[i], NULL);
}

static void read_record(Scanner *scanner, Part part, int vnum)
{
    CircleRecord *record = memory_zeroed(parts[part].size);
    *record = (CircleRecord){scan_where(scanner), vnum};
    scanner->circle->found[part]++;
    if (parts[part].read(scanner, record)) {
        circle_add(scanner->circle, part, record);
        return;
    }
    WARN(scanner, "%s %d is left out: expected %s", part_nouns[part], vnum, scanner->expected);
    /* It may have swallowed the next record. Going back only once keeps the work linear. */
    uint32_t start = record->where.line, reached = scanner->next;
    if (start >= scanner->failed_until) {
        scanner->next = start;
    } else if (reached > start + 1) {
        diag_warning(scanner->circle->diags, record->where, "all up to line %u is left out",
                     reached);
        count_records(scanner, part, start, reached);
    }
    scanner->failed_until = reached;
    skip_to_record(scanner);
    circle_discard(part, record);
}

static void note_colour_markers(Circle *circle, const char *line)
{
    for (const char *marker = "@&/"; *marker; marker++)
        if (!strchr(circle->colour_markers, *marker) && colours_use_marker(line, *marker))
            circle->colour_markers[strlen(circle->colour_markers)] = *marker;
}

/* Old files end with a record of this number and a $ for its name. */
static bool is_last_marker(Scanner *scanner, int vnum)
{
    return vnum >= 99999 &&
           (scanner->next == scanner->lines.count || *scanner->lines.items[scanner->next] == '$');
}

void circle_read_file(Circle *circle, Part part, const char *name, const Buffer *bytes)
{
    Scanner scanner = scanner_open(circle, name, bytes);
    EACH (line, scanner.lines)
        note_colour_markers(circle, *line);
    const char *line;
    size_t found_before = circle->found[part];
    bool has_stray_text = false;
    for (int vnum; (line = scan_line(&scanner)) && *line != '$';) {
        if (line_starts_record(line, &vnum)) {
            if (!is_last_marker(&scanner, vnum))
                read_record(&scanner, part, vnum);
        } else if (part != PART_SHOPS || !strcasestr(line, "shop file")) {
            WARN(&scanner, "\"%.40s\" is left out, with all up to the next #NUMBER", line);
            has_stray_text = true;
            skip_to_record(&scanner);
        }
    }
    if (!scanner.lines.count)
        WARN(&scanner, "the file is empty");
    else if (!line)
        WARN(&scanner, "the file does not end with $, and may have been cut short");
    while ((line = scan_line(&scanner)) && *line == '$')
        continue;
    if (line) {
        WARN(&scanner, "what follows the closing $ is left out");
        count_records(&scanner, part, scanner.next - 1, scanner.lines.count);
    }
    circle->files.lost +=
        (has_stray_text || part == PART_ZONES) && circle->found[part] == found_before;
    scanner_close(&scanner);
}

static bool is_folder(const char *path)
{
    struct stat status;
    return !stat(path, &status) && S_ISDIR(status.st_mode);
}

/* A failure is reported at `where`. */
static void read_named(Circle *circle, Part part, const char *folder, const char *name, Where where)
{
    char *path = memory_printf("%s/%s", folder, name);
    Buffer bytes = {0};
    bool is_read = !strchr(name, '/') && buffer_read_file(&bytes, path, CIRCLE_MAX_FILE_BYTES);
    circle->files.found++;
    circle->files.lost += !is_read;
    if (strchr(name, '/'))
        diag_warning(circle->diags, where, "\"%s\" is left out: it is not in this folder", name);
    else if (is_read)
        circle_read_file(circle, part, path, &bytes);
    else
        diag_warning(circle->diags, where, "\"%s\" is left out: %s", name,
                     errno == EFBIG ? "it is larger than 16 MiB" : strerror(errno));
    buffer_free(&bytes);
    free(path);
}

/* Reads the files that the index lists, and adds their names to `listed`. */
static bool read_index(Circle *circle, Part part, const char *folder, Map *listed)
{
    char *path = memory_printf("%s/index", folder);
    Buffer bytes = {0}, name = {0};
    bool is_there = buffer_read_file(&bytes, path, CIRCLE_MAX_FILE_BYTES);
    if (!is_there)
        diag_warning(circle->diags, (Where){path}, "%s, so every .%s file is read", strerror(errno),
                     parts[part].folder);
    Scanner index = scanner_open(circle, path, &bytes);
    for (const char *line; (line = scan_line(&index)) && *line != '$';) {
        buffer_truncate(&name, 0);
        buffer_add(&name, line, strcspn(line, " \t"));
        if (!map_get(listed, text_hash(name.data)))
            read_named(circle, part, folder, name.data, scan_where(&index));
        map_put(listed, text_hash(name.data), circle);
    }
    scanner_close(&index);
    buffer_free(&bytes);
    buffer_free(&name);
    free(path);
    return is_there;
}

static int is_content(const struct dirent *entry)
{
    return *entry->d_name != '.' && !text_starts_with(entry->d_name, "index");
}

static void read_part(Circle *circle, Part part, const char *folder)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, is_content, versionsort);
    if (count < 0) {
        if (part < PART_TRIGGERS || errno != ENOENT) /* CircleMUD itself has neither */
            diag_warning(circle->diags, (Where){folder}, "%s, so there are no %ss", strerror(errno),
                         part_nouns[part]);
        return;
    }
    Map listed = {0};
    bool has_index = read_index(circle, part, folder, &listed);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name, *dot = strrchr(name, '.');
        char *path = memory_printf("%s/%s", folder, name);
        if (!has_index && dot && !strcmp(dot + 1, parts[part].folder))
            read_named(circle, part, folder, name, (Where){folder});
        else if (!map_get(&listed, text_hash(name)))
            diag_warning(circle->diags, (Where){path}, "not in the index, so it is left out");
        free(path);
        free(entries[i]);
    }
    free(entries);
    map_free(&listed);
}

static void mention_other_folders(Circle *circle, const char *world)
{
    struct dirent **entries;
    int count = scandir(world, &entries, is_content, versionsort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        Part part = 0;
        while (part < PARTS && strcmp(name, parts[part].folder) != 0)
            part++;
        char *path = memory_printf("%s/%s", world, name);
        if (part == PARTS && is_folder(path))
            diag_warning(circle->diags, (Where){path},
                         "the files of this unknown folder are left out");
        free(path);
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
}

static const char *find_world(Circle *circle, const char *folder)
{
    static const char *const places[] = {"", "/world", "/lib/world"};
    int length = (int)strlen(folder) - text_ends_with(folder, "/");
    for (size_t i = 0; i < COUNT(places); i++) {
        const char *world = circle_keep(circle, memory_printf("%.*s%s", length, folder, places[i]));
        if (is_folder(circle_keep(circle, memory_printf("%s/wld", world))))
            return world;
    }
    return NULL;
}

bool circle_read_folder(Circle *circle, const char *folder)
{
    const char *world = find_world(circle, folder);
    if (!world) {
        diag_error(circle->diags, (Where){folder}, "%s; name the game's lib/world",
                   is_folder(folder) ? "it has no folder \"wld\"" : "no such folder");
        return false;
    }
    for (Part part = 0; part < PARTS; part++)
        read_part(circle, part,
                  circle_keep(circle, memory_printf("%s/%s", world, parts[part].folder)));
    mention_other_folders(circle, world);
    circle_read_lib(circle, world);
    return circle_check_encoding(circle);
}
