/* describe.c - the editor of long texts, for `describe` and for scripts: by lines for text clients,
 * and a window for browsers. */
#include "olc.h"

#include "base/styled.h"
#include "base/text.h"
#include "game/account.h"
#include "olc/operations.h"
#include "window/view.h"

#include <inttypes.h>

#define EDITOR_WINDOW "describe"

enum { MAX_LINES = 500, MAX_BYTES = 32768 };

/* A scratch record with the "lines" and their "subject". They are its description, as markup,
 * unless there is an "action" that is to bring them to it. "base" is the description that the
 * writer knows of. */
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

const Question describe_questions[] = {{"editor", take_line}, {0}};

static void ask_for_line(Game *game, Session *session, const char *bytes, size_t size)
{
    (void)game, (void)bytes, (void)size;
    session_ask(session, EDITOR_QUESTION, false, take_line);
}

/* The editor outlasts a lost link or a restart. So while it is open, its sheet is stored here, and
 * a window's first state. The browser keeps what has been typed into a window since. It is one of
 * the character's records, so it goes when they do. */
static Entity *bookmark_of(World *world, const Entity *who, bool make)
{
    char *key = memory_printf(CHARACTER_RECORD "/unsaved text/%" PRIu64, id_serial(who->id));
    Entity *record =
        make ? entity_keyed(world, KIND_RECORD, key) : world_find_key(world, KIND_RECORD, key);
    free(key);
    return record;
}

static void copy_sheet(World *world, Entity *to, const Entity *from)
{
    static const char *const names[] = {"subject", "action", "base", "lines", "name"};
    for (size_t i = 0; i < COUNT(names); i++)
        entity_set(world, to, names[i], value_retain(entity_get(from, names[i])));
}

static void drop_bookmark(World *world, const Entity *who)
{
    Entity *bookmark = bookmark_of(world, who, false);
    if (bookmark)
        entity_destroy(world, bookmark);
}

static bool open_window(Windows *windows, Entity *who, const char *name, const char *markup,
                        bool is_plain)
{
    Value state = NIL;
    table_set(&state, "plain", value_boolean(is_plain));
    table_set(&state, "name", value_text(name));
    table_set(&state, "text", value_text(markup));
    window_close(windows, who, EDITOR_WINDOW);
    if (!window_open(windows, who, EDITOR_WINDOW, NULL, state))
        return false;
    World *world = windows->game->world;
    Entity *bookmark = bookmark_of(world, who, true);
    copy_sheet(world, bookmark, sheet_of(who->session));
    entity_set(world, bookmark, "state", value_retain(state));
    return true;
}

/* Of a sheet that has all but its lines. */
static void open_sheet(Windows *windows, Session *session, const char *name, const char *text,
                       bool by_lines)
{
    Game *game = session->game;
    Entity *sheet = sheet_of(session);
    bool is_plain = is_true(entity_get(sheet, "action"));
    entity_set(game->world, sheet, "name", value_text(name));
    if (!by_lines && session_has_screen(session) && widget_text_length(text) <= MAX_TEXTAREA &&
        open_window(windows, session->character, name, text, is_plain))
        return;
    window_close(windows, session->character, EDITOR_WINDOW);
    drop_bookmark(game->world, session->character);
    entity_set(game->world, sheet, "lines", split_lines(text));
    tell_session(session, is_plain ? "editor.writing" : "editor.opened", ARGUMENTS({"name", name}));
    show_lines(session, entity_get(sheet, "lines"));
    task_defer(game, ask_for_line, session, NULL, 0);
}

/* Owned. */
static Value markup_of(const Entity *subject)
{
    const char *description = as_text(entity_field(subject, FIELD_DESCRIPTION));
    Buffer markup = {0};
    styled_to_markup(&markup, description ? description : "");
    Value text = value_text(buffer_text(&markup));
    buffer_free(&markup);
    return text;
}

