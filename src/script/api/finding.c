/* finding.c - finding entities, by a player's words or by key. */
#include "api.h"

#include "game/account.h"
#include "game/match.h"
#include "game/naming.h"
#include "game/roster.h"
#include "script/vm.h"
#include "world/census.h"
#include "world/pack.h"

/* What finding, sorting and handing over one entity of a list is worth. */
enum { LIST_STEPS = 25 };

static EntityList hold_list(lua_State *L, EntityList list)
{
    script_hold_block(L, list.items);
    return list;
}

static bool is_made_from(lua_State *L, const Entity *entity, int index)
{
    const char *key = lua_islightuserdata(L, index) ? NULL : script_check_text(L, index);
    EntityId id = key ? 0 : script_check_id(L, index);
    for (Ancestry at = {entity}; at.entity; ancestry_next(&at))
        if (key ? entity_key(at.entity) && !strcmp(entity_key(at.entity), key)
                : at.entity->id == id)
            return true;
    return false;
}

static int is(lua_State *L)
{
    return script_push_boolean(L, is_made_from(L, script_check_entity(L, 1), 2));
}

static int items_of(lua_State *L)
{
    const EntityList *items = entity_items(script_check_entity(L, 1));
    lua_Integer count = 0;
    const Entity *template = NULL;
    bool is_wanted = false;
    luaL_checkany(L, 2);
    lua_newtable(L);
    EACH (item, *items) {
        if (!template || (*item)->template != template)
            is_wanted = is_made_from(L, *item, 2);
        template = (*item)->template;
        if (!is_wanted)
            continue;
        script_push_entity(L, *item);
        lua_rawseti(L, -2, ++count);
    }
    script_charge(L, 10 + items->count / 8);
    return 1;
}

static int within(lua_State *L)
{
    const Entity *inner = script_check_entity(L, 1), *outer = script_check_entity(L, 2);
    return script_push_boolean(L, outer && (entity_is_within(inner, outer) ||
                                            entity_region(script_game(L)->world, inner) == outer));
}

static int sees(lua_State *L)
{
    Entity *who = script_check_entity(L, 1), *thing = script_check_entity(L, 2);
    return script_push_boolean(L, who && thing && can_see(script_game(L), who, thing));
}

static int has_level(lua_State *L)
{
    const Entity *who = script_check_entity(L, 1);
    Level needed;
    luaL_argcheck(L, level_named(luaL_checkstring(L, 2), &needed), 2,
                  "expected player, builder, moderator or admin");
    const Entity *account = who ? account_of(script_game(L)->world, who) : NULL;
    if (account)
        script_find(L, account->id); /* so that a window follows a change of level */
    return script_push_boolean(L, level_allows(account_level(account), needed));
}

static int is_restricted(lua_State *L)
{
    static const char *const names[] = {
        [ACTIVITY_SPEAK] = "speech", [ACTIVITY_PLAY] = "play", NULL};
    const Entity *who = script_check_entity(L, 1);
    Activity activity = luaL_checkoption(L, 2, NULL, names);
    if (!who || !who->session || !session_is_restricted(who->session, activity))
        return script_push_boolean(L, false);
    lua_pushboolean(L, true);
    lua_pushstring(L, buffer_text(&script_game(L)->refusal));
    return 2;
}

static int handles(lua_State *L)
{
    Entity *entity = script_check_entity(L, 1);
    const char *name = script_check_text(L, 2);
    return script_push_boolean(
        L, entity && logic_handles(script_game(L), entity, event_type_named(name), name));
}

static int items_handle(lua_State *L)
{
    Entity *holder = script_check_entity(L, 1);
    const char *name = script_check_text(L, 2);
    return script_push_boolean(
        L, holder && logic_items_handle(script_game(L), holder, event_type_named(name), name));
}

static int find_near(lua_State *L)
{
    static const char *const names[] = {"carried", "items", "characters", "exits", NULL};
    static const unsigned bits[] = {NEAR_CARRIED, NEAR_ITEMS, NEAR_CHARACTERS, NEAR_EXITS};
    Entity *who = script_check_entity(L, 1);
    const char *words = script_check_text(L, 2);
    unsigned places = lua_gettop(L) > 2 ? 0 : NEAR_ANY;
    for (int i = 3; i <= lua_gettop(L); i++)
        places |= bits[luaL_checkoption(L, i, NULL, names)];
    script_push_entity(L, who ? match_near(script_game(L), who, words, places) : NULL);
    script_charge(L, 100);
    return 1;
}

