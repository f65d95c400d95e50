#include "session.h"

#include "base/styled.h"
#include "base/text.h"
#include "game/logic.h"
#include "game/prompt.h"
#include "game/task.h"
#include "game/tell.h"

#include <assert.h>

void session_prompt(Session *session)
{
    Game *game = session->game;
    if (session_is_paused(session) || session->is_closing)
        return;
    const char *text = session->answer      ? tell_format(game, session->question, NULL)
                       : session->character ? prompt_format(session)
                                            : tell_format(game, "prompt.plain", NULL);
    Buffer stamped = {0};
    if (!session->character && session_has_links(session)) {
        styled_add_stamp(&stamped, session->stamp);
        buffer_add_text(&stamped, text);
        text = stamped.data;
    }
    game->host.prompt(session->connection, text, session->answer && session->is_secret);
    buffer_free(&stamped);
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
    session_update_pause(session);
}

void session_update_pause(Session *session)
{
    session->game->host.pause(session->connection, session_is_paused(session));
    session_prompt(session);
}

void session_attach(Session *session, Entity *character)
{
    Game *game = session->game;
    assert(!game->task.is_running && !session->character && !character->session);
    session->character = character;
    session->answer = NULL;
    session->online_place = game->online.count;
    ARRAY_PUSH(game->online) = session;
    character->session = session;
    logic_note_online(game, character);
}

void session_detach(Session *session)
{
    Game *game = session->game;
    if (!session->character)
        return;
    EACH (extension, game->extensions)
        if (extension->leaving)
            extension->leaving(extension->context, session);
    assert(game->online.items[session->online_place] == session);
    Session *last = game->online.items[--game->online.count];
    game->online.items[last->online_place = session->online_place] = last;
    session->character->session = NULL;
    session->character = NULL;
}

void session_hang_up(Session *session, const char *reason)
{
    if (session->is_closing)
        return;
    session_detach(session);
    session->is_closing = true;
    Buffer plain = {0};
    styled_plain(&plain, reason);
    session->game->host.hang_up(session->connection, buffer_text(&plain));
    buffer_free(&plain);
}

Value session_recent_speech(const Session *session)
{
    Value lines = table_new();
    for (size_t i = 0; i < REMEMBERED_LINES; i++) {
        Text *line = session->heard[(session->next_heard + i) % REMEMBERED_LINES];
        if (line)
            table_push(&lines, value_retain((Value){.type = VALUE_TEXT, .text = line}));
    }
    return lines;
}

void session_forget_speech(Session *session)
{
    for (size_t i = 0; i < REMEMBERED_LINES; i++)
        if (session->heard[i])
            value_release((Value){.type = VALUE_TEXT, .text = session->heard[i]});
}

void session_free(Session *session)
{
    EACH (extension, session->game->extensions)
        if (extension->closed)
            extension->closed(extension->context, session);
    buffer_free(&session->last_line);
    free(session->unread);
    session_forget_speech(session);
    EACH (queued, session->queue) {
        free(queued->line);
        value_release(queued->authority.resumed.progress);
    }
    ARRAY_FREE(session->queue);
    free(session);
}

void session_load_preferences(Session *session)
{
    const Entity *account = session->account;
    session->speaks_by_default = is_true(entity_get(account, "speaks_by_default"));
    session->hears_chat = !is_true(entity_get(account, "chat_off"));
    session->is_brief = is_true(entity_get(account, "brief"));
    session->preferences = (Preferences){
        .colours = (int)as_integer(entity_get(account, "colours")),
        .width = (int)as_integer(entity_get(account, "width")),
        .screen_reader = is_true(entity_get(account, "screen_reader")),
        .character_bits = (int)as_integer(entity_get(account, "character_bits")),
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

bool session_has_links(const Session *session)
{
    const Host *host = &session->game->host;
    return host->has_links && host->has_links(session->connection);
}

bool session_can_click(const Session *session)
{
    return session->game->host.is_browser(session->connection) || session_has_links(session);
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
