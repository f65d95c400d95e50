#include "story.h"

#include "base/styled.h"
#include "base/text.h"
#include "game/account.h"
#include "story/stage.h"

#include <strings.h>
#include <utf8proc.h>

enum { PATIENCE = 10 * 60 * 1000, LONGEST_WAIT = 30 * 86400000LL / 1000 /* seconds */ };

const char *const story_open_doors[] = {"registration=open", "limits.logins_per_minute=0", NULL};

typedef struct {
    Stage *stage;
    Where where;
    Buffer *report;
    bool has_checked;
} Story;

__attribute__((format(printf, 2, 3))) static bool fail(Story *story, const char *format, ...)
{
    buffer_printf(story->report, "%s:%d: ", story->where.file, story->where.line);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(story->report, format, arguments);
    va_end(arguments);
    buffer_add_byte(story->report, '\n');
    return false;
}

static bool quote(Story *story, const char *styled)
{
    Buffer plain = {0};
    styled_plain(&plain, *styled ? styled : "(nothing)");
    for (const char *line = buffer_text(&plain); *line;) {
        int length = (int)strcspn(line, "\n");
        buffer_printf(story->report, "    | %.*s\n", length, line);
        line += length + !!line[length];
    }
    buffer_free(&plain);
    return false;
}

/* Any run of spaces and line breaks counts as one space, so a story need not know where text
 * breaks. Nor need it know how a file composes its accents. */
static char *flatten(const char *styled)
{
    Buffer plain = {0}, flat = {0};
    styled_plain(&plain, styled);
    char *normal = (char *)utf8proc_NFKC((const utf8proc_uint8_t *)buffer_text(&plain));
    char *rest = normal ? normal : plain.data;
    for (const char *word; rest && (word = strtok_r(rest, " \n", &rest));)
        buffer_printf(&flat, "%s%s", flat.length ? " " : "", word);
    free(normal);
    buffer_free(&plain);
    return buffer_take(&flat);
}

static Player *join(Story *story, const char *name)
{
    Player *player = stage_join(story->stage, name);
    if (player->session && player->session->character)
        return player;
    fail(story, "%s could not log in, and was shown:", name);
    quote(story, buffer_text(&player->styled));
    return NULL;
}

static bool has_seen(const Player *player, const char *text)
{
    char *seen = flatten(buffer_text(&player->styled)), *wanted = flatten(text);
    bool found = strstr(seen, wanted);
    free(seen);
    free(wanted);
    return found;
}

static bool check_sight(Story *story, const char *name, const char *text, bool is_wanted)
{
    if (!*text)
        return fail(story, "say what %s should %ssee, after the colon", name,
                    is_wanted ? "" : "not ");
    const Player *player = stage_player(story->stage, name);
    if (!player && !is_wanted)
        return fail(story, "%s is not in the story yet; first write \"%s connects\"", name, name);
    if (!player && !(player = join(story, name)))
        return false;

    story->has_checked = true;
    if (has_seen(player, text) == is_wanted)
        return true;
    fail(story, "%s should %shave seen \"%s\", and saw:", name, is_wanted ? "" : "not ", text);
    return quote(story, buffer_text(&player->styled));
}

static bool type_line(Story *story, const char *name, const char *line)
{
    const Player *known = stage_player(story->stage, name);
    Player *player = known && known->session ? (Player *)known : join(story, name);
    if (!player)
        return false;
    stage_forget_output(story->stage);
    stage_type(player, line);
    return true;
}

static bool give_level(Story *story, const char *name, const char *word)
{
    Level level;
    if (!level_named(word, &level))
        return fail(story, "\"%s\" is not a level: player, builder, moderator or admin", word);
    const Player *player = join(story, name);
    if (player)
        account_set_level(stage_engine(story->stage)->world, player->session->account, level);
    return player;
}

static bool read_wait(Story *story, const char *duration, int64_t *milliseconds)
{
    return (text_duration(duration, milliseconds) && *milliseconds / 1000 <= LONGEST_WAIT) ||
           fail(story, "\"%s\" is not a time to wait, such as 5s, 10m or 2h, up to 30d", duration);
}

static bool wait_for(Story *story, const char *duration)
{
    int64_t milliseconds;
    if (!read_wait(story, duration, &milliseconds))
        return false;
    stage_forget_output(story->stage);
    stage_wait(story->stage, milliseconds);
    return true;
}

static bool restart(Story *story)
{
    Diagnostics diags = {0};
    stage_forget_output(story->stage);
    Random dice = stage_engine(story->stage)->game->random;
    bool is_up = stage_restart(story->stage, &diags) ||
                 fail(story, "the world would not start again:\n%s", buffer_text(&diags.text));
    if (dice.fixed)
        stage_engine(story->stage)->game->random = dice;
    diag_free(&diags);
    return is_up;
}

static bool change_connection(Story *story, const char *name, bool connects)
{
    Player *player = stage_player(story->stage, name);
    stage_forget_output(story->stage);
    if (connects)
        return join(story, name);
    if (!player || !player->session)
        return fail(story, "%s is not connected", name);
    stage_disconnect(player);
    return true;
}

/* What follows the phrase at the start of the text, or NULL. */
static const char *after(const char *text, const char *phrase)
{
    return strncasecmp(text, phrase, strlen(phrase)) ? NULL : text_skip(text + strlen(phrase));
}

