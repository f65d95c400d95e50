#include "session.h"

#include "base/log.h"
#include "base/styled.h"
#include "game/account.h"
#include "game/events/events.h"
#include "game/pace.h"
#include "game/view.h"

#define LINGER_TIMER "(linger)"

Session *session_open(Game *game, void *connection, const char *address, uint64_t address_group)
{
    Session *session = NEW(Session);
    *session = (Session){game,    connection,    ++game->last_session,
                         address, address_group, .opened_at = game->world->clock};
    map_put(&game->sessions, session->number, session);
    EACH (extension, game->extensions)
        if (extension->opened)
            extension->opened(extension->context, session);
    session_prompt(session);
    return session;
}

Session *session_find(const Game *game, uint64_t number)
{
    Session *session = number ? map_get(&game->sessions, number) : NULL;
    return session && !session->is_closing ? session : NULL;
}

void session_ask(Session *session, const char *question, bool is_secret, Answer *answer)
{
    session->question = question;
    session->is_secret = is_secret;
    session->answer = answer;
}

void session_wait(Session *session, bool is_waiting)
{
    session->is_waiting = is_waiting;
    session->game->host.pause(session->connection, is_waiting);
    session_prompt(session);
}

static void attach(Session *session, Entity *character)
{
    Game *game = session->game;
    session->character = character;
    session->answer = NULL;
    session->online_place = game->online.count;
    ARRAY_PUSH(game->online) = session;
    character->session = session;
    game->online_types |= logic_mask(game, character);
}

static void detach(Session *session)
{
    Game *game = session->game;
    if (!session->character)
        return;
    EACH (extension, game->extensions)
        if (extension->leaving)
            extension->leaving(extension->context, session);
    Session *last = game->online.items[--game->online.count];
    game->online.items[last->online_place = session->online_place] = last;
    session->character->session = NULL;
    session->character = NULL;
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
    attach(session, character);
    log_write(LOG_INFO, "%s entered from %s (account %s)", entity_name(character), session->address,
              account_name(session->account));
    task_insist(game, character, come_in, session);
    pace_charge(session, 0);
    EACH (extension, game->extensions)
        if (extension->entered && session->character)
            extension->entered(extension->context, session);
}

void session_hang_up(Session *session, const char *reason)
{
    if (session->is_closing)
        return;
    detach(session);
    session->is_closing = true;
    Buffer plain = {0};
    styled_plain(&plain, reason);
    session->game->host.hang_up(session->connection, buffer_text(&plain));
    buffer_free(&plain);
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
    detach(session);
    map_remove(&game->sessions, session->number);
    session_free(session);
    if (character)
        task_insist(game, character, leave_or_linger, character);
}

void session_free(Session *session)
{
    EACH (extension, session->game->extensions)
        if (extension->closed)
            extension->closed(extension->context, session);
    buffer_free(&session->last_line);
    for (size_t i = 0; i < REMEMBERED_LINES; i++)
        session_remember(session, NIL);
    EACH (later, session->queue) {
        free(later->line);
        value_release(later->authority.resumed.progress);
    }
    ARRAY_FREE(session->queue);
    free(session);
}

void session_remember(Session *session, Value speech)
{
    Text **oldest = &session->heard[session->next_heard];
    if (*oldest)
        value_release((Value){VALUE_TEXT, .text = *oldest});
    *oldest = value_retain(speech).text;
    session->next_heard = (session->next_heard + 1) % REMEMBERED_LINES;
}

void session_load_preferences(Session *session)
{
    const Entity *account = session->account;
    session->speaks_by_default = is_true(entity_get(account, "speaks_by_default"));
    session->hears_chat = !is_true(entity_get(account, "chat_off"));
    session->preferences = (Preferences){
        .colours = (int)as_integer(entity_get(account, "colours")),
        .width = (int)as_integer(entity_get(account, "width")),
        .screen_reader = is_true(entity_get(account, "screen_reader")),
    };
    session->game->host.prefer(session->connection, session->preferences);
}

static void take_up_preferences(Game *game, Session *session, const char *bytes, size_t size)
{
    (void)game, (void)bytes, (void)size;
    session_load_preferences(session);
}

void session_set_preference(Session *session, const char *name, Value value)
{
    Game *game = session->game;
    entity_set(game->world, session->account, name, value);
    task_defer(game, take_up_preferences, session, NULL, 0);
}

bool session_wants(const Session *session, const char *package)
{
    return session->game->host.wants(session->connection, package);
}

static void deliver_data(Game *game, Session *session, const char *package, size_t size)
{
    (void)size;
    game->host.data(session->connection, package, package + strlen(package) + 1);
}

void session_send_data(Session *session, const char *package, const char *json)
{
    Buffer both = {0};
    buffer_add(&both, package, strlen(package) + 1);
    buffer_add_text(&both, json);
    task_defer(session->game, deliver_data, session, both.data, both.length);
    buffer_free(&both);
}

static void deliver_packet(Game *game, Session *session, const char *bytes, size_t size)
{
    game->host.packet(session->connection, (const uint8_t *)bytes, size);
}

void session_send_packet(Session *session, const uint8_t *bytes, size_t size)
{
    task_defer(session->game, deliver_packet, session, bytes, size);
}
