/* invitation.c - one-time codes, for a world whose registration is by invitation. */
#include "accounts/deadline.h"
#include "accounts/login.h"
#include "accounts/password.h"
#include "game/tell.h"

enum { GOOD_FOR_SECONDS = 7 * 86400 };

/* Each field of this record is a code, and holds when it runs out. */
#define INVITATIONS "invitations"

char *invitation_make(Game *game)
{
    Entity *codes = entity_keyed(game->world, KIND_RECORD, INVITATIONS);
    Value all = value_retain(codes->own);
    EACH (pair, *as_table(all))
        if (pair->key.type == VALUE_TEXT && deadline_has_passed(game, pair->value))
            entity_change(game->world, codes, pair->key, NIL);
    value_release(all);

    char *code = passwords_new_code();
    entity_set(game->world, codes, code, deadline_after(game, GOOD_FOR_SECONDS));
    return code;
}

static bool holds_good_code(const Session *session)
{
    const Game *game = session->game;
    const Entity *codes = world_find_key(game->world, KIND_RECORD, INVITATIONS);
    return login_of(session)->invitation &&
           !deadline_has_passed(game, entity_get(codes, login_of(session)->invitation));
}

bool invitation_admits(Session *session)
{
    int registration = session->game->settings->registration;
    if (registration == REGISTRATION_OPEN ||
        (registration == REGISTRATION_INVITATION && holds_good_code(session)))
        return true;
    tell_session(session,
                 registration == REGISTRATION_CLOSED ? "invitation.closed" : "invitation.needed",
                 NULL);
    return false;
}

void invitation_present(Session *session, const char *code)
{
    if (!password_may_try(session))
        return;
    free(login_of(session)->invitation);
    login_of(session)->invitation = memory_string(code);
    tell_session(session, holds_good_code(session) ? "invitation.good" : "invitation.bad", NULL);
}

void invitation_use_up(Session *session)
{
    World *world = session->game->world;
    if (holds_good_code(session))
        entity_set(world, entity_keyed(world, KIND_RECORD, INVITATIONS),
                   login_of(session)->invitation, NIL);
}
