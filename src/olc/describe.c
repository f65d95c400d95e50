/* describe.c - `describe`, with a line editor for text clients and a window for browsers. */
#include "olc.h"

#include "base/styled.h"
#include "base/text.h"
#include "game/account.h"
#include "olc/operations.h"
#include "window/view.h"

#define EDITOR_WINDOW "describe"

enum { MAX_LINES = 500, MAX_BYTES = 32768, MAX_WINDOW_BYTES = 4000, MAX_WINDOW_LINES = 50 };

/* A scratch record with the "subject" and its "lines", as markup. */
static Entity *sheet_of(const Session *session)
{
    return world_obtain(session->game->world,
                        id_from_owner(KIND_SCRATCH, session->character->id, "editor"));
}

static Value split_lines(const char *text)
{
    Value lines = table_new();
    while (*text) {
        const char *end = strchrnul(text, '\n');
        table_push(&lines, value_text_sized(text, end - text));
        text = end + !!*end;
    }
    return lines;
}

static void join_lines(Buffer *out, Value lines)
{
    EACH (line, *as_table(lines))
        buffer_printf(out, "%s%s", line->key.integer > 1 ? "\n" : "", as_text(line->value));
}

static void show_lines(Session *session, Value lines)
{
    EACH (line, *as_table(lines)) {
        char *number = memory_printf("%3d", (int)line->key.integer);
        tell_session(session, "editor.line",
                     ARGUMENTS({"number", number}, {"text", as_text(line->value)}));
        free(number);
    }
}

static void take_line(Session *session, const char *line);

static void ask_for_line(Game *game, Session *session, const char *bytes, size_t size)
{
    (void)game, (void)bytes, (void)size;
    session_ask(session, "editor.prompt", false, take_line);
}

/* The window's boxes would lose the spaces that line a picture up. */
static bool suits_window(const char *markup)
{
    size_t lines = 0;
    for (const char *at = markup; (at = strchr(at, '\n')); at++)
        lines++;
    return strlen(markup) <= MAX_WINDOW_BYTES && lines <= MAX_WINDOW_LINES &&
           !strstr(markup, "{art}") && !strstr(markup, "{nowrap}");
}

static bool open_window(Windows *windows, Entity *who, const char *name, const char *markup)
{
    Value state = NIL;
    table_set(&state, "name", value_text(name));
    table_set(&state, "text", value_text(markup));
    window_close(windows, who, EDITOR_WINDOW);
    return window_open(windows, who, EDITOR_WINDOW, NULL, state);
}

void describe_open(Windows *windows, Session *session, Entity *subject, bool by_lines)
{
    Game *game = session->game;
    Entity *sheet = sheet_of(session);
    const char *description = as_text(entity_field(subject, FIELD_DESCRIPTION));
    Buffer markup = {0}, name = {0};
    styled_to_markup(&markup, description ? description : "");
    entity_describe(&name, subject);
    entity_set(game->world, sheet, "subject", entity_value(subject));
    if (by_lines || !session_has_screen(session) || !suits_window(buffer_text(&markup)) ||
        !open_window(windows, session->character, name.data, buffer_text(&markup))) {
        window_close(windows, session->character, EDITOR_WINDOW);
        entity_set(game->world, sheet, "lines", split_lines(buffer_text(&markup)));
        tell_session(session, "editor.opened", ARGUMENTS({"name", name.data}));
        show_lines(session, entity_get(sheet, "lines"));
        task_defer(game, ask_for_line, session, NULL, 0);
    }
    buffer_free(&markup);
    buffer_free(&name);
}

void describe_forget(Session *session)
{
    entity_destroy(session->game->world, sheet_of(session));
}

