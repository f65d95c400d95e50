/* input.c - decides who gets what a client sends.
 *
 * A line goes to the first of these that takes it: the question that was asked, an extension's
 * secret_input, each InputHandler, speech after `quiet off`, the player's logics, and the commands.
 * A line that a script queued, or one from a frozen player, goes straight to the commands.
 *
 * A click sends "/ TEXT", which is a command, or "/ @STAMP TEXT", which may also answer the
 * question that has that stamp (see choices.h). Neither is ever speech, a password or a line of an
 * editor.
 */
#include "base/styled.h"
#include "base/text.h"
#include "game/choices.h"
#include "game/game.h"
#include "game/pace.h"
#include "game/pager.h"
#include "game/tell.h"

#include <assert.h>
#include <ctype.h>
#include <strings.h>

typedef struct {
    const char *text; /* without the marks of a click */
    bool is_click;
    uint32_t stamp; /* or 0 */
} Line;

static Line read_marks(const char *line)
{
    if (!text_starts_with(line, "/ "))
        return (Line){line};
    const char *text = text_skip(line + 1);
    if (*text != '@' || strspn(text + 1, "0123456789abcdef") != STAMP_DIGITS ||
        text[1 + STAMP_DIGITS] != ' ')
        return (Line){text, true};
    return (Line){text_skip(text + 1 + STAMP_DIGITS), true, (uint32_t)strtoul(text + 1, NULL, 16)};
}

static bool is_taken_by_handler(Session *session, const char *line)
{
    for (InputPriority priority = 0; priority < INPUT_PRIORITIES; priority++) {
        InputHandler handler = session->game->input_handlers[priority];
        if (handler.take && handler.take(handler.context, session, line))
            return true;
    }
    return false;
}

static bool is_taken_as_secret(Session *session, const char *line)
{
    EACH (extension, session->game->extensions)
        if (extension->secret_input && extension->secret_input(extension->context, session, line))
            return true;
    return false;
}

/* Enough to see, to leave and to plead. */
static bool frozen_may_type(const char *line)
{
    static const char *const verbs[] = {"look", "who", "tell", "report", "quit"};
    size_t length = strcspn(line, " ");
    for (size_t i = 0; i < COUNT(verbs); i++)
        if (strlen(verbs[i]) == length && !strncasecmp(verbs[i], line, length))
            return true;
    return false;
}

static bool is_frozen(Session *session)
{
    return session_is_restricted(session, ACTIVITY_PLAY);
}

static void obey(Game *game, Entity *who, const char *line, Authority authority)
{
    if (!logic_offer(game, who, &(Event){ON_INPUT, .who = who, .content = line}))
        command_run(game, who, line, authority);
}

/* Runs the first command of a line, and leaves the rest for later tasks. */
static void obey_first(Session *session, const char *line, Authority authority)
{
    Game *game = session->game;
    Entity *who = session->character;
    size_t length = strchr(line, ';') ? command_length(game, who, authority.level, line) : 0;
    if (!length || !line[length]) {
        obey(game, who, line, authority);
        return;
    }
    const char *rest = line + length + strspn(line + length, "; ");
    if (*rest) {
        char *next = memory_printf("%s%s", session->speaks_by_default ? "/" : "", rest);
        command_queue_typed(game, who, next, authority.level);
        free(next);
    }
    while (line[length - 1] == ' ')
        length--;
    char *first = memory_printf("%.*s", (int)length, line);
    if (!is_taken_by_handler(session, first))
        obey(game, who, first, authority);
    free(first);
}

static void play(Session *session, const char *line, Authority authority)
{
    Game *game = session->game;
    Entity *who = session->character;
    Line marked = read_marks(line);
    const char *command = marked.is_click ? marked.text : text_skip(line + (*line == '/'));
    task_begin(game, who);
    if (is_frozen(session)) {
        if (frozen_may_type(command))
            command_run(game, who, command, authority);
        else
            tell_refusal(game, who);
    } else if (session->is_running_queue && !session->is_running_typed) {
        command_run(game, who, line, authority);
    } else if (marked.stamp && isdigit((unsigned char)*command) &&
               marked.stamp != choices_stamp(game, who)) {
        tell(game, who, "input.old_link", NULL);
    } else if ((marked.is_click && !marked.stamp) || !is_taken_by_handler(session, marked.text)) {
        if (session->speaks_by_default && *line != '/')
            event_attempt(game, &(Event){ATTEMPT_SAY, .who = who, .content = line});
        else
            obey_first(session, command, authority);
    }
    task_end(game);
}

/* Builders lay text out with spaces. */
static void squeeze(char *line, Level level)
{
    if (!level_allows(level, LEVEL_BUILDER))
        text_squeeze(line);
}

