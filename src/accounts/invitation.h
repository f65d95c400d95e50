/* invitation.h - one-time codes, for a world whose registration is by invitation. */
#pragma once
#include "accounts/state.h"

/* Makes a code that is good for a week. The caller frees it. */
char *invitation_make(Game *game);

/* Whether the session may register now. If not, the player has been told why. */
bool invitation_admits(Session *session);

/* Keeps the code that the player typed at the first prompt. */
void invitation_present(Session *session, const char *code);
void invitation_use_up(Session *session);
