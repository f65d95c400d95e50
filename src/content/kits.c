#include "reader.h"

#include "base/builtin.h"
#include "base/text.h"

#define REPLACEABLE STOCK "core/replaceable.txt"

/* For a Map to point at. */
static const Origin origins[] = {FROM_STOCK, FROM_OPTIONAL_KIT, FROM_WORLDS_KIT};

typedef struct {
    const char *name;
    Origin origin;
    SourceFiles files;
    Node needs;
    const char *manifest; /* the path of its kit.yaml, or NULL */
    bool is_on;
} Kit;

typedef struct {
    Reader *reader;
    ARRAY(Kit) kits;
    ARRAY(Kit *) on;
} Shelf;

static Kit *find_kit(const Shelf *shelf, const char *name)
{
    EACH (kit, shelf->kits)
        if (!strcmp(kit->name, name))
            return kit;
    return NULL;
}

/* A world's file takes the place of the one at the same path in the stock kit of that name. */
static void shelve(Shelf *shelf, SourceFile file, Origin origin)
{
    const char *start = strchr(file.path, '/') + 1, *slash = strchr(start, '/');
    if (!slash)
        return;
    const char *name = arena_slice(&shelf->reader->scratch, start, slash - start);
    Kit *kit = find_kit(shelf, name);
    if (!kit) {
        ARRAY_PUSH(shelf->kits) = (Kit){name, origin};
        kit = find_kit(shelf, name);
    }
    file.name = slash + 1;
    for (uint32_t i = origin == FROM_STOCK ? 0 : kit->files.count; i--;)
        if (!strcmp(kit->files.items[i].name, file.name))
            ARRAY_REMOVE(kit->files, i);
    ARRAY_PUSH(kit->files) = file;
}

static void read_manifest(Reader *reader, Kit *kit, const SourceFile *file)
{
    Node root;
    kit->manifest = reader->file = reader->label = file->path;
    if (!tree_parse(&root, &reader->scratch, file->path, file->text, reader->diags) ||
        !reader_expect(reader, &root, NODE_MAP))
        return;
    EACH_KEY (key, &root) {
        reader->label = key->text;
        if (!strcmp(key->text, "needs"))
            kit->needs = reader_list(key + 1);
        else if (strcmp(key->text, "optional") != 0)
            FAULT(reader, key, "unknown key \"%s\"; a kit has \"optional\" and \"needs\"",
                  key->text);
        else if (is_true(read_boolean(reader, key + 1)) && kit->origin == FROM_STOCK)
            kit->origin = FROM_OPTIONAL_KIT;
    }
}

static void turn_on_all(Shelf *shelf, Node names, const char *file);

static void turn_on(Shelf *shelf, Kit *kit)
{
    if (kit->is_on)
        return;
    kit->is_on = true;
    turn_on_all(shelf, kit->needs, kit->manifest);
    ARRAY_PUSH(shelf->on) = kit;
}

static void turn_on_all(Shelf *shelf, Node names, const char *file)
{
    Reader *reader = shelf->reader;
    EACH (name, names) {
        reader->file = file;
        reader->label = "kits";
        if (!reader_expect(reader, name, NODE_SCALAR))
            continue;
        Kit *kit = find_kit(shelf, name->text);
        if (kit) {
            turn_on(shelf, kit);
            continue;
        }
        Nearest nearest = {name->text};
        EACH (known, shelf->kits)
            nearest_offer(&nearest, known->name);
        FAULT(reader, name, "unknown kit \"%s\": it is neither in stock nor in " WORLD_KITS,
              name->text);
        diag_suggest(reader->diags, nearest.best);
    }
}

/* The setting is needed before the others, which report what is wrong with the YAML. */
static void turn_on_chosen(Shelf *shelf, const char *const *overrides)
{
    Reader *reader = shelf->reader;
    Diagnostics reported_later = {0};
    Node root, names = {0};
    const char *file = NULL;
    EACH (source, reader->draft->sources)
        if (sources_match(WORLD_FILE, source->path) &&
            tree_parse(&root, &reader->scratch, source->path, source->text, &reported_later) &&
            root.type == NODE_MAP)
            EACH_KEY (key, &root)
                if (!strcmp(key->text, "kits"))
                    names = reader_list(key + 1), file = source->path;
    for (; overrides && *overrides; overrides++)
        if (text_starts_with(*overrides, "kits=") &&
            tree_parse(&root, &reader->scratch, OVERRIDES, strchr(*overrides, '=') + 1,
                       &reported_later))
            names = reader_list(&root), file = OVERRIDES;
    diag_free(&reported_later);
    turn_on_all(shelf, names, file);
}

static void hand_over(Draft *draft, const Kit *kit)
{
    if (kit->origin != FROM_STOCK)
        table_push(&draft->settings.kits, value_text(kit->name));
    EACH (file, kit->files) {
        ARRAY_PUSH(draft->kit_files) = *file;
        map_put(&draft->origins, text_hash(file->path), (void *)&origins[kit->origin]);
    }
}

