#include "pager.h"

#include "base/text.h"
#include "game/game.h"
#include "game/sight.h"
#include "game/tell.h"

#include <strings.h>

enum { USUAL_WIDTH = 80 };

/* Where the page that starts here ends. It has at least one line, and splits no span or word. */
static const char *page_end(const Session *session, const char *styled)
{
    Value chosen = entity_get(session->account, "page_lines");
    int64_t left = chosen.type == VALUE_INTEGER ? chosen.integer : PAGE_LINES;
    if (!left || session->game->host.is_browser(session->connection))
        return strchr(styled, '\0');
    int width = session->preferences.width ? session->preferences.width : USUAL_WIDTH;
    int depth = 0, column = 0;
    const char *gap = NULL; /* the last in this line */
    for (Piece piece; styled_next(&styled, &piece);) {
        depth += (piece.kind == PIECE_OPEN) - (piece.kind == PIECE_CLOSE && depth);
        for (const char *at = piece.text; at && at < piece.text + piece.length; at++) {
            column += (*at & 0xC0) != 0x80;
            if (!depth && (*at == ' ' || *at == '\n'))
                gap = at;
            if (*at != '\n' && column <= width)
                continue;
            column = *at != '\n';
            if (--left <= 0 && gap)
                return gap;
            gap = NULL;
        }
    }
    return styled;
}

static void take_reply(Session *session, const char *line);

/* Between tasks. */
static void turn_page(Session *session, const char *styled)
{
    const char *end = session->answer ? strchr(styled, '\0') : page_end(session, styled);
    char *page = memory_printf("%.*s", (int)(end - styled), styled);
    char *rest = *end && end[1] ? memory_string(end + 1) : NULL;
    tell_session_text(session, page);
    free(page);
    if (session->answer)
        return;
    free(session->unread);
    if ((session->unread = rest))
        session_ask(session, "pager.more", false, take_reply);
}

static void take_reply(Session *session, const char *line)
{
    if (!*line) {
        turn_page(session, session->unread);
        return;
    }
    free(session->unread);
    session->unread = NULL;
    if (strcasecmp(line, "q") != 0)
        session_take_line(session, line);
}

void pager_dismiss(Session *session)
{
    if (session->answer != take_reply)
        return;
    session->answer = NULL;
    take_reply(session, "q");
}

static bool has_unread(const Session *session)
{
    return session->unread;
}

const Question pager_questions[] = {{"pager", take_reply, has_unread}, {0}};

static void begin(Game *game, Session *session, const char *styled, size_t size)
{
    (void)game, (void)size;
    if (session->is_closing)
        return;
    if (session->answer != take_reply) {
        turn_page(session, styled);
        return;
    }
    char *both = memory_printf("%s\n%s", session->unread, styled);
    free(session->unread);
    session->unread = both;
}

void pager_show(Game *game, Entity *who, const char *styled)
{
    if (!who || !who->session)
        return;
    Buffer text = {0};
    sight_resolve(game, &text, &(Viewer){who}, styled);
    /* Only the reply to a player's own line is followed by a new prompt. */
    if (who == game->task.actor && !who->session->is_running_queue)
        task_defer(game, begin, who->session, buffer_text(&text), text.length);
    else
        tell_text(game, who, buffer_text(&text));
    buffer_free(&text);
}
