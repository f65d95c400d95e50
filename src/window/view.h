/* view.h - what the running parts of this folder share. */
#pragma once
#include "window/widget.h"
#include "window/window.h"

#define DIALOG_WINDOW "dialog"

/* What one session is being shown of one window. It changes only between tasks, or in the task that
 * draws it. Any other task may end it, so hold its number across one, not the pointer. */
typedef struct {
    Windows *windows;
    Session *session;
    uint32_t number; /* the serial and id of its gump */
    char *name, *file;
    EntityId id; /* of the open window */

    Drawing drawing;
    Numbering numbering;
    Gump *shown;  /* as a browser has it; for a text client, only a raw one */
    uint64_t raw; /* the digest of the raw layout that `shown` began as */
    Value texts;  /* of textareas by field, which the browser has sent for its next reply */
    Buffer printed;
    uint64_t offered; /* the digest of the list of numbers that was printed */

    IdList reads; /* in order, each once */
    bool is_stale;
    bool is_lazy; /* nobody would see it change, so it is drawn only when wanted */
    bool is_hidden;
    bool has_before_draw; /* as of its last drawing */
} WindowView;

typedef ARRAY(WindowView *) ViewList;

struct Windows {
    Game *game;
    Script *script;
    Dialogs *dialogs;
    Command command;

    Map views;      /* by number */
    Map by_session; /* a ViewList, by the session's number */
    Map widths;     /* that browsers have room for, likewise */
    uint32_t last_number;
    ARRAY(uint32_t) ended; /* views whose handlers Lua still holds */
    int nesting;           /* of windows that close as they open */
    bool is_preparing;     /* a before_draw is running, and what it opens must not start another */
    uint64_t drawings;

    Map watchers;          /* by an entity's id, a Map of the views that read it, by number */
    uint32_t scanned;      /* of this turn's changes */
    ARRAY(uint32_t) stale; /* to draw at the end of the turn */
    IdList departed;       /* players with windows who have left the world */

    Drawing spare_drawing; /* the rest is scratch */
    Gump *spare_gump;
    GumpBuffer packet;
    IdList reads;
    Map digests;
};

/* Why a window is being drawn, which decides what a text client is told. */
typedef enum { FOR_A_CHANGE, FOR_A_REPLY, FOR_SHOWING } Occasion;

/* open.c: open windows, in the world. One has the attributes name, subject and state, and those of
 * x, y, noclose, nomove and hidden that a script has set. Those that change one run in a task. */

EntityId window_id(const Entity *who, const char *name);
Entity *window_find(const Windows *windows, const Entity *who, const char *name);

/* The names of those that are open, as the keys of a table. Lent. */
Value window_names(const Windows *windows, const Entity *who);

/* Takes over `state`, which if nil leaves that of a window that is already open on this subject.
 * If not, game->refusal says why. */
bool window_open(Windows *windows, Entity *who, const char *name, Entity *subject, Value state);

/* Runs its on_close. False if it was not open. */
bool window_close(Windows *windows, Entity *who, const char *name);

/* The same in a task of its own, which no script can prevent. */
void window_close_now(Windows *windows, Entity *who, const char *name);

/* Has the player's view brought in line with the world once the task has ended well. */
void window_sync(Windows *windows, const Entity *who, const char *name, Occasion occasion);
bool window_is_in_reach(World *world, const Entity *who, const Entity *subject);

/* files.c: the files in windows/. */

void files_check(lua_State *L, const SourceFile *file);

/* Pushes a table with `draw`, and perhaps a window's other fields. False for nil. */
bool files_push(lua_State *L, const char *name);

/* Raises an error, which suggests the nearest name. */
int files_refuse_unknown(lua_State *L, const char *name);

/* Of the table on top. */
Level files_level(lua_State *L);

/* Within a task: the windows that `who` may open by name, as a table of their labels. Owned. */
Value files_menu(Windows *windows, const Entity *who);

/* view.c. All are called between tasks. */

const ViewList *views_of(const Windows *windows, const Session *session);
WindowView *view_named(const Windows *windows, const Session *session, const char *name);
void view_sync(Windows *windows, Session *session, const char *name, Occasion occasion);

/* Draws it and sends the difference, or closes it. Returns whether it is still there. */
bool view_refresh(WindowView *view, Occasion occasion);

/* These two tell nobody. */
WindowView *view_new(Windows *windows, Session *session, const char *name, uint32_t number);
void view_free(WindowView *view);

/* Pushes the handlers of its last drawing, by position plus 1, with its state at 0. */
void view_push_handlers(lua_State *L, const WindowView *view);

static inline bool session_has_screen(const Session *session)
{
    return session->game->host.is_browser(session->connection);
}

static inline bool view_is_raw(const WindowView *view)
{
    return view->drawing.widgets.count && view->drawing.widgets.items->kind == WIDGET_GUMP;
}

/* handover.c */
void views_register_handover(Windows *windows);

/* screen.c: the packets. */

/* Makes the view's gump that of its drawing, and sends a browser the difference. */
bool screen_show(WindowView *view, const Entity *window, GumpError *error);
void screen_close(WindowView *view);

/* Whether its player may. */
bool view_can_close(const WindowView *view);

/* Applies an update that a script wrote, and sends it to a browser. */
bool screen_update(WindowView *view, GumpUpdate *update, GumpError *error);

/* browser.c: the messages beside the packets. */

void browser_take(void *windows, Session *session, const char *package, const char *json);
void browser_forget(void *windows, Session *session);

/* 0 if it has not said. */
int browser_width(const Windows *windows, const Session *session);
void browser_set_width(Windows *windows, const Session *session, int width);

/* Shows in the window why a click did nothing. */
void browser_refuse(const WindowView *view, const char *styled);

/* Says that a handler has used the text, so that the browser can drop its draft. */
void browser_taken(const WindowView *view, const Widget *textarea);

/* watch.c: which views read what. */

/* Replaces what the view has read. Reorders `reads`. */
void watch_reads(WindowView *view, IdList *reads);
void watch_touch(Windows *windows, EntityId id);

/* Marks the views that the turn's changes so far have made stale. Between tasks. */
void watch_scan(Windows *windows);

/* printer.c: the text form. Within a task. */
void printer_show(WindowView *view, Occasion occasion);

/* reply.c and typed.c: what a player does with a window. */

/* Stores the inputs' values and runs the control's handler, as one task. Takes over `value`, the
 * control's own if it is an input. The others have theirs from `response`, unless that is NULL. */
void reply_use(WindowView *view, Widget *control, Value value, const GumpResponse *response);
void reply_use_raw(WindowView *view, const GumpResponse *response);

/* Draws the view if this turn has changed what it read. False if that closed it. */
bool reply_catch_up(WindowView *view);

/* An entry's value, which the caller owns: one line, with no spans. */
Value reply_clean_text(const char *typed);
void reply_to_packet(void *windows, Session *session, const uint8_t *bytes, size_t size);
bool typed_input(void *windows, Session *session, const char *line);

/* What a printed number stands for, if not a control's meaning or a raw button's id. */
#define CLOSE_CHOICE "close"

/* api.c, conversation.c, command.c */
extern const Library window_library, conversation_library;
DialogDisplay conversation_display(Windows *windows);
bool conversation_notify(void *context, Session *session, const char *styled);
Command window_command(Windows *windows);
void command_send_menu(Windows *windows, Session *session);
