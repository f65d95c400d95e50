/* showing.c - names, rooms and long texts, as one player sees them; and that player's account. */
#include "api.h"

#include "base/styled.h"
#include "game/pager.h"
#include "game/prompt.h"
#include "game/sight.h"
#include "game/view.h"

static Referent check_subject(lua_State *L, int entity, int form)
{
    return (Referent){script_check_entity(L, entity), 1,
                      luaL_checkoption(L, form, "name", name_forms)};
}

static int mention(lua_State *L)
{
    Referent subject = check_subject(L, 1, 2);
    Buffer text = api_take_scratch(L);
    sight_mention(script_game(L), &text, subject);
    return api_push_taken(L, text);
}

static int name_of(lua_State *L)
{
    Entity *who = script_check_entity(L, 1);
    Referent subject = check_subject(L, 2, 3);
    Buffer text = api_take_scratch(L);
    sight_add_name(script_game(L), &text, who, subject);
    return api_push_taken(L, text);
}

static int link_to(lua_State *L)
{
    EntityId id = script_check_id(L, 1);
    const char *words = script_check_text(L, 2);
    Buffer text = api_take_scratch(L);
    styled_open_reference(&text, id);
    buffer_add_text(&text, words);
    styled_close(&text);
    return api_push_taken(L, text);
}

static int view(lua_State *L)
{
    static const char *const parts[] = {"name",       "description", "exits",
                                        "characters", "items",       NULL};
    Entity *who = script_check_entity(L, 1);
    unsigned wanted = lua_gettop(L) > 1 ? 0 : VIEW_ALL;
    for (int i = 2; i <= lua_gettop(L); i++)
        wanted |= 1u << luaL_checkoption(L, i, NULL, parts);
    script_charge(L, 200);
    Buffer text = api_take_scratch(L);
    if (who && entity_kind(who) == KIND_CHARACTER && who->place)
        view_add_parts(script_game(L), &text, who, wanted);
    return api_push_taken(L, text);
}

static int page(lua_State *L)
{
    Entity *who = script_check_entity(L, 1);
    pager_show(script_game(L), who, script_check_text(L, 2));
    task_may_continue(script_game(L));
    return 0;
}

static int offered(lua_State *L)
{
    Entity *who = script_check_entity(L, 1);
    const char *name = script_check_text(L, 2);
    script_push_value(L, who ? script_hold(L, offered_value(script_game(L), who, name)) : NIL);
    return 1;
}

static const Entity *check_account(lua_State *L)
{
    const Entity *who = script_check_entity(L, 1);
    return who ? account_of(script_game(L)->world, who) : NULL;
}

/* A record apart, so that no script can reach a password, a level or a sanction. */
static int account(lua_State *L)
{
    int64_t identity = account_identity(check_account(L));
    if (identity)
        record_push(L, lua_pushfstring(L, ACCOUNT_RECORD "/%I", (lua_Integer)identity));
    else
        lua_pushnil(L);
    return 1;
}

static int character_record(lua_State *L)
{
    EntityId id = script_check_id(L, 1);
    luaL_argexpected(L, id_kind(id) == KIND_CHARACTER, 1, "character");
    record_push(L, lua_pushfstring(L, CHARACTER_RECORD "/%s/%I", script_check_text(L, 2),
                                   (lua_Integer)id_serial(id)));
    return 1;
}

static int account_characters(lua_State *L)
{
    const Entity *owner = check_account(L);
    script_push_table(L, as_table(owner ? entity_get(owner, "characters") : NIL));
    return 1;
}

const Binding entity_showing_bindings[] = {
    {"mention", "form? NameForm", "string",
     "Returns its name, or \"the\" form, or a pronoun, to put in a text. Each player who is told "
     "the text reads [what they call it](presentation.md#names).",
     mention},
    {"name_of", "thing Entity; form? NameForm", "string",
     "Returns what this character calls the thing now, which may be \"someone\".", name_of},
    {"link", "text string", "string",
     "Returns the text as a link to this thing. In a browser, a click offers the thing's verbs, if "
     "it is near or in a container that is. In Mudlet, a click looks at it, if it is near.",
     link_to},
    {"view", "... RoomPart", "string",
     "Returns these parts, or all, of the stock view of this character's room. Parts come in the "
     "usual order, and one with nothing to show is left out.",
     view},
    {"page", "text string", NULL,
     "Shows a player a long text, a screen at a time, in reply to a line that they typed.", page},
    {"offered", "name string", "any",
     "Returns this character's value of a name given to `world.offer`.", offered},
    {"account", "", "Entity?",
     "Returns a record of attributes that all the characters of this player's account share, or "
     "nil for an NPC. It holds only what scripts put there.",
     account},
    {"record", "name string", "Entity",
     "Like `world.record`, but it belongs to this player's character, as a mailbox does. It is "
     "exported and erased with their account.",
     character_record},
    {"account_characters", "", "Entity[]",
     "Returns all the characters of this player's account, oldest first, this one too.",
     account_characters},
    {0},
};
