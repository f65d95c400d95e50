/* speech.c - talking. */
#include "commands.h"

#include <strings.h>

static Reply run_say(Game *game, const Call *call)
{
    return command_raise(game, (Event){ATTEMPT_SAY, .who = call->who, .content = call->text});
}

/* For a line that begins with a quotation mark, and may end with one. */
static Reply run_quote(Game *game, const Call *call)
{
    const char *quote = strchr(call->text, '"');
    int length = (int)strlen(call->text) - (quote && !quote[1]);
    return command_forward(game, call, memory_printf("say %.*s", length, call->text));
}

static Reply run_emote(Game *game, const Call *call)
{
    return command_raise(game, (Event){ATTEMPT_EMOTE, .who = call->who, .content = call->text});
}

static Reply run_chat(Game *game, const Call *call)
{
    const Session *session = call->who->session;
    bool is_off = !strcasecmp(call->text, "off");
    if (session && (is_off || !strcasecmp(call->text, "on"))) {
        session_set_preference(call->who->session, "chat_off", is_off ? value_boolean(true) : NIL);
        return confirm(game, call, is_off ? "chat.off" : "chat.on", NULL);
    }
    if (session && !session->hears_chat)
        return command_refuse(game, "chat.off", NULL);
    return command_raise(game, (Event){CHAT, .who = call->who, .content = call->text});
}

static Reply run_tell(Game *game, const Call *call)
{
    const char *name = call->arguments[0];
    char *bare = memory_printf("%.*s", (int)strcspn(name, ",:"), name); /* "tell Pia, hi" */
    Entity *receiver = match_player(game, bare);
    free(bare);
    if (!receiver || !receiver->session)
        return command_refuse(game, "not_online", ARGUMENTS({"name", name}));
    return command_raise(game, (Event){ATTEMPT_TELL, .who = call->who, .receiver = receiver,
                                       .content = call->arguments[1]});
}

static Reply run_quiet(Game *game, const Call *call)
{
    const char *choice = call->arguments[0];
    bool speaks = choice ? !strcmp(choice, "off") : call->who->session->speaks_by_default;
    session_set_preference(call->who->session, "speaks_by_default",
                           speaks ? value_boolean(true) : NIL);
    return confirm(game, call, speaks ? "quiet.off" : "quiet.on", NULL);
}

const Command speech_commands[] = {
    {"say", "'", "TEXT", .example = "say hello", .run = run_say, .short_forms = "sa"},
    {"\"", .syntax = "TEXT", .usage = "\"TEXT", .unlisted = true, .run = run_quote,
     .help_key = "help.say"},
    {"emote", ":", "TEXT", .example = "emote waves.", .run = run_emote, .short_forms = "em"},
    {"chat", .syntax = "TEXT", .usage = "chat TEXT|on|off", .example = "chat Anyone about?",
     .run = run_chat},
    {"tell", .syntax = "NAME TEXT", .example = "tell Bob meet me at the inn", .run = run_tell,
     .short_forms = "t"},
    {"quiet", .syntax = "[on|off]", .typed_only = true, .run = run_quiet},
    {0},
};
