/* display.c - a player's choices of what they are shown. */
#include "commands.h"

#include "base/styled.h"
#include "base/text.h"
#include "game/pager.h"

#include <ctype.h>
#include <strings.h>

enum { MAX_PROMPT = 200 };

static Reply explain_prompt(Game *game, const Call *call)
{
    const char *own = as_text(entity_get(call->who->session->account, "prompt"));
    Buffer markup = {0};
    styled_to_markup(&markup, own ? own : "");
    tell(game, call->who, own ? "prompt.own" : "prompt.usual",
         ARGUMENTS({"text", buffer_text(&markup)}));
    buffer_free(&markup);
    EACH (offer, *as_table(game->hooks.offers)) {
        char *name = memory_printf("{%s}", as_text(offer->key));
        tell(game, call->who, "prompt.value",
             ARGUMENTS({"name", name}, {"about", as_text(table_get(offer->value, "about"))}));
        free(name);
    }
    return REPLY_HANDLED;
}

static bool check_prompt(Game *game, const char *pattern)
{
    bool is_known = true;
    for (size_t length; is_known && (length = messages_next_placeholder(&pattern));) {
        char *name = memory_printf("{%.*s}", (int)length, pattern);
        char *key = memory_printf("%c%.*s", tolower(*pattern), (int)length - 1, pattern + 1);
        is_known = is_true(table_get(game->hooks.offers, key)) ||
                   game_refuse(game, "prompt.unknown", ARGUMENTS({"name", name}));
        free(name);
        free(key);
    }
    return is_known;
}

static Reply run_prompt(Game *game, const Call *call)
{
    if (!*call->text)
        return explain_prompt(game, call);
    /* Diku's players type "all" for the usual one. */
    if (!strcasecmp(call->text, "default") || !strcasecmp(call->text, "all")) {
        session_set_preference(call->who->session, "prompt", NIL);
        return confirm(game, call, "prompt.reset", NULL);
    }
    if (strlen(call->text) > MAX_PROMPT)
        return command_refuse(game, "prompt.too_long", NULL);
    /* Markup is safe here, since nobody else is shown it. */
    Buffer pattern = {0};
    styled_from_markup(&pattern, call->text);
    buffer_add_byte(&pattern, ' ');
    bool is_good = check_prompt(game, pattern.data);
    if (is_good)
        session_set_preference(call->who->session, "prompt", value_text(pattern.data));
    buffer_free(&pattern);
    return is_good ? confirm(game, call, "prompt.set", NULL) : REPLY_REFUSED;
}

static Reply run_brief(Game *game, const Call *call)
{
    Session *session = call->who->session;
    const char *choice = call->arguments[0];
    bool is_on = choice ? !strcmp(choice, "on") : !session->is_brief;
    session_set_preference(session, "brief", is_on ? value_boolean(true) : NIL);
    return confirm(game, call, is_on ? "brief.on" : "brief.off", NULL);
}

static Reply run_pager(Game *game, const Call *call)
{
    int64_t lines = 0;
    if (strcasecmp(call->text, "off") != 0 &&
        !(text_integer(call->text, &lines) && lines >= MIN_PAGE_LINES && lines <= MAX_PAGE_LINES))
        return command_refuse(game, "pager.bad", NULL);
    session_set_preference(call->who->session, "page_lines", value_integer(lines));
    return confirm(game, call, lines ? "pager.set" : "pager.off",
                   ARGUMENTS({"lines", DECIMAL(lines)}));
}

const Command display_commands[] = {
    {"prompt", .usage = "prompt [TEXT|default]", .example = "prompt [{hp} left]",
     .typed_only = true, .run = run_prompt},
    {"brief", .syntax = "[on|off]", .typed_only = true, .run = run_brief},
    {"pager", .syntax = "LINES", .usage = "pager LINES|off", .example = "pager 40",
     .typed_only = true, .run = run_pager},
    {0},
};
