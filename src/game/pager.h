/* pager.h - long text, a screen at a time. */
#pragma once
#include "game/handover.h"

enum { PAGE_LINES = 22, MIN_PAGE_LINES = 5, MAX_PAGE_LINES = 500 };

/* Within a task. Shows the first page, and then asks before each of the others. A browser, which
 * scrolls, gets it all, and so does a player who is answering some other question. */
void pager_show(Game *game, Entity *who, const char *styled);

/* Drops the rest of the text, if it is waiting to be shown. */
void pager_dismiss(Session *session);

extern const Question pager_questions[];