/* Mudlet keeps the last typed line in its box, a password too, and Enter alone sends it again.
 * Clicks leave it there. At a password prompt that may be meant, so there a word stands for Enter:
 * one that is too short to be a password. */
static bool stands_for_enter(Session *session, const char *line)
{
    bool is_secret = session->answer && session->is_secret;
    uint64_t hash = text_hash(line);
    bool is_repeat = hash == session->last_typed;
    session->last_typed = hash;
    session->last_was_secret = is_secret || (is_repeat && session->last_was_secret);
    if (is_secret)
        return !strcasecmp(line, "back");
    return is_repeat &&
           (session->last_was_secret || (session->unread && session_has_links(session)));
}

/* Why a click cannot go to the question that was asked, or NULL. */
static const char *click_fault(const Session *session, Line click)
{
    if (!session->answer)
        return NULL;
    if (session->character || session->is_secret)
        return "input.only_typing";
    return click.stamp == session->stamp ? NULL : "input.old_link";
}

static void take(Session *session, const char *line, Line marked)
{
    if (marked.is_click)
        pager_dismiss(session);
    const char *fault = marked.is_click ? click_fault(session, marked) : NULL;
    if (fault) {
        tell_session(session, fault, NULL);
        return;
    }
    if (marked.is_click && !session->character)
        line = marked.text;
    else if (!marked.is_click && stands_for_enter(session, line))
        line = "";
    if (!session->answer || !session->question || strcmp(session->question, EDITOR_QUESTION) != 0)
        line = text_skip(line);
    size_t length = strlen(line);
    while (length && line[length - 1] == ' ')
        length--;

    Answer *answer = session->answer;
    if (answer) {
        char *trimmed = memory_printf("%.*s", (int)length, line);
        session->answer = NULL;
        session->stamp = choices_new_stamp(session->game);
        answer(session, trimmed);
        explicit_bzero(trimmed, length);
        free(trimmed);
    } else if (length && session->character && !is_taken_as_secret(session, line)) {
        Level level = account_level(session->account);
        if (entity_get(session->character, UNSEEN_NEWS).type != VALUE_NIL)
            entity_set(session->game->world, session->character, UNSEEN_NEWS, NIL);
        if (length > 1 || (*line != '/' && (*line != '!' || session->speaks_by_default))) {
            buffer_truncate(&session->last_line, 0);
            buffer_add(&session->last_line, line, length);
            squeeze(session->last_line.data, level);
        }
        if (session->last_line.length)
            play(session, session->last_line.data, (Authority){level, true});
    }
}

void session_take_line(Session *session, const char *line)
{
    take(session, line, session_can_click(session) ? read_marks(line) : (Line){line});
}

void session_take_click(Session *session, const char *line)
{
    take(session, line, read_marks(line));
}

void session_input(Session *session, const char *line)
{
    if (session->is_closing)
        return;
    session->lines_taken++;
    session_take_line(session, line);
    session_prompt(session);
}

void session_run_queued(Game *game)
{
    Session *session = session_find(game, game->queued.items[0]);
    ARRAY_REMOVE(game->queued, 0);
    if (!session)
        return;
    assert(session->is_running_queue && session->queue.count);
    QueuedLine next = session->queue.items[0];
    /* Staff must be able to clear up faster than a script makes a mess. */
    bool is_staff_job = next.authority.resumed.parts && next.authority.level != LEVEL_PLAYER;
    if (!is_staff_job && !pace_admits(session))
        return;
    ARRAY_REMOVE(session->queue, 0);
    Level level = account_level(session->account);
    squeeze(next.line, level);
    next.authority.level = level_lower(next.authority.level, level);
    session->is_running_typed = queued_is_typed(&next);
    /* What was typed ahead is no answer to a question that has been asked since. */
    bool is_dropped =
        session->is_running_typed && (session->answer || is_taken_as_secret(session, next.line));
    if (entity_room(session->character) && !is_dropped)
        play(session, next.line, next.authority);
    session->is_running_typed = false;
    value_release(next.authority.resumed.progress);
    free(next.line);
    session->is_running_queue = session->queue.count;
    if (session->is_running_queue)
        ARRAY_PUSH(game->queued) = session->number;
    else
        session_update_pause(session);
}

void session_input_too_long(Session *session)
{
    session->lines_taken++;
    tell_session(session, "input.too_long", NULL);
    session_prompt(session);
}

void session_data(Session *session, const char *package, const char *json)
{
    EACH (extension, session->game->extensions)
        if (extension->data && !session->is_closing && !is_frozen(session))
            extension->data(extension->context, session, package, json);
}

void session_packet(Session *session, const uint8_t *bytes, size_t size)
{
    EACH (extension, session->game->extensions)
        if (extension->packet && !session->is_closing && !is_frozen(session))
            extension->packet(extension->context, session, bytes, size);
}
