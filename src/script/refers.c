/* refers.c - a rule's `refers` says which attributes and data name a template, a room or an entry
 * of a data file. This warns of the names that lead nowhere. */
#include "vm.h"

#include "base/text.h"

/* A guess looks at every key, and a line is found by searching, so the rest go without. */
enum { MAX_CAREFUL_WARNINGS = 200 };

#define DATA_PREFIX "data/"
#define WORLD_SOURCE "world"

static Kind kind_called(const char *name)
{
    for (Kind kind = KIND_ROOM; kind_is_defined(kind); kind++)
        if (!strcmp(kind_name(kind), name))
            return kind;
    return KIND_NONE;
}

static void add_referrals(lua_State *L, const char *logic)
{
    if (!lua_isnil(L, -1) && !lua_istable(L, -1))
        luaL_error(L, "\"refers\" must be a table, such as { key = \"item template\" }");
    if (lua_istable(L, -1)) {
        for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
            if (lua_type(L, -2) != LUA_TSTRING || lua_type(L, -1) != LUA_TSTRING)
                luaL_error(L, "the keys and values of \"refers\" must be text");
            Referral referral = {logic, vm_keep_text(L, -2), vm_keep_text(L, -1)};
            if (!kind_called(referral.target) && !text_starts_with(referral.target, DATA_PREFIX))
                luaL_error(L, "\"refers\": \"%s\" is neither a kind nor data/NAME",
                           referral.target);
            ARRAY_PUSH(vm_of(L)->referrals) = referral;
        }
    }
    lua_pop(L, 1);
}

void refers_add_logic(lua_State *L, const SourceFile *file)
{
    lua_getfield(L, -1, "refers");
    add_referrals(L, file->name);
}

void refers_add_module(lua_State *L, const SourceFile *file)
{
    (void)file;
    if (!lua_istable(L, -1))
        return;
    lua_pushliteral(L, "refers");
    lua_rawget(L, -2);
    add_referrals(L, NULL);
}

typedef struct {
    const Draft *draft;
    Diagnostics *diags;
    size_t warnings;

    const Referral *referral;
    Kind kind;                /* of what the names should name; or none, and then: */
    Value entries;            /* the data whose keys they should be */
    Where where;              /* of the table that is being searched */
    ARRAY(const char *) keys; /* those that lead from it to the name */
} Search;

/* The caller owns it. Its faults were reported when it was loaded. */
static Value read_data(const Draft *draft, const char *name, size_t length, Where *where)
{
    Value data = NIL;
    Diagnostics ignored = {0};
    EACH (file, *draft_files(draft, DATA_FILES)) {
        if (strlen(file->name) == length && !strncmp(file->name, name, length)) {
            data = content_parse_value(file->path, file->text, &ignored);
            *where = (Where){file->path, 1};
        }
    }
    diag_free(&ignored);
    return data;
}

static const char *guess(const Search *search, const char *name)
{
    if (search->kind)
        return draft_nearest_key(search->draft, search->kind, name);
    Nearest nearest = {name};
    EACH (entry, *as_table(search->entries))
        if (as_text(entry->key))
            nearest_offer(&nearest, as_text(entry->key));
    return nearest.best;
}

static void check_name(Search *search, const char *name)
{
    if (!name || !*name)
        return;
    Value found = search->kind ? draft_definition(search->draft, id_from_key(search->kind, name))
                               : table_get(search->entries, name);
    if (found.type != VALUE_NIL)
        return;
    Where where = search->where;
    bool is_careful = ++search->warnings <= MAX_CAREFUL_WARNINGS;
    if (is_careful) {
        EACH (key, search->keys)
            where = draft_locate(search->draft, where, *key);
        where = draft_locate(search->draft, where, name);
    }
    const char *label = search->keys.count ? search->keys.items[search->keys.count - 1] : "";
    diag_warning(search->diags, where,
                 search->kind ? "\"%s\" names \"%s\", but there is no such %s"
                              : "\"%s\" names \"%s\", which is not in %s.yaml",
                 label, name, search->referral->target);
    if (is_careful)
        diag_suggest(search->diags, guess(search, name));
}

