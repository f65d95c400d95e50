/* entry.c - a session's opening and closing, and its character's way into and out of the world. */
#include "base/log.h"
#include "game/choices.h"
#include "game/events/events.h"
#include "game/game.h"
#include "game/handover.h"
#include "game/pace.h"
#include "game/view.h"

Session *session_open(Game *game, void *connection, const char *address, uint64_t address_group)
{
    Session *session = NEW(Session);
    *session = (Session){game,
                         connection,
                         ++game->last_session,
                         address,
                         address_group,
                         .opened_at = game->world->clock,
                         .stamp = FIRST_STAMP};
    map_put(&game->sessions, session->number, session);
    EACH (extension, game->extensions)
        if (extension->opened)
            extension->opened(extension->context, session);
    session_prompt(session);
    return session;
}

static void come_in(Game *game, void *context)
{
    Session *session = context;
    Entity *who = session->character;
    entity_set(game->world, session->account, "last", entity_value(who));
    Entity *linger = timer_find(game->world, who, LINGER_TIMER);
    if (linger)
        entity_destroy(game->world, linger);
    if (!who->place) {
        event_raise(game, &(Event){ENTER_WORLD, .who = who});
        return;
    }
    tell(game, who, "world.resumed", ARGUMENTS({"who", entity_name(who)}));
    if (room_admits(game, who->place, who) || who->place->id == game->settings->start)
        view_room(game, who);
    else
        evict(game, who);
}

void session_enter(Session *session, Entity *character)
{
    Game *game = session->game;
    if (character->session) {
        const char *reason = messages_find(game->messages, "login.taken_over");
        tell_session_text(character->session, reason);
        session_hang_up(character->session, reason);
    }
    session_attach(session, character);
    log_write(LOG_INFO, "%s entered from %s (account %s)", entity_name(character), session->address,
              account_name(session->account));
    task_insist(game, character, come_in, session);
    const char *news = as_text(entity_get(character, UNSEEN_NEWS));
    if (news)
        tell(game, character, "world.unseen_news", ARGUMENTS({"text", news}));
    pace_charge(session, 0);
    EACH (extension, game->extensions)
        if (extension->entered && session->character)
            extension->entered(extension->context, session);
}

static void go_out(Game *game, void *who)
{
    event_raise(game, &(Event){LEAVE_WORLD, .who = who});
}

void session_leave_world(Game *game, Entity *character)
{
    task_insist(game, character, go_out, character);
}

static void end_now(Game *game, Session *session, const char *farewell, size_t size)
{
    (void)size;
    if (session->is_closing)
        return;
    tell_session_text(session, farewell);
    session->farewell = farewell;
    if (session->character)
        session_leave_world(game, session->character);
    session->farewell = NULL;
    session_hang_up(session, farewell);
}

void session_end(Session *session, const char *farewell)
{
    task_defer(session->game, end_now, session, farewell, strlen(farewell));
}

/* Pulling the plug is no way out of a fight. */
static void leave_or_linger(Game *game, void *context)
{
    Entity *who = context;
    if (logic_ask(game, who, &(Event){CAN_QUIT, .who = who})) {
        go_out(game, who);
        return;
    }
    Value event = event_table(LEAVE_WORLD, "who", who);
    timer_start(game->world, (Schedule){game->settings->linger, 0, LINGER_TIMER, who}, event);
}

void session_close(Session *session)
{
    Game *game = session->game;
    Entity *character = session->character;
    session_detach(session);
    map_remove(&game->sessions, session->number);
    session_free(session);
    if (character)
        task_insist(game, character, leave_or_linger, character);
}
