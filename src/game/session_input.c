/* session_input.c - decides who gets what a client sends. */
#include "session.h"

#include "base/text.h"
#include "game/account.h"
#include "game/pace.h"
#include "game/password.h"
#include "game/sanction.h"
#include "game/tell.h"

#include <strings.h>

static bool is_taken_by_extension(Session *session, const char *line)
{
    EACH (extension, session->game->extensions)
        if (extension->input && extension->input(extension->context, session, line))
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
    return sanction_refuses(session, SANCTION_FREEZE, "sanction.frozen");
}

static void play(Session *session, const char *line, Authority authority)
{
    Game *game = session->game;
    Entity *who = session->character;
    task_begin(game, who);
    if (is_frozen(session)) {
        if (frozen_may_type(line + (*line == '/')))
            command_run(game, who, line + (*line == '/'), authority);
        else
            tell_refusal(game, who);
    } else if (session->is_resuming) {
        command_run(game, who, line, authority);
    } else if (!is_taken_by_extension(session, line)) {
        if (session->speaks_by_default && *line != '/')
            event_attempt(game, &(Event){ATTEMPT_SAY, .who = who, .content = line});
        else if (!logic_offer(game, who,
                              &(Event){ON_INPUT, .who = who, .content = line + (*line == '/')}))
            command_run(game, who, line + (*line == '/'), authority);
    }
    task_end(game);
}

/* How many commands answer to the word. A world may have its own `password`, `connect` or `create`.
 */
static uint32_t count_commands(Session *session, const char *verb)
{
    return command_find(session->game, verb)->count;
}

static bool is_among(const char *verb, const char *const *verbs)
{
    while (*verbs && strcmp(verb, *verbs))
        verbs++;
    return *verbs;
}

static bool is_password_command(Session *session, const char *verb, const char *rest)
{
    if (!strcmp(verb, "password"))
        return count_commands(session, verb) == 1;
    static const char *const slips[] = {"passw",   "passwo",   "passwor", "passwd",
                                        "pasword", "passwrod", NULL};
    return *rest && is_among(verb, slips) && !count_commands(session, verb);
}

static bool is_login(Session *session, const char *verb, const char *rest)
{
    static const char *const slips[] = {"conn",    "conne", "connec", "conect", "connnect",
                                        "conenct", "login", "logon",  NULL};
    bool is_slip = is_among(verb, slips);
    if (!is_slip && strcmp(verb, "connect") && strcmp(verb, "create"))
        return false;
    Buffer name = {0};
    const Entity *account =
        *text_word(rest, &name) ? account_find_either(session->game->world, name.data) : NULL;
    buffer_free(&name);
    if (is_slip)
        return account == session->account && !count_commands(session, verb);
    return account && (account == session->account || !count_commands(session, verb));
}

/* Takes a line that holds a password or leads to one, before it can be said aloud, kept for
 * repeating, or shown to a script. */
static bool take_password_line(Session *session, const char *line)
{
    if (!strchr("cCpP", *line) && strncasecmp(line, "log", 3))
        return false;
    Buffer verb = {0};
    size_t length = strcspn(line, " ");
    text_fold(&verb, line, length);
    const char *rest = text_skip(line + length);
    bool is_change = is_password_command(session, buffer_text(&verb), rest);
    bool is_taken = is_change || is_login(session, buffer_text(&verb), rest);
    buffer_free(&verb);
    if (is_taken && *rest)
        tell_session(session, is_change ? "password.not_on_the_line" : "login.already", NULL);
    if (is_change)
        password_ask_to_change(session);
    return is_taken;
}

/* Builders lay text out with spaces. */
static void squeeze(char *line, Level level)
{
    if (!level_allows(level, LEVEL_BUILDER))
        text_squeeze(line);
}

void session_input(Session *session, const char *line)
{
    if (session->is_closing)
        return;
    session->lines_taken++;
    line = text_skip(line);
    size_t length = strlen(line);
    while (length && line[length - 1] == ' ')
        length--;

    Answer *answer = session->answer;
    if (answer) {
        char *trimmed = memory_printf("%.*s", (int)length, line);
        session->answer = NULL;
        answer(session, trimmed);
        explicit_bzero(trimmed, length);
        free(trimmed);
    } else if (length && session->character &&
               !take_password_line(session, text_skip(line + (*line == '/')))) {
        Level level = account_level(session->account);
        if (length > 1 || *line != '/') {
            buffer_truncate(&session->last_line, 0);
            buffer_add(&session->last_line, line, length);
            squeeze(session->last_line.data, level);
        }
        if (session->last_line.length)
            play(session, session->last_line.data, (Authority){level, true});
    }
    session_prompt(session);
}

void session_resume_next(Game *game)
{
    Session *session = session_find(game, game->resuming.items[0]);
    ARRAY_REMOVE(game->resuming, 0);
    if (!session)
        return;
    LaterLine next = session->later.items[0];
    /* Staff must be able to clear up faster than a script makes a mess. */
    bool is_staff_job = next.authority.resumed.parts && next.authority.level != LEVEL_PLAYER;
    if (!is_staff_job && !pace_admits(session))
        return;
    ARRAY_REMOVE(session->later, 0);
    Level level = account_level(session->account);
    squeeze(next.line, level);
    next.authority.level = level_lower(next.authority.level, level);
    if (entity_room(session->character))
        play(session, next.line, next.authority);
    value_release(next.authority.resumed.progress);
    free(next.line);
    session->is_resuming = session->later.count;
    if (session->is_resuming)
        ARRAY_PUSH(game->resuming) = session->number;
    else
        session_wait(session, false);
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