void describe_open(Windows *windows, Session *session, Entity *subject, bool by_lines)
{
    World *world = session->game->world;
    Value markup = markup_of(subject);
    Buffer name = {0};
    entity_set(world, sheet_of(session), "base", value_retain(markup));
    entity_describe(&name, subject);
    entity_set(world, sheet_of(session), "subject", entity_value(subject));
    entity_set(world, sheet_of(session), "action", NIL);
    open_sheet(windows, session, name.data, as_text(markup), by_lines);
    value_release(markup);
    buffer_free(&name);
}

static int edit(lua_State *L)
{
    Game *game = script_game(L);
    Entity *who = script_check_entity(L, 1);
    const char *title = script_check_text(L, 2), *text = luaL_opt(L, script_check_text, 3, "");
    Value action = script_check_value(L, 4);
    Entity *receiver = lua_isnoneornil(L, 5) ? who : script_check_entity(L, 5);
    const char *type = as_text(table_get(action, "type"));
    luaL_argcheck(L, type && event_type_named(type) == OWN_TYPE, 4,
                  "expected an action of your own type, such as {type = \"Written\"}");
    luaL_argcheck(L, strlen(text) <= MAX_BYTES, 3, "the editor holds at most 32 KiB");
    script_charge(L, 20000);
    if (!who || !who->session || !receiver || who->session->answer) {
        game_refuse(game, "editor.busy", NULL);
        return script_push_refusal(L, false);
    }
    entity_set(game->world, sheet_of(who->session), "subject", entity_value(receiver));
    entity_set(game->world, sheet_of(who->session), "action", value_retain(action));
    Buffer plain = {0};
    styled_plain(&plain, text);
    script_hold_block(L, plain.data);
    open_sheet(script_context(L), who->session, title, buffer_text(&plain), false);
    return script_push_boolean(L, true);
}

static const Binding bindings[] = {
    {"edit", "title string; text string?; action Event; receiver? Entity",
     "boolean opened; string? reason",
     "Opens the [editor](presentation.md#the-editor) for a player, with this text in it. When they "
     "save, the action goes to the receiver, or else to the player, with `who` and `content`.",
     edit},
    {0},
};

const Library describe_library = {"Entity", "The editor", bindings};

static void forget(Session *session)
{
    entity_destroy(session->game->world, sheet_of(session));
    drop_bookmark(session->game->world, session->character);
}

void describe_leave(Windows *windows, Session *session)
{
    Entity *who = session->character;
    bool is_open = window_find(windows, who, EDITOR_WINDOW) || session->answer == take_line;
    if (who->place && is_open)
        entity_destroy(session->game->world, sheet_of(session));
    else
        forget(session);
}

void describe_reopen(Windows *windows, Session *session)
{
    Game *game = session->game;
    Entity *who = session->character;
    const Entity *bookmark = bookmark_of(game->world, who, false);
    if (!bookmark)
        return;
    task_begin(game, who);
    copy_sheet(game->world, sheet_of(session), bookmark);
    Value state = entity_get(bookmark, "state");
    if (!is_true(state)) {
        tell_session(session, "editor.resumed",
                     ARGUMENTS({"name", as_text(entity_get(bookmark, "name"))}));
        show_lines(session, entity_get(bookmark, "lines"));
        task_defer(game, ask_for_line, session, NULL, 0);
    } else if (session_has_screen(session) && !window_find(windows, who, EDITOR_WINDOW)) {
        window_open(windows, who, EDITOR_WINDOW, NULL, value_retain(state));
    }
    task_end(game);
}

/* Refuses once for each change that someone else has made meanwhile. */
static bool has_seen_description(Game *game, Entity *sheet, const Entity *subject)
{
    Value now = markup_of(subject);
    bool is_same = value_equal(now, entity_get(sheet, "base"));
    if (!is_same)
        game_refuse(game, "editor.changed", ARGUMENTS({"text", as_text(now)}));
    entity_set(game->world, sheet, "base", now);
    return is_same;
}

