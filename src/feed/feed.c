/* feed.c - a feed is a Lua function from a player to a GMCP message, and the attributes it follows.
 *
 * It runs again when one of those changes on the player, or on another entity that its last run
 * read. So moving and talking run no feed, and a client that wants none costs no Lua. Each player
 * who wants one has a Reader. A Reader is under an id in feeds->watchers exactly when one of its
 * subscriptions has that id among its `others`.
 */
#include "feed.h"

#include "base/text.h"
#include "game/sight.h"
#include "game/task.h"
#include "script/vm.h"

enum { MAX_FEEDS = 32 };

/* In place of a hash: the client may show anything, as from an earlier connection. */
enum { UNKNOWN = 1 };

/* A bit for each feed, by its place in feeds->packages. */
typedef uint32_t FeedSet;

typedef struct {
    uint64_t sent; /* the hash of the last message, or 0 for an empty one */
    IdList others;
} Subscription;

typedef struct {
    Session *session;
    FeedSet stale;
    Subscription subscriptions[MAX_FEEDS];
} Reader;

typedef struct {
    Game *game;
    Script *script;
    bool is_listed;  /* whether the next two are those of the loaded scripts */
    Value packages;  /* a list of names, in order */
    Value followers; /* a FeedSet, by attribute */
    Map readers;     /* by the character's id */
    Map watchers;    /* by an entity's id, a Map of Readers by their characters' ids */
    IdList stale;    /* characters */
} Feeds;

/* Tables in the registry, by package. */
static const char GETTERS[] = "mudlark.feeds", FOLLOWED[] = "mudlark.followed";

static Reply read_declarations(lua_State *L, void *context)
{
    Feeds *feeds = context;
    luaL_getsubtable(L, LUA_REGISTRYINDEX, FOLLOWED);
    Value declared = script_check_value(L, -1);
    EACH (feed, *as_table(declared)) {
        FeedSet bit = 1U << as_table(feeds->packages)->count;
        table_push(&feeds->packages, value_retain(feed->key));
        EACH (attribute, *as_table(feed->value)) {
            const char *name = as_text(attribute->value);
            table_set(&feeds->followers, name,
                      value_integer(as_integer(table_get(feeds->followers, name)) | bit));
        }
    }
    return REPLY_HANDLED;
}

/* Between tasks. */
static void list_feeds(Feeds *feeds)
{
    if (feeds->is_listed)
        return;
    feeds->is_listed = true;
    value_release(feeds->packages);
    value_release(feeds->followers);
    feeds->packages = feeds->followers = NIL;
    task_begin(feeds->game, NULL);
    script_call(feeds->script, (ScriptCall){"feeds", read_declarations, feeds});
    task_end(feeds->game);
}

static const char *package_at(const Feeds *feeds, int place)
{
    return as_text(as_table(feeds->packages)->items[place].value);
}

static void mark_stale(Feeds *feeds, Session *session, FeedSet changed)
{
    FeedSet wanted = 0;
    for (int i = 0; i < (int)as_table(feeds->packages)->count; i++)
        if (changed >> i & 1 && session_wants(session, package_at(feeds, i)))
            wanted |= 1U << i;
    if (!wanted)
        return;
    EntityId id = session->character->id;
    Reader *reader = map_get(&feeds->readers, id);
    if (!reader) {
        map_put(&feeds->readers, id, reader = NEW(Reader));
        reader->session = session;
        for (int i = 0; i < MAX_FEEDS; i++)
            reader->subscriptions[i].sent = UNKNOWN;
    }
    if (!reader->stale)
        ARRAY_PUSH(feeds->stale) = id;
    reader->stale |= wanted;
}

static void watch_others(Feeds *feeds, Reader *reader, bool is_watching)
{
    EntityId own = reader->session->character->id;
    for (int i = 0; i < MAX_FEEDS; i++) {
        EACH (id, reader->subscriptions[i].others) {
            Map *watchers = map_get(&feeds->watchers, *id);
            if (is_watching) {
                if (!watchers)
                    map_put(&feeds->watchers, *id, watchers = NEW(Map));
                map_put(watchers, own, reader);
            } else if (watchers && map_remove(watchers, own) && !watchers->used) {
                map_free(watchers);
                free(map_remove(&feeds->watchers, *id));
            }
        }
    }
}