void kits_choose(Reader *reader, const char *const *overrides)
{
    Draft *draft = reader->draft;
    Shelf shelf = {reader};
    for (const BuiltinFile *file = builtin_files; file->path; file++)
        if (text_starts_with(file->path, STOCK))
            shelve(&shelf, (SourceFile){file->path, NULL, file->data, file->size}, FROM_STOCK);
    EACH (source, draft->sources)
        if (text_starts_with(source->path, WORLD_KITS))
            shelve(&shelf, *source, FROM_WORLDS_KIT);
    EACH (kit, shelf.kits)
        EACH (file, kit->files)
            if (sources_match(KIT_FILE, file->name))
                read_manifest(reader, kit, file);

    EACH (kit, shelf.kits)
        if (kit->origin == FROM_STOCK)
            turn_on(&shelf, kit);
    turn_on_chosen(&shelf, overrides);
    draft->settings.kits = table_new();
    for (Origin origin = FROM_STOCK; origin < FROM_WORLD; origin++)
        EACH (kit, shelf.on)
            if ((*kit)->origin == origin)
                hand_over(draft, *kit);
    EACH (kit, shelf.kits)
        ARRAY_FREE(kit->files);
    ARRAY_FREE(shelf.kits);
    ARRAY_FREE(shelf.on);
}

const SourceFiles *kits_files(const Draft *draft)
{
    return &draft->kit_files;
}

const SourceFile *kits_find(const Draft *draft, const char *inside, Origin highest)
{
    const SourceFile *found = NULL;
    EACH (file, draft->kit_files)
        if (!strcmp(file->name, inside) && kits_origin(draft, file->path) <= highest)
            found = file;
    return found;
}

Origin kits_origin(const Draft *draft, const char *path)
{
    const Origin *origin = map_get(&draft->origins, text_hash(path));
    return origin ? *origin : FROM_WORLD;
}

/* A world that asks for a kit expects to fill in its data, but knows nothing of its scripts. */
static bool is_replaced_by(const Draft *draft, const SourceFile *file, const char *rival)
{
    bool is_script = text_ends_with(file->name, ".lua");
    if (kits_origin(draft, file->path) != FROM_STOCK)
        return !is_script;
    char *line = memory_printf("\n%s\n", file->name);
    bool is_listed = strstr(builtin_find(REPLACEABLE)->data, line);
    free(line);
    return is_listed && (!is_script || text_ends_with(rival, file->name));
}

void kits_fill_group(Draft *draft, FileGroup *group, Map *taken, Diagnostics *diags)
{
    for (uint32_t i = draft->kit_files.count; i--;) {
        const SourceFile *kept = &draft->kit_files.items[i];
        if (!sources_match(group->pattern, kept->name))
            continue;
        SourceFile file = *kept;
        file.name = sources_name(draft, group->pattern, file.path);
        const char *rival = map_get(taken, text_hash(file.name));
        if (!rival) {
            map_put(taken, text_hash(file.name), (void *)file.path);
        } else if (kits_origin(draft, rival) == FROM_STOCK) {
            diag_error(diags, (Where){file.path}, "two kits supply \"%s\"; the other file is %s",
                       file.name, rival);
            continue;
        } else if (is_replaced_by(draft, kept, rival)) {
            continue;
        } else {
            const char *kit = strchr(file.path, '/') + 1;
            char *full = memory_printf("%.*s%s", (int)(kept->name - kit), kit, file.name);
            Shadow shadow = {group->pattern, file.name, arena_text(&draft->names, full), file.path,
                             rival};
            ARRAY_PUSH(draft->shadows) = shadow;
            file.name = shadow.full_name;
            free(full);
        }
        ARRAY_PUSH(group->files) = file;
    }
}

static bool is_of(const Shadow *shadow, const char *folder, const char *name)
{
    return !strcmp(shadow->name, name) && text_starts_with(shadow->pattern, folder);
}

bool kits_is_shadowed(const Draft *draft, const char *folder, const char *name)
{
    EACH (shadow, draft->shadows)
        if (is_of(shadow, folder, name))
            return true;
    return false;
}

static bool is_in_a_script(const Draft *draft, const char *word)
{
    EACH (file, draft->sources)
        if (text_ends_with(file->path, ".lua") && file->text && strstr(file->text, word))
            return true;
    return false;
}

void kits_check_shadowed_data(const Draft *draft, Diagnostics *diags)
{
    EACH (shadow, draft->shadows)
        if (text_starts_with(shadow->rival, "data/") && text_starts_with(shadow->path, STOCK) &&
            !is_in_a_script(draft, shadow->name))
            diag_warning(diags, (Where){shadow->rival},
                         "no script of yours reads this, and stock reads its own; to replace "
                         "stock's, move it to " WORLD_KITS "%s",
                         shadow->path + strlen(STOCK));
}

const char *kits_resolve(const Draft *draft, const char *folder, const char *name, const char *user)
{
    const char *meant = NULL, *slash = strchr(user, '/');
    EACH (shadow, draft->shadows) {
        if (!is_of(shadow, folder, name))
            continue;
        Origin origin = kits_origin(draft, user);
        size_t kit_length = strcspn(shadow->full_name, "/") + 1;
        if (origin != FROM_WORLD && !strncmp(slash + 1, shadow->full_name, kit_length))
            return shadow->full_name;
        if (!meant && kits_origin(draft, shadow->path) <= origin &&
            origin < kits_origin(draft, shadow->rival))
            meant = shadow->full_name;
    }
    return meant ? meant : name;
}