static bool set_description(Session *session, Entity *subject, const Buffer *text)
{
    Game *game = session->game;
    if (!level_allows(account_level(session->account), LEVEL_BUILDER))
        return game_refuse(game, "command.level",
                           ARGUMENTS({"verb", "describe"}, {"level", level_name(LEVEL_BUILDER)}));
    if (!design_exists(subject))
        return game_refuse(game, "gone", NULL);
    Buffer label = {0};
    buffer_add_text(&label, "describe ");
    entity_describe(&label, subject);
    Changeset changes = changeset_begin(game, session->character);
    bool went_well = changeset_end(
        &changes, olc_describe(&changes, subject, text->length ? text->data : NULL), label.data);
    buffer_free(&label);
    return went_well;
}

static bool send_action(Session *session, Entity *subject, Value action, const Buffer *text)
{
    Game *game = session->game;
    if (session_is_restricted(session, ACTIVITY_PLAY))
        return false;
    if (!entity_exists(subject))
        return game_refuse(game, "gone", NULL);
    action = value_retain(action);
    table_set(&action, "who", entity_value(session->character));
    table_set(&action, "content", value_text(buffer_text(text)));
    bool went_well = event_raise(game, &(Event){DO_ACTION, .entity = subject, .action = action});
    value_release(action);
    return went_well;
}

/* Much may have changed while they wrote, so everything is checked again. The sheet and the window
 * go first, since a handler may open the next. If the text is refused, they come back. */
static bool save(Windows *windows, Session *session, Entity *sheet)
{
    Game *game = session->game;
    Entity *subject = world_find(game->world, as_entity(entity_get(sheet, "subject")));
    Value action = entity_get(sheet, "action");
    if (!is_true(action) && entity_exists(subject) && !has_seen_description(game, sheet, subject))
        return false;
    Buffer text = {0};
    join_lines(&text, entity_get(sheet, "lines"));
    while (text.length && text.data[text.length - 1] == '\n')
        buffer_truncate(&text, text.length - 1);
    Mark before = task_mark(game);
    forget(session);
    if (windows)
        window_close(windows, session->character, EDITOR_WINDOW);
    bool went_well = is_true(action) ? send_action(session, subject, action, &text)
                                     : set_description(session, subject, &text);
    if (!went_well)
        task_rewind(game, before);
    buffer_free(&text);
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
    Value lines = split_lines(buffer_text(&text));
    bool fits = strlen(action->content) <= MAX_BYTES && as_table(lines)->count <= MAX_LINES;
    entity_set(session->game->world, sheet, "lines", lines);
    buffer_free(&text);
    if (fits ? save(windows, session, sheet) : game_refuse(session->game, "editor.too_long", NULL))
        return;
    tell_refusal(session->game, entity);
    const WindowView *view = view_named(windows, session, EDITOR_WINDOW);
    if (view)
        browser_refuse(view, buffer_text(&session->game->refusal));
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

/* Our order for one of those that Diku's players know; any other line as it is. */
static const char *translate_order(const char *line)
{
    static const char *const orders[][2] = {{"/s", "."},  {"@", "."},   {"/a", ".q"},
                                            {"/c", ".c"}, {"/l", ".p"}, {"/h", ".h"}};
    for (size_t i = 0; i < COUNT(orders); i++)
        if (!strcmp(line, orders[i][0]))
            return orders[i][1];
    return line;
}

static bool obey(Session *session, Entity *sheet, const char *typed)
{
    Game *game = session->game;
    const char *line = translate_order(text_skip(typed));
    Value lines = entity_get(sheet, "lines");
    bool is_order = *line == '.' && (!line[1] || (line[1] != '.' && (!line[2] || line[2] == ' ')));
    if (!is_order)
        return splice(game, sheet, as_table(lines)->count + 1, 0, *line == '|' ? line : typed);
    switch (line[1]) {
    case '\0':
        return save(NULL, session, sheet);
    case 'q':
        tell_session(session, "editor.abandoned", NULL);
        forget(session);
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
    if (session->character && entity_exists(sheet) && is_true(entity_get(sheet, "lines")))
        copy_sheet(game->world, bookmark_of(game->world, session->character, true), sheet);
    task_end(game);
    if (entity_exists(sheet) && is_true(entity_get(sheet, "lines")))
        ask_for_line(game, session, NULL, 0);
}