typedef struct {
    const char *package;
    Entity *who;
    Buffer json;
} Question;

static Reply ask(lua_State *L, void *context)
{
    Question *question = context;
    script_push_entry(L, GETTERS, question->package);
    script_push_entity(L, question->who);
    lua_call(L, 1, 1);
    Value data = script_check_value_for(L, -1, question->who);
    if (data.type != VALUE_NIL)
        sight_add_gmcp(script_game(L), &question->json, question->who, data);
    return REPLY_HANDLED;
}

static void send_if_changed(Feeds *feeds, Reader *reader, int place)
{
    Game *game = feeds->game;
    Subscription *subscription = &reader->subscriptions[place];
    Question question = {package_at(feeds, place), reader->session->character};
    IdList reads = {0};
    task_begin(game, NULL);
    Mark mark = task_mark(game);
    script_call(feeds->script, (ScriptCall){"feeds", ask, &question, &reads});
    task_rewind(game, mark);
    task_end(game);

    subscription->others.count = 0;
    EACH (id, reads)
        if (*id && *id != question.who->id)
            ARRAY_PUSH(subscription->others) = *id;
    uint64_t hash = question.json.length ? text_hash(question.json.data) : 0;
    if (hash != subscription->sent)
        session_send_data(reader->session, question.package, hash ? question.json.data : "{}");
    subscription->sent = hash;
    buffer_free(&question.json);
    ARRAY_FREE(reads);
}

static void send_stale(Feeds *feeds)
{
    while (feeds->stale.count) {
        Reader *reader = map_get(&feeds->readers, feeds->stale.items[--feeds->stale.count]);
        if (!reader)
            continue;
        watch_others(feeds, reader, false);
        for (FeedSet left = reader->stale; left; left &= left - 1)
            send_if_changed(feeds, reader, __builtin_ctz(left));
        reader->stale = 0;
        watch_others(feeds, reader, true);
    }
}

static void on_turn_ends(void *context)
{
    Feeds *feeds = context;
    list_feeds(feeds);
    EACH (change, feeds->game->world->changes) {
        if (!as_text(change->key))
            continue;
        Session *session = change->entity->session;
        const Map *watchers = map_get(&feeds->watchers, change->entity->id);
        FeedSet changed =
            session || watchers ? as_integer(table_get(feeds->followers, as_text(change->key))) : 0;
        if (changed && session)
            mark_stale(feeds, session, changed);
        if (changed && watchers)
            EACH (slot, *watchers)
                if (slot->key)
                    mark_stale(feeds, ((Reader *)slot->value)->session, changed);
    }
    send_stale(feeds);
}

static void send_all(void *context, Session *session)
{
    Feeds *feeds = context;
    if (!session->character)
        return;
    list_feeds(feeds);
    mark_stale(feeds, session, ~0U);
    send_stale(feeds);
}

static void free_reader(Reader *reader)
{
    for (int i = 0; i < MAX_FEEDS; i++)
        ARRAY_FREE(reader->subscriptions[i].others);
    free(reader);
}

static void on_leaving(void *context, Session *session)
{
    Feeds *feeds = context;
    Reader *reader = map_remove(&feeds->readers, session->character->id);
    if (reader) {
        watch_others(feeds, reader, false);
        free_reader(reader);
    }
}

static void on_data(void *feeds, Session *session, const char *package, const char *json)
{
    (void)json;
    if (text_starts_with(package, "Core.Supports."))
        send_all(feeds, session);
}

/* The feeds may have changed places, so what was sent under each place no longer counts. */
static void on_loaded(void *context, Diagnostics *diags)
{
    (void)diags;
    Feeds *feeds = context;
    feeds->is_listed = false;
    EACH (slot, feeds->readers) {
        Reader *reader = slot->value;
        if (!slot->key)
            continue;
        reader->stale = 0;
        for (int i = 0; i < MAX_FEEDS; i++)
            reader->subscriptions[i].sent = reader->subscriptions[i].sent ? UNKNOWN : 0;
    }
}