static int match(lua_State *L)
{
    Entity *who = script_check_entity(L, 1);
    const char *words = script_check_text(L, 2);
    EntityList candidates = script_check_entities(L, 3), found = {0};
    bool is_all = who && match_things(script_game(L), who, &candidates, words, &found);
    hold_list(L, found);
    script_push_entities(L, &found);
    return 1 + script_push_boolean(L, is_all);
}

static int choose(lua_State *L)
{
    const Entity *who = script_check_entity(L, 1);
    const Call *call = vm_of(L)->call;
    if (!call || call->who != who)
        return luaL_error(L, "choose is for a command's run, and the character who used it");
    int argument = command_argument(call->command, script_check_text(L, 2));
    luaL_argcheck(L, argument >= 0 && call->command->targets[argument].places, 2,
                  "not in the command's acts_on");
    bool has_list = !lua_isnoneornil(L, 3);
    EntityList among = has_list ? script_check_entities(L, 3) : (EntityList){0};
    const char *none = luaL_opt(L, script_check_text, 4, NULL);
    Entity *thing = command_choose(script_game(L), call, argument, has_list ? &among : NULL, none);
    script_charge(L, 100);
    if (!thing)
        return script_push_refusal(L, true);
    script_push_entity(L, thing);
    return 1;
}

/* That of the running command's argument which has these words, if there is one. */
static Wish wish_for(lua_State *L, const Entity *who, const char *words)
{
    const Call *call = vm_of(L)->call;
    for (int i = 0; call && call->who == who && i < MAX_COMMAND_ARGUMENTS; i++)
        if (call->arguments[i] && !strcmp(call->arguments[i], words))
            return (Wish){&call->command->targets[i], call};
    return (Wish){0};
}

static int reference(lua_State *L)
{
    const Entity *thing = script_check_entity(L, 1);
    lua_pushstring(L, thing ? naming_reference((char[REFERENCE_SIZE]){0}, thing) : NULL);
    return 1;
}

static int verbs(lua_State *L)
{
    Game *game = script_game(L);
    Entity *who = script_check_entity(L, 1), *thing = script_check_entity(L, 2);
    VerbList list = who && thing ? command_verbs(game, who, LEVEL_PLAYER, thing) : (VerbList){0};
    Value table = NIL;
    EACH (verb, list) {
        Value entry = NIL;
        table_set(&entry, "label", value_text(verb->label));
        table_set(&entry, "line", value_text(verb->line));
        table_set(&entry, "is_whole", value_boolean(verb->is_whole));
        table_push(&table, entry);
    }
    command_verbs_free(&list);
    script_push_table(L, as_table(script_hold(L, table)));
    script_charge(L, 100 + game->commands.count);
    return 1;
}

static int portions(lua_State *L)
{
    Game *game = script_game(L);
    Entity *who = script_check_entity(L, 1);
    const char *words = script_check_text(L, 2);
    const Entity *holder = script_check_entity(L, 3);
    lua_Integer quantity = luaL_optinteger(L, 4, 0);
    luaL_argcheck(L, quantity >= 0 && quantity <= MAX_QUANTITY, 4, "out of range");
    const char *none = luaL_opt(L, script_check_text, 5, "script.none");
    lua_Integer most = luaL_optinteger(L, 6, INT32_MAX);
    luaL_argcheck(L, most > 0, 6, "out of range");
    uint64_t after = (uint64_t)luaL_optinteger(L, 7, 0); /* a script's `id` is only the serial */
    Picking batch = {quantity, after ? id_make(KIND_ITEM, after) : 0, (size_t)most,
                     wish_for(L, who, words)};

    PortionList list = {0};
    bool is_found = who && holder ? match_batch(game, who, holder, words, batch, none, &list)
                                  : game_refuse(game, "gone", NULL);
    script_hold_block(L, list.items);
    script_charge(L, 100);
    if (!is_found)
        return script_push_refusal(L, true);
    if (list.count > most)
        list.count = (uint32_t)most;
    lua_createtable(L, (int)list.count, 0);
    EACH (portion, list) {
        lua_createtable(L, 0, 2);
        script_push_entity(L, portion->item);
        lua_setfield(L, -2, "item");
        lua_pushinteger(L, portion->quantity);
        lua_setfield(L, -2, "quantity");
        lua_rawseti(L, -2, portion - list.items + 1);
    }
    return 1;
}

static int find_exit(lua_State *L)
{
    const Entity *entity = script_check_entity(L, 1), *room = entity_room(entity);
    const char *direction = script_check_text(L, 2);
    Exit exit = room ? match_exit(script_game(L), entity, direction) : (Exit){0};
    if (exit.portal)
        api_push_exit(L, room, exit);
    else
        lua_pushnil(L);
    return 1;
}

