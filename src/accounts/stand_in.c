#include "stand_in.h"

#include "game/session.h"

void stand_in_begin(const Session *session)
{
    Game *game = session->game;
    if (!game->host.stand_in)
        return;
    EACH (other, game->stand_ins)
        if ((*other)->character == session->character)
            return;
    Session *stand_in = NEW(Session);
    *stand_in = (Session){game, game->host.stand_in(session->connection, session->character->id),
                          .character = session->character};
    ARRAY_PUSH(game->stand_ins) = stand_in;
}

static void free_stand_in(Session *stand_in)
{
    session_forget_speech(stand_in);
    free(stand_in->connection);
    free(stand_in);
}

/* No outbox holds one now, and the pointer to a destroyed character is still good. */
static void turn_ends(void *context)
{
    Game *game = context;
    uint32_t kept = 0;
    EACH (each, game->stand_ins) {
        const Entity *character = (*each)->character;
        if (character->place && !character->session)
            game->stand_ins.items[kept++] = *each;
        else
            free_stand_in(*each);
    }
    game->stand_ins.count = kept;
}

static void free_all(void *context)
{
    Game *game = context;
    EACH (each, game->stand_ins)
        free_stand_in(*each);
    ARRAY_FREE(game->stand_ins);
}

void stand_ins_register(Game *game)
{
    game_extend(game, (Extension){game, .turn_ends = turn_ends, .free = free_all});
}