/* Much may have changed while they wrote, so everything is checked again. */
static bool save(Session *session, const Entity *sheet)
{
    Game *game = session->game;
    Entity *subject = world_find(game->world, as_entity(entity_get(sheet, "subject")));
    if (!level_allows(account_level(session->account), LEVEL_BUILDER))
        return game_refuse(game, "command.level",
                           ARGUMENTS({"verb", "describe"}, {"level", level_name(LEVEL_BUILDER)}));
    if (!design_exists(subject))
        return game_refuse(game, "gone", NULL);
    Buffer text = {0}, label = {0};
    join_lines(&text, entity_get(sheet, "lines"));
    while (text.length && text.data[text.length - 1] == '\n')
        buffer_truncate(&text, text.length - 1);
    buffer_add_text(&label, "describe ");
    entity_describe(&label, subject);

    Changeset changes = changeset_begin(game, session->character);
    bool went_well = changeset_end(
        &changes, olc_describe(&changes, subject, text.length ? text.data : NULL), label.data);
    buffer_free(&text);
    buffer_free(&label);
    return went_well;
}

void describe_hear(Windows *windows, Entity *entity, const Event *action)
{
    Session *session = entity->session;
    if (action->type != OWN_TYPE || strcmp(action->name, "SaveDescription") || !action->content ||
        !session || entity != session->game->task.actor ||
        !window_find(windows, entity, EDITOR_WINDOW))
        return;
    Entity *sheet = sheet_of(session);
    Buffer text = {0};
    text_clean(&text, action->content, strnlen(action->content, MAX_BYTES));
    entity_set(session->game->world, sheet, "lines", split_lines(buffer_text(&text)));
    buffer_free(&text);
    if (save(session, sheet)) {
        window_close(windows, entity, EDITOR_WINDOW);
        describe_forget(session);
    } else {
        tell_refusal(session->game, entity);
    }
}

/* Puts `text`, unless it is NULL, in place of `removed` lines from `number` on. */
static bool splice(Game *game, Entity *sheet, int64_t number, int64_t removed, const char *text)
{
    Value old = entity_get(sheet, "lines"), lines = table_new();
    int64_t count = as_table(old)->count;
    for (int64_t at = 1; at <= count + 1; at++) {
        if (at == number && text)
            table_push(&lines, value_text(text + (*text == '|')));
        if (at <= count && (at < number || at >= number + removed))
            table_push(&lines, value_retain(table_at(old, at)));
    }
    size_t bytes = 0;
    EACH (line, *lines.table)
        bytes += line->value.text->length + 1;
    if (text && (lines.table->count > MAX_LINES || bytes > MAX_BYTES)) {
        value_release(lines);
        return game_refuse(game, "editor.full", NULL);
    }
    entity_set(game->world, sheet, "lines", lines);
    return true;
}

static bool change_line(Game *game, Entity *sheet, char verb, const char *rest)
{
    Buffer word = {0};
    const char *text = text_word(rest, &word);
    int64_t number;
    bool exists = text_integer(buffer_text(&word), &number) && number >= 1 &&
                  number <= as_table(entity_get(sheet, "lines"))->count;
    buffer_free(&word);
    if (!exists)
        return game_refuse(game, "editor.no_line", NULL);
    return splice(game, sheet, number, verb != 'i', verb == 'd' ? NULL : text);
}

static bool obey(Session *session, Entity *sheet, const char *line)
{
    Game *game = session->game;
    Value lines = entity_get(sheet, "lines");
    bool is_order = *line == '.' && (!line[1] || (line[1] != '.' && (!line[2] || line[2] == ' ')));
    if (!is_order)
        return splice(game, sheet, as_table(lines)->count + 1, 0, line);
    switch (line[1]) {
    case '\0':
        if (!save(session, sheet))
            return false;
        describe_forget(session);
        return true;
    case 'q':
        tell_session(session, "editor.abandoned", NULL);
        describe_forget(session);
        return true;
    case 'p':
        show_lines(session, lines);
        return true;
    case 'c':
        return splice(game, sheet, 1, as_table(lines)->count, NULL);
    case 'd':
    case 'i':
    case 'r':
        return change_line(game, sheet, line[1], text_skip(line + 2));
    default:
        tell_session(session, "editor.help", NULL);
        return true;
    }
}

static void take_line(Session *session, const char *line)
{
    Game *game = session->game;
    if (!session->character)
        return;
    Entity *sheet = sheet_of(session);
    task_begin(game, session->character);
    if (!obey(session, sheet, line))
        tell_refusal(game, session->character);
    task_end(game);
    if (entity_exists(sheet))
        ask_for_line(game, session, NULL, 0);
}