const Binding entity_finding_bindings[] = {
    {"is", "template string|Entity", "boolean",
     "Whether the entity is this template or one that extends it, or was made from one of those. "
     "For a room, portal or region, whether it has this key or is a copy of what has.",
     is},
    {"items_of", "template string|Entity", "Entity[]",
     "Returns the entity's items that match the template, as `is` tests it.", items_of},
    {"within", "outer Entity", "boolean",
     "Whether the entity is `outer`, or is inside `outer` at any depth.", within},
    {"can_see", "thing Entity", "boolean",
     "Whether this character can see the thing. It asks the thing `CanSee`.", sees},
    {"has_level", "level Level", "boolean",
     "Whether the character's account has this level. A builder is not a moderator, and a "
     "moderator is not a builder. An admin is both.",
     has_level},
    {"is_restricted", "activity \"speech\"|\"play\"", "boolean restricted; string? reason",
     "Whether a player who is online is muted (\"speech\") or frozen (\"play\"). The reason is for "
     "that player alone.",
     is_restricted},
    {"handles", "type string", "boolean",
     "Whether any of the entity's logics has a handler for this condition or action.", handles},
    {"items_handle", "type string", "boolean",
     "The same for any of the entity's items. It does not look through them, so it is quick.",
     items_handle},
    {"find", "words string; ... Place", "Entity?",
     "Returns the thing near this character that the typed words name best. It looks in the places "
     "given, or in all places. \"me\" finds the character, and a direction finds its portal.",
     find_near},
    {"choose", "argument string; among? Entity[]; none? string", "Entity? thing; string? reason",
     "In a command's `run`, returns the thing that an argument names, as the command's `acts_on` "
     "says. With `among`, it looks only in that list. `none` is the key of the message to use when "
     "there is no such thing.",
     choose},
    {"verbs", "thing Entity", "{label: string, line: string, is_whole: boolean}[]",
     "Returns what this character can do to the thing, by the `acts_on` of the players' commands. "
     "A line that is not whole has a word in capitals, for the player to fill in.",
     verbs},
    {"reference", "", "string?",
     "Returns a word that names this very thing in a command, for a character who can see and "
     "reach "
     "it.",
     reference},
    {"match", "words string; candidates Entity[]", "Entity[] found; boolean all",
     "Returns the candidates that this character can see and that the typed words name, as in "
     "\"2.sword\", \"all.sword\" or \"all\". Candidates may be templates. The second result says "
     "whether the words asked for all.",
     match},
    {"portions",
     "words string; holder Entity; quantity? integer; none? string; most? integer; after? integer",
     "Portion[]? portions; string? reason",
     "Picks items from `holder` as `get [N] ITEM` does. Returns nil and the reason if there are "
     "too few. `none` is the key of the message to use when there are none. To handle many items "
     "in parts, set `most` to the size of a part, and `after` to the id of the last item of the "
     "previous part.",
     portions},
    {"exit", "direction string", "Exit?",
     "Returns the exit in this direction (\"n\", \"North\") from this room, or from the room that "
     "the entity is in.",
     find_exit},
    {0},
};

typedef struct {
    Kind kind;
    bool is_player, is_online;
} Sort;

static Sort check_sort(lua_State *L)
{
    const char *name = luaL_checkstring(L, 1);
    for (Kind kind = KIND_CHARACTER; kind <= KIND_ITEM_TEMPLATE; kind++)
        if (!strcmp(name, kind_name(kind)))
            return (Sort){kind};
    bool is_online = !strcmp(name, "online");
    luaL_argcheck(L, is_online || !strcmp(name, "player"), 1,
                  "expected character, item, room, portal, region, character template, "
                  "item template, player or online");
    return (Sort){KIND_CHARACTER, true, is_online};
}

static bool is_of_sort(const Entity *entity, Sort sort)
{
    return entity && !entity_is_dormant(entity) && (!sort.is_player || entity_is_player(entity)) &&
           (!sort.is_online || entity->session);
}

static int world_find_one(lua_State *L)
{
    World *world = script_game(L)->world;
    Sort sort = check_sort(L);
    Entity *found;
    if (lua_type(L, 2) == LUA_TNUMBER)
        found = world_find(world, id_make(sort.kind, luaL_checkinteger(L, 2)));
    else if (sort.is_player)
        found = account_find_character(world, script_check_text(L, 2));
    else
        found = world_find_key(world, sort.kind, script_check_text(L, 2));
    script_find(L, found ? found->id : 0);
    script_push_entity(L, is_of_sort(found, sort) ? found : NULL);
    return 1;
}

