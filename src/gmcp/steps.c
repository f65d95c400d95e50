#include "steps.h"

#include "content/schema.h"
#include "game/match.h"
#include "game/tell.h"
#include "gmcp/gmcp.h"

const char *door_state(const Game *game, const Entity *portal)
{
    Value logics = entity_logics(portal);
    bool has_logics = as_table(logics)->count;
    value_release(logics);
    if (!has_logics)
        return NULL;
    Value closed = schema_effective(content_current(game->content), portal, "closed",
                                    entity_get(portal, "closed"));
    bool is_door = closed.type != VALUE_NIL, is_closed = is_true(closed);
    value_release(closed);
    return is_true(entity_get(portal, "locked")) ? "locked"
           : !is_door                            ? NULL
           : is_closed                           ? "closed"
                                                 : "open";
}

static bool door_is(const Game *game, const Entity *portal, const char *wanted)
{
    const char *state = door_state(game, portal);
    return state && !strcmp(state, wanted);
}

static bool is_in(const Session *session, const Entity *room)
{
    return session->character && session->character->place == room;
}

static void click(Session *session, const char *verb, const char *direction)
{
    char *line = memory_printf("/ %s %s", verb, direction);
    session_take_click(session, line);
    free(line);
}

/* Returns whether the player has arrived. If not, a command has told them why. */
static bool go_through(Session *session, const Entity *portal, const Entity *to,
                       const char *direction, void (*show)(Game *game, Session *session))
{
    static const struct {
        const char *state, *verb;
    } remedies[] = {{"locked", "unlock"}, {"closed", "open"}};
    const Entity *from = session->character->place;
    for (size_t i = 0; i < COUNT(remedies); i++) {
        if (!door_is(session->game, portal, remedies[i].state))
            continue;
        click(session, remedies[i].verb, direction);
        if (!is_in(session, from) || door_is(session->game, portal, remedies[i].state))
            return false;
        show(session->game, session);
    }
    click(session, "go", direction);
    return is_in(session, to);
}

void steps_take(Session *session, const char *json, void (*show)(Game *game, Session *session))
{
    Game *game = session->game;
    Entity *who = session->character;
    Answer *asking = session->answer;
    Value step = gmcp_decode(json);
    const char *word = as_text(table_get(step, "direction"));
    Exit exit = {0};
    task_begin(game, who);
    if (word && who->place &&
        value_equal(table_get(step, "from"), entity_field(who->place, FIELD_NUMBER)))
        exit = match_exit(game, who, word);
    if (!exit.portal)
        tell(game, who, "input.astray", NULL);
    task_end(game);

    char *direction = exit.portal ? memory_string(exit.direction) : NULL;
    bool has_arrived = direction && go_through(session, exit.portal, exit.to, direction, show);
    session_send_data(session, "Room.Step",
                      has_arrived ? "{\"arrived\":true}" : "{\"arrived\":false}");
    if (session->answer != asking) /* the pager has given way */
        session_prompt(session);
    free(direction);
    value_release(step);
}