static void on_reloaded(void *context)
{
    Feeds *feeds = context;
    for (uint32_t i = 0; i < feeds->game->online.count; i++)
        send_all(feeds, feeds->game->online.items[i]);
}

static void on_free(void *context)
{
    Feeds *feeds = context;
    EACH (slot, feeds->readers)
        if (slot->key)
            free_reader(slot->value);
    EACH (slot, feeds->watchers) {
        if (slot->key) {
            map_free(slot->value);
            free(slot->value);
        }
    }
    map_free(&feeds->readers);
    map_free(&feeds->watchers);
    ARRAY_FREE(feeds->stale);
    value_release(feeds->packages);
    value_release(feeds->followers);
    free(feeds);
}

static int declare(lua_State *L)
{
    static const char *const fields[] = {"follows", "get", NULL};
    const char *package = script_check_text(L, 1);
    for (const char *at = package; at == package || *at; at++)
        luaL_argcheck(L, *at > ' ' && *at <= '~', 1, "a package is a name such as Char.Effects");
    luaL_checktype(L, 2, LUA_TTABLE);
    vm_check_loading(L);
    vm_check_keys(L, 2, "a feed", fields);
    luaL_argcheck(L, lua_getfield(L, 2, "get") == LUA_TFUNCTION, 2, "it needs the function `get`");
    script_set_entry(L, GETTERS, package);

    luaL_argcheck(L, lua_getfield(L, 2, "follows") == LUA_TTABLE, 2, "it needs the list `follows`");
    lua_newtable(L);
    for (int i = 1; lua_geti(L, -2, i) != LUA_TNIL; i++) {
        luaL_argcheck(L, lua_type(L, -1) == LUA_TSTRING, 2, "`follows` lists names of attributes");
        lua_seti(L, -2, i);
    }
    lua_pop(L, 1);
    script_set_entry(L, FOLLOWED, package);

    int count = 0;
    luaL_getsubtable(L, LUA_REGISTRYINDEX, FOLLOWED);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1))
        count++;
    if (count <= MAX_FEEDS)
        return 0;
    lua_pushnil(L);
    script_set_entry(L, FOLLOWED, package);
    return luaL_error(L, "a world can have at most %d feeds", MAX_FEEDS);
}

typedef struct {
    Feeds *feeds;
    FeedSet changed;
} Refresh;

/* An Effect, so it is undone with a feed's run. Else two players' could refresh each other for
 * ever. */
static void note_refresh(Game *game, Session *session, const char *bytes, size_t size)
{
    (void)game;
    Refresh wanted;
    memcpy(&wanted, bytes, size);
    if (session->character)
        mark_stale(wanted.feeds, session, wanted.changed);
}

static int refresh(lua_State *L)
{
    Feeds *feeds = script_context(L);
    const Entity *who = script_check_entity(L, 1);
    const char *package = script_check_text(L, 2);
    if (!who || !who->session || !feeds->is_listed)
        return 0;
    for (int i = 0; i < (int)as_table(feeds->packages)->count; i++)
        if (!strcmp(package, package_at(feeds, i)))
            task_defer(feeds->game, note_refresh, who->session, &(Refresh){feeds, 1U << i},
                       sizeof(Refresh));
    return 0;
}

static const Binding bindings[] = {
    {"feed", "package string; feed {follows: string[], get: fun(who: Entity): any}", NULL,
     "Keeps a GMCP package up to date for each player whose client wants it. See "
     "[feeds](presentation.md#feeds).",
     declare, true},
    {"refresh_feed", "who Entity; package string", NULL,
     "Runs the player's feed again, after a change that it does not follow, such as to a timer.",
     refresh},
    {0},
};

static const Library library = {"world", "Feeds", bindings};

void feeds_register(Game *game, Script *script)
{
    Feeds *feeds = NEW(Feeds);
    *feeds = (Feeds){game, script};
    script_extend(script, (ScriptExtension){feeds, &library});
    game_extend(game,
                (Extension){feeds, .data = on_data, .entered = send_all, .leaving = on_leaving,
                            .loaded = on_loaded, .reloaded = on_reloaded, .turn_ends = on_turn_ends,
                            .free = on_free});
}