static Entity *check_source(lua_State *L, Sort sort)
{
    return lua_islightuserdata(L, 2)
               ? script_check_entity(L, 2)
               : world_find_key(script_game(L)->world, kind_template(sort.kind),
                                script_check_text(L, 2));
}

/* At least those of the sort that are made from the second argument, if there is one, and
 * are not packed. */
static EntityList candidates(lua_State *L, Sort sort)
{
    Game *game = script_game(L);
    EntityList list = {0};
    if (sort.is_online) {
        EACH (session, game->online)
            ARRAY_PUSH(list) = (*session)->character;
    } else if (!lua_isnoneornil(L, 2) && kind_template(sort.kind) != KIND_COUNT) {
        Entity *source = check_source(L, sort);
        if (source && entity_kind(source) == sort.kind)
            ARRAY_PUSH(list) = source;
        else if (source && entity_kind(source) == kind_template(sort.kind))
            census_made_from(source, sort.is_player, &list);
    } else if (sort.is_player) {
        census_players(game->world, &list);
    } else {
        census_kind(game->world, sort.kind, &list);
    }
    return hold_list(L, list);
}

static bool descends_from(void *template, Entity *thing)
{
    for (Ancestry at = {thing}; at.entity; ancestry_next(&at))
        if (at.entity == template)
            return true;
    return false;
}

static int world_list_all(lua_State *L)
{
    World *world = script_game(L)->world;
    Sort sort = check_sort(L);
    bool wants_all = lua_isnoneornil(L, 2);
    EntityList list = candidates(L, sort);
    PackTest *wanted = wants_all ? NULL : descends_from;
    Entity *source = sort.kind == KIND_ITEM && !wants_all ? check_source(L, sort) : NULL;
    uint64_t packed = sort.kind == KIND_ITEM ? pack_count(world, wanted, source) : 0;
    script_charge(L, (int64_t)(list.count + packed) * LIST_STEPS);

    uint32_t most = list.count + packed + 1;
    IdList ids = {script_hold_block(L, memory_resize(NULL, most * sizeof(EntityId))), 0, most};
    if (packed)
        pack_list(world, wanted, source, &ids);
    EACH (entity, list)
        if (is_of_sort(*entity, sort) && (wants_all || is_made_from(L, *entity, 2)))
            ARRAY_PUSH(ids) = (*entity)->id;
    order_ids_uniquely(&ids);
    script_find(L, 0);
    lua_createtable(L, (int)ids.count, 0);
    for (uint32_t i = 0; i < ids.count; i++) {
        script_push_value(L, value_entity(ids.items[i]));
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

static int world_count(lua_State *L)
{
    const EntityList *instances = census_instances(script_check_entity(L, 1));
    script_charge(L, instances->count);
    lua_Integer count = 0;
    EACH (instance, *instances)
        count += entity_room(*instance) && !entity_is_dormant(*instance);
    lua_pushinteger(L, count);
    return 1;
}

void api_push_account_id(lua_State *L, const Entity *account)
{
    if (account_identity(account))
        lua_pushinteger(L, account_identity(account));
    else
        lua_pushnil(L);
}

static int world_account_id(lua_State *L)
{
    api_push_account_id(L, account_find_answerable(script_game(L)->world, script_check_text(L, 1)));
    return 1;
}

const Binding world_finding_bindings[] = {
    {"account_id", "name string", "integer?",
     "Returns the `account_id` of the player's character with this name, even if that character "
     "has been deleted.",
     world_account_id},
    {"count", "template Entity", "integer",
     "Returns how many characters or items of this very template are in rooms, however deeply. A "
     "stack counts as one. What offline players carry does not count.",
     world_count},
    {"find", "kind Kind|\"player\"|\"online\"; key string|integer", "Entity?",
     "Finds an entity by its key or id. For \"player\" and \"online\", give the character's name.",
     world_find_one},
    {"list", "kind Kind|\"player\"|\"online\"; template? string|Entity", "Entity[]",
     "Returns all entities of a kind, or only those made from a template. The time that it takes "
     "depends on the length of the list, not on the size of the world.",
     world_list_all},
    {"top", "key Key; count integer; order? \"highest\"|\"lowest\"", "Entity[]",
     "Returns up to `count` players' characters, online or not, in order of an attribute: a "
     "leaderboard. It leaves out those for whom `get` gives no number. In a tie, the older "
     "character comes first.",
     api_top_players},
    {0},
};