/* At the path's end is a name, a list of names, or a table whose keys are names. */
static void follow(Search *search, Value value, const char *path)
{
    if (!*path) {
        check_name(search, as_text(value));
        EACH (pair, *as_table(value))
            check_name(search, as_text(pair->key) ? as_text(pair->key) : as_text(pair->value));
        return;
    }
    size_t length = strcspn(path, ".");
    bool is_any = length == 1 && *path == '*';
    EACH (pair, *as_table(value)) {
        const char *key = as_text(pair->key);
        if (!is_any && (!key || strncmp(key, path, length) || key[length]))
            continue;
        if (key)
            ARRAY_PUSH(search->keys) = key;
        follow(search, pair->value, path + length + !!path[length]);
        search->keys.count -= !!key;
    }
}

static bool has_logic(const Draft *draft, Value definition, const char *logic)
{
    for (int depth = 0; logic && depth <= MAX_TEMPLATE_DEPTH; depth++) {
        Value logics = table_at(definition, FIELD_LOGICS);
        if (logics.type != VALUE_NIL || definition.type == VALUE_NIL)
            return table_lists(logics, logic);
        definition = draft_definition(draft, as_entity(table_at(definition, FIELD_TEMPLATE)));
    }
    return !logic;
}

static void search_spawns(Search *search, Value spawns)
{
    EACH (spawn, *as_table(spawns)) {
        Value attributes = table_at(spawn->value, SPAWN_ATTRIBUTES);
        EntityId template = as_entity(table_at(spawn->value, SPAWN_TEMPLATE));
        if (attributes.type != VALUE_NIL &&
            has_logic(search->draft, draft_definition(search->draft, template),
                      search->referral->logic))
            follow(search, attributes, search->referral->path);
        search_spawns(search, table_at(spawn->value, SPAWN_SPAWNS));
    }
}

static void search_definitions(Search *search)
{
    Value definition;
    for (uint32_t i = 0; draft_nth_definition(search->draft, i, &definition, &search->where); i++) {
        if (has_logic(search->draft, definition, search->referral->logic))
            follow(search, definition, search->referral->path);
        search_spawns(search, table_at(definition, FIELD_SPAWNS));
    }
}

static void search_source(Search *search)
{
    const char *path = search->referral->path, *colon = strchr(path, ':');
    if (!colon) {
        search_definitions(search);
    } else if (text_starts_with(path, WORLD_SOURCE ":")) {
        search->where = (Where){WORLD_SOURCE ".yaml", 1};
        follow(search, draft_settings(search->draft)->attributes, colon + 1);
    } else if (text_starts_with(path, DATA_PREFIX)) {
        const char *name = path + strlen(DATA_PREFIX);
        Value data = read_data(search->draft, name, colon - name, &search->where);
        follow(search, data, colon + 1);
        value_release(data);
    }
}

static int compare_referrals(const void *left, const void *right)
{
    const Referral *a = left, *b = right;
    int order = strcmp(a->path, b->path);
    return order ? order : strcmp(a->logic ? a->logic : "", b->logic ? b->logic : "");
}

void refers_check(Vm *vm, Diagnostics *diags)
{
    if (!vm->referrals.count || !draft_is_complete(vm->draft))
        return;
    qsort(vm->referrals.items, vm->referrals.count, sizeof(Referral), compare_referrals);
    Search search = {vm->draft, diags};
    EACH (referral, vm->referrals) {
        search.referral = referral;
        search.kind = kind_called(referral->target);
        const char *data = search.kind ? "" : referral->target + strlen(DATA_PREFIX);
        search.entries = read_data(vm->draft, data, strlen(data), &(Where){0});
        search_source(&search);
        value_release(search.entries);
    }
    ARRAY_FREE(search.keys);
}
