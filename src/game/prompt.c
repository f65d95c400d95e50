/* prompt.c - what a session shows while it waits for a line. */
#include "base/text.h"
#include "game/game.h"

static void format_prompt(Session *session, Buffer *out)
{
    const Messages *messages = session->game->messages;
    if (session->answer) {
        messages_format(messages, out, session->question, NULL);
        return;
    }
    Value hp = entity_get(session->character, "hp");
    int64_t most =
        hp.type == VALUE_INTEGER ? as_integer(entity_get(session->character, "max_hp")) : 0;
    if (!most || hp.integer >= most) {
        messages_format(messages, out, "prompt.plain", NULL);
        return;
    }
    messages_format(messages, out, "prompt.hurt",
                    ARGUMENTS({"hp", DECIMAL(hp.integer)}, {"max_hp", DECIMAL(most)}));
}

void session_prompt(Session *session)
{
    Game *game = session->game;
    if (session->is_waiting || session->is_closing)
        return;
    buffer_truncate(&game->line, 0);
    format_prompt(session, &game->line);
    game->host.prompt(session->connection, buffer_text(&game->line),
                      session->answer && session->is_secret);
}

void session_revise_prompts(Game *game)
{
    EACH (change, game->world->changes) {
        Session *session = change->entity->session;
        const char *name = as_text(change->key);
        if (!name || !session || session->answer || session->is_waiting ||
            (strcmp(name, "hp") && strcmp(name, "max_hp")))
            continue;
        buffer_truncate(&game->line, 0);
        format_prompt(session, &game->line);
        game->host.revise_prompt(session->connection, buffer_text(&game->line));
    }
}