/* `rest` is "NAME sees: TEXT". What was shown before the wait counts, since it may come at once. */
static bool wait_until(Story *story, int64_t patience, char *rest)
{
    char *end = strchrnul(rest, ' ');
    const char *text = after(text_skip(end), "sees:");
    if (!text)
        return fail(story, "write it as \"wait until NAME sees: TEXT\"");
    *end = '\0';
    const Player *player = stage_player(story->stage, rest);
    if (!player && !(player = join(story, rest)))
        return false;
    const Game *game = stage_engine(story->stage)->game;
    int64_t deadline = game->world->clock + patience;
    for (size_t checked = SIZE_MAX; game->world->clock < deadline && !game->first_fault.length;) {
        if (stage_is_out_of_time())
            return true; /* which `play` reports */
        if (checked != player->styled.length && has_seen(player, text))
            break;
        checked = player->styled.length;
        int64_t due = game_next_due(game),
                step = (due < deadline ? due : deadline) - game->world->clock;
        stage_wait(story->stage, step > 0 ? step : 1);
    }
    return game->first_fault.length || check_sight(story, rest, text, true);
}

/* "TIME", "until ..." or "TIME until ...". */
static bool perform_wait(Story *story, char *rest)
{
    int64_t patience = PATIENCE;
    char *until = strcasestr(rest, "until ");
    if (!until)
        return wait_for(story, rest);
    if (until > rest) {
        until[-1] = '\0';
        if (!read_wait(story, rest, &patience))
            return false;
    }
    return wait_until(story, patience, (char *)after(until, "until "));
}

static bool fix_rolls(Story *story, const char *word)
{
    static const char *const words[] = {"random", "lowest", "middle", "highest"};
    Random *dice = &stage_engine(story->stage)->game->random;
    for (size_t i = 0; i < COUNT(words); i++) {
        if (!strcasecmp(word, words[i])) {
            dice->fixed = i;
            return true;
        }
    }
    int64_t face;
    if (!text_integer(word, &face) || face < 1)
        return fail(story, "rolls are lowest, middle, highest, random, or a number from 1 up");
    *dice = (Random){dice->state, ROLL_FACE, face};
    return true;
}

static bool perform(Story *story, char *line)
{
    const char *rest;
    if ((rest = after(line, "wait ")))
        return perform_wait(story, (char *)rest);
    if ((rest = after(line, "rolls are ")))
        return fix_rolls(story, rest);
    if (!strcasecmp(line, "restart"))
        return restart(story);

    char *end = line + strcspn(line, " :"), separator = *end;
    const char *name = line, *deed = text_skip(end + !!separator);
    *end = '\0';
    if (separator == ':')
        return type_line(story, name, deed);
    if ((rest = after(deed, "types:")))
        return type_line(story, name, rest);
    if ((rest = after(deed, "sees:")))
        return check_sight(story, name, rest, true);
    if ((rest = after(deed, "does not see:")))
        return check_sight(story, name, rest, false);
    if ((rest = after(deed, "is a ")) || (rest = after(deed, "is an ")))
        return give_level(story, name, rest);
    if (!strcasecmp(deed, "connects") || !strcasecmp(deed, "disconnects"))
        return change_connection(story, name, !strcasecmp(deed, "connects"));
    return fail(
        story,
        "a line is one of \"NAME: LINE\", \"NAME sees: TEXT\", \"NAME does not see: "
        "TEXT\", \"NAME is a LEVEL\", \"NAME connects\", \"NAME disconnects\", "
        "\"wait TIME\", \"wait until NAME sees: TEXT\", \"rolls are lowest\" and \"restart\"");
}

/* A script that fails is a fault in the world, whatever the players saw. */
static bool scripts_are_sound(Story *story)
{
    const Buffer *fault = &stage_engine(story->stage)->game->first_fault;
    if (!fault->length)
        return true;
    fail(story, "something failed:");
    return quote(story, fault->data);
}

/* Each only once, however many seeds are played. */
static void pass_on_warnings(Story *story)
{
    const char *rest = script_warnings(stage_engine(story->stage)->script);
    for (size_t length; *rest; rest += length) {
        length = strcspn(rest, "\n") + 1;
        if (!memmem(buffer_text(story->report), story->report->length, rest, length))
            fail(story, "%.*s", (int)length - 1, rest);
    }
}

static bool play(Story *story, const char *text)
{
    Buffer line = {0};
    bool holds = true;
    if (text_starts_with(text, "\xEF\xBB\xBF"))
        text += 3;
    while (holds && *text) {
        size_t length = strcspn(text, "\r\n");
        story->where.line++;
        buffer_truncate(&line, 0);
        text_clean(&line, text, length);
        while (line.length && line.data[line.length - 1] == ' ')
            buffer_truncate(&line, line.length - 1);
        text += length + (text_starts_with(text + length, "\r\n") ? 2 : !!text[length]);

        char *start = (char *)text_skip(buffer_text(&line));
        if (strstr(start, "\xEF\xBF\xBD"))
            holds = fail(story, "this line is not UTF-8; save the file as UTF-8");
        else if (*start && *start != '#')
            holds = perform(story, start) && scripts_are_sound(story);
        if (holds)
            pass_on_warnings(story);
        if (holds && stage_is_out_of_time())
            holds = fail(story, "stopped here, for taking too long; \"mudlark test\" has no limit");
    }
    buffer_free(&line);
    return holds && (story->has_checked || fail(story, "the story checks nothing: it needs a line "
                                                       "such as \"Ann sees: TEXT\""));
}

bool story_play(Stage *stage, const char *file, const char *text, Buffer *report)
{
    return play(&(Story){stage, {file}, report}, text);
}

bool story_run(ContentSource source, uint64_t seed, const char *file, const char *text,
               Buffer *report)
{
    Diagnostics diags = {0};
    Stage *stage = stage_open(source, seed, &diags);
    bool passed = stage && story_play(stage, file, text, report);
    if (stage)
        stage_close(stage);
    else
        buffer_add_text(report, buffer_text(&diags.text));
    diag_free(&diags);
    return passed;
}
