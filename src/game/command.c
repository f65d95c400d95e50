/* command.c - from a line to the command that it means.
 *
 * The first word is tried as each of these in turn: a direction of one letter, a command's name or
 * alias, a direction or exit, a command above the caller's level, something for the UnknownCommand
 * logics, a phrase such as "pick up", the prefix of a direction, a route, and the prefix of a
 * command. So adding a command never lets a prefix take a word that a world already answers to. A
 * command that yields comes after UnknownCommand.
 */
#include "command.h"

#include "base/log.h"
#include "base/styled.h"
#include "base/text.h"
#include "game/events/raise.h"
#include "game/match.h"
#include "game/task.h"
#include "game/tell.h"
#include "world/path.h"

#include <ctype.h>
#include <strings.h>

enum { MAX_NAME_WORDS = 8, MAX_SUGGESTIONS = 12 };

Reply command_raise(Game *game, Event event)
{
    return event_raise(game, &event) ? REPLY_HANDLED : REPLY_REFUSED;
}

Reply command_forward(Game *game, const Call *call, char *line)
{
    command_run(game, call->who, line, (Authority){call->level, call->is_typed});
    free(line);
    return REPLY_HANDLED; /* any refusal has been told */
}

/* Whether all of these commands that the caller may use yield, and there is one. */
static bool all_yield(Game *game, const CommandList *commands, const Call *call)
{
    if (!commands->count || !commands->items[commands->count - 1]->yields)
        return false;
    EACH (command, *commands)
        if (command_is_available(game, *command, call->who, call->level, &(Entity *){NULL}))
            return (*command)->yields;
    return false;
}

static Reply refuse_with_usage(Game *game, const CommandList *commands, const Call *call)
{
    Buffer usage = {0};
    bool shows_yielding = all_yield(game, commands, call);
    for (uint32_t i = commands->count; i--;) {
        const Command *command = commands->items[i];
        if ((command->yields && !shows_yielding) ||
            !command_is_available(game, command, call->who, call->level, &(Entity *){NULL}))
            continue;
        if (usage.length)
            messages_format(game->messages, &usage, "list.or", NULL);
        command_usage(&usage, command);
    }
    game_refuse(game, "command.usage", ARGUMENTS({"usage", buffer_text(&usage)}));
    buffer_free(&usage);
    return REPLY_REFUSED;
}

/* Whether the words stand together in the name of something near. */
static bool is_name_of_something(Game *game, Entity *who, const char *words)
{
    const Entity *thing = match_near(game, who, words, NEAR_ANY | NEAR_WHOLE_WORDS);
    Buffer name = {0};
    buffer_add_text(&name, "the ");
    styled_plain(&name, thing ? entity_name(thing) : "");
    bool is_name = thing && (strcasestr(name.data, words) ||
                             (!strncasecmp(words, "the ", 4) && strcasestr(name.data, words + 4)));
    buffer_free(&name);
    return is_name;
}

/* A copy of the call's text. Without the quotes, "the warden hp 5" would set "warden" of "the". */
static char *with_thing_quoted(Game *game, const Call *call)
{
    const char *syntax = call->command->syntax, *text = call->text;
    if (!syntax || !text_starts_with(syntax, "THING ") ||
        !isupper((unsigned char)syntax[strlen("THING ")]))
        return memory_string(text);
    const char *first_end = strchrnul(text, ' '), *end = first_end;
    for (int words = 1; *end && *text != '"' && words < MAX_NAME_WORDS; words++) {
        const char *further = strchrnul(end + 1, ' ');
        char *phrase = memory_printf("%.*s", (int)(further - text), text);
        bool goes_on = is_name_of_something(game, call->who, phrase);
        free(phrase);
        if (!goes_on)
            break;
        end = further;
    }
    return end == first_end ? memory_string(text)
                            : memory_printf("\"%.*s\"%s", (int)(end - text), text, end);
}

static Reply run_one(Game *game, Call call)
{
    const Command *command = call.command;
    if (command->typed_only && !call.is_typed)
        return command_refuse(game, "command.typed_only", NULL);
    char *joined = command_join_names(game, &call);
    char *pieces = joined ? joined : with_thing_quoted(game, &call);
    SyntaxResult fit = command->syntax ? syntax_match(command->syntax, pieces, &call) : SYNTAX_FITS;
    Reply reply = REPLY_NONE;
    if (fit == SYNTAX_BAD_QUANTITY) {
        reply = command_refuse(game, "quantity.bad", ARGUMENTS({"text", call.arguments[0]}));
    } else if (fit == SYNTAX_FITS) {
        if (command->level != LEVEL_PLAYER)
            log_write(LOG_AUDIT, "%s: %s %s", entity_name(game->task.actor), command->name,
                      call.text);
        reply = command->run(game, &call);
    }
    free(pieces);
    return reply;
}

static Reply run_named(Game *game, const char *name, Call call);

/* "pick up the lantern" and "put it down". REPLY_NONE if the line is no such phrase. */
static Reply run_phrase(Game *game, const char *verb, Call call)
{
    static const struct {
        const char *verb, *particle, *meaning;
    } phrases[] = {{"pick", "up", "get"}, {"put", "down", "drop"}, {"put", "on", "wear"}};
    const char *text = call.text, *last = strrchr(text, ' ');
    for (size_t i = 0; i < COUNT(phrases); i++) {
        size_t length = strlen(phrases[i].particle);
        bool leads = !strncasecmp(text, phrases[i].particle, length) && strchr(" ", text[length]);
        bool trails = last && !strcasecmp(last + 1, phrases[i].particle);
        if (strcmp(verb, phrases[i].verb) || (!leads && !trails))
            continue;
        char *rest = leads ? memory_string(text_skip(text + length))
                           : memory_printf("%.*s", (int)(last - text), text);
        call.text = rest;
        Reply reply = run_named(game, phrases[i].meaning, call);
        free(rest);
        return reply;
    }
    return REPLY_NONE;
}

Reply command_offer(Game *game, const char *name, Call call)
{
    const CommandList *commands = command_find(game, name);
    bool was_offered = false, is_taken = false;
    EACH (command, *commands) {
        if (is_taken && (*command)->yields)
            break;
        if ((call.resumed.parts && command - commands->items != call.resumed.place) ||
            !command_is_available(game, *command, call.who, call.level, &call.granter))
            continue;
        was_offered = true;
        is_taken |= !(*command)->yields && ((*command)->is_worlds || !(*command)->unlisted);
        call.command = *command;
        Reply reply = run_one(game, call);
        if (reply != REPLY_NONE)
            return reply;
        if (!call.who->place)
            return REPLY_HANDLED;
    }
    Reply as_phrase = was_offered ? run_phrase(game, name, call) : REPLY_NONE;
    if (as_phrase != REPLY_NONE)
        return as_phrase;
    /* An exit may be called "shop" or "lock". */
    if (was_offered && !*call.text && match_exit(game, call.who, name).portal)
        return REPLY_NONE;
    return was_offered ? refuse_with_usage(game, commands, &call) : REPLY_NONE;
}

static Reply run_named(Game *game, const char *name, Call call)
{
    if (game->command_wrappers.used && !call.resumed.parts) {
        EACH (command, *command_find(game, name)) {
            if (!command_is_available(game, *command, call.who, call.level, &call.granter))
                continue;
            call.command = map_get(&game->command_wrappers, text_hash((*command)->name));
            if (call.command)
                return call.command->run(game, &call);
        }
    }
    return command_offer(game, name, call);
}

static Reply go(Game *game, const char *direction, Call call)
{
    call.text = direction;
    return run_named(game, "go", call);
}

static bool offer_as_unknown(Game *game, Entity *who, const char *line)
{
    Event unknown = {ON_UNKNOWN_COMMAND, .who = who, .content = line};
    return logic_offer_around(game, &unknown) || !who->place;
}

/* A direction alone. With no exit that way, a logic may know what it means. */
static Reply go_or_offer(Game *game, const char *direction, const char *line, Call call)
{
    Entity *around[] = {call.who, call.who->place, entity_region(game->world, call.who)};
    bool is_heard = false;
    for (size_t i = 0; i < COUNT(around); i++)
        is_heard |= around[i] && logic_handles(game, around[i], ON_UNKNOWN_COMMAND, NULL);
    if (is_heard && !match_exit(game, call.who, direction).portal &&
        offer_as_unknown(game, call.who, line))
        return REPLY_HANDLED;
    return go(game, direction, call);
}

/* A copy of its name, or of the alias that the prefix begins. */
static char *name_begun(const Command *command, const char *prefix)
{
    const char *name = command->name;
    for (const char *alias = command->aliases; alias && *alias && !text_starts_with(name, prefix);
         alias = text_skip(strchrnul(alias, ' ')))
        name = text_starts_with(alias, prefix) ? alias : name;
    return memory_printf("%.*s", (int)strcspn(name, " "), name);
}

static Reply refuse_ambiguity(Game *game, const char *verb, const CommandList *candidates)
{
    Buffer names = {0};
    for (uint32_t i = 0; i < candidates->count && i < MAX_SUGGESTIONS; i++) {
        char *name = name_begun(candidates->items[i], verb);
        tell_join(game, &names, name);
        free(name);
    }
    game_refuse(game, candidates->count > 1 ? "command.ambiguous" : "command.in_full",
                ARGUMENTS({"verb", verb}, {"names", buffer_text(&names)}));
    buffer_free(&names);
    return REPLY_REFUSED;
}

/* "north" for "nor", or NULL. */
static const char *direction_begun(const char *prefix)
{
    static const char *const briefs[] = {"n", "e", "s", "w", "u", "d", "ne", "se", "sw", "nw"};
    for (size_t i = 0; i < COUNT(briefs); i++)
        if (text_starts_with(direction_in_full(briefs[i]), prefix))
            return direction_in_full(briefs[i]);
    return NULL;
}

/* Such as "3n2e". */
static bool is_route(const char *word)
{
    size_t length = strlen(word);
    return length && strspn(word, "0123456789nsewud") == length && strpbrk(word, "123456789") &&
           !isdigit((unsigned char)word[length - 1]);
}

static Reply run_by_prefix(Game *game, const char *verb, Call call)
{
    if (!*call.text && direction_begun(verb))
        return go(game, direction_begun(verb), call);
    if (!*call.text && is_route(verb)) {
        call.text = verb;
        return run_named(game, "speedwalk", call);
    }
    CommandList candidates = {0};
    command_complete(game, verb, call.who, call.level, &candidates);
    Reply reply = REPLY_NONE;
    const Command *meant = candidates.count
                               ? command_claimant(&candidates, verb)
                               : command_unlisted_claimant(game, verb, call.who, call.level);
    if (meant && !meant->in_full)
        reply = run_named(game, meant->name, call);
    else if (candidates.count)
        reply = refuse_ambiguity(game, verb, &candidates);
    ARRAY_FREE(candidates);
    return reply;
}

/* Whether the guess is near enough to be a slip of the fingers, and not another word. */
static bool is_slip(const Nearest *nearest)
{
    enum { SHORT_WORD = 3, LONG_WORD = 7 };
    const char *typed = nearest->wanted, *name = nearest->best;
    size_t length = strlen(typed);
    if (!name || nearest->distance > (length >= LONG_WORD ? 2 : 1))
        return false;
    bool is_swap = length == strlen(name) && strspn(typed, name) == length;
    return is_swap || length >= LONG_WORD - 1 ||
           (*typed == *name && (length > SHORT_WORD || length < strlen(name)));
}

static Reply refuse_unknown(Game *game, const char *verb, const Call *call)
{
    Nearest nearest = {verb};
    EACH (command, game->commands)
        if (!(*command)->unlisted && !(*command)->granted && !command_is_off(game, *command) &&
            level_allows(call->level, (*command)->level))
            nearest_offer(&nearest, (*command)->name);
    return command_refuse(game, is_slip(&nearest) ? "command.misspelt" : "command.unknown",
                          ARGUMENTS({"verb", verb}, {"guess", nearest.best ? nearest.best : ""}));
}

/* The word is a command above the caller's level. By itself it may be short for one of their own,
 * as "level" is for "levels". */
static Reply shorten_or_refuse(Game *game, const char *verb, Level needed, Call call)
{
    Reply reply = *call.text ? REPLY_NONE : run_by_prefix(game, verb, call);
    return reply != REPLY_NONE
               ? reply
               : command_refuse(game, "command.level",
                                ARGUMENTS({"verb", verb}, {"level", level_name(needed)}));
}

static Reply interpret(Game *game, const char *verb, const char *line, Call call)
{
    if (!call.resumed.parts &&
        (logic_offer(game, call.who, &(Event){ON_INTERPRET, .who = call.who, .content = line}) ||
         !call.who->place))
        return REPLY_HANDLED;
    if (!verb[1] && !*call.text && direction_in_full(verb) != verb)
        return go_or_offer(game, verb, line, call);
    if (!call.resumed.parts && all_yield(game, command_find(game, verb), &call)) {
        if (!*call.text && match_exit(game, call.who, verb).portal)
            return go(game, verb, call);
        if (offer_as_unknown(game, call.who, line))
            return REPLY_HANDLED;
    }
    Reply reply = run_named(game, verb, call);
    if (reply != REPLY_NONE)
        return reply;
    if (call.resumed.parts)
        return command_refuse(game, "interrupted", NULL);
    if (!*call.text && (direction_rank(direction_in_full(verb)) != DIRECTION_OTHER ||
                        match_exit(game, call.who, verb).portal))
        return go_or_offer(game, verb, line, call);

    EACH (command, *command_find(game, verb))
        if (!level_allows(call.level, (*command)->level) && !command_is_off(game, *command))
            return shorten_or_refuse(game, verb, (*command)->level, call);
    if (offer_as_unknown(game, call.who, line))
        return REPLY_HANDLED;
    reply = run_phrase(game, verb, call);
    if (reply == REPLY_NONE)
        reply = run_by_prefix(game, verb, call);
    return reply != REPLY_NONE ? reply : refuse_unknown(game, verb, &call);
}

/* These need no space after them. */
static bool is_mark(char first)
{
    return first == '\'' || first == '"' || first == ':';
}

size_t command_length(Game *game, Entity *who, Level level, const char *line)
{
    size_t length = strcspn(line, ";"), verb_length = strcspn(line, "; ");
    if (!line[length] || !length || is_mark(*line))
        return strlen(line);
    if (text_skip(line + verb_length) == line + length)
        return length;
    Buffer verb = {0};
    text_fold(&verb, line, verb_length);
    const CommandList *commands = command_find(game, buffer_text(&verb));
    if (!commands->count) {
        CommandList candidates = {0};
        command_complete(game, buffer_text(&verb), who, level, &candidates);
        const Command *meant = command_claimant(&candidates, buffer_text(&verb));
        commands = meant ? command_find(game, meant->name) : commands;
        ARRAY_FREE(candidates);
    }
    bool may_split = commands->count || !strcmp(buffer_text(&verb), "pick");
    EACH (command, *commands)
        may_split = may_split && !command_takes_prose(*command);
    buffer_free(&verb);
    return may_split ? length : strlen(line);
}

bool command_run(Game *game, Entity *who, const char *line, Authority authority)
{
    line = text_skip(line);
    if (!*line || !who->place)
        return false;
    const char *end = is_mark(*line) ? line + 1 : strchrnul(line, ' ');
    Call call = {.who = who,
                 .level = authority.level,
                 .text = text_skip(end),
                 .is_typed = authority.is_typed,
                 .resumed = authority.resumed};
    Buffer verb = {0};
    text_fold(&verb, line, end - line);
    game->task.depth++;
    Reply reply = !task_may_continue(game) ? REPLY_FAILED
                  : verb.length            ? interpret(game, verb.data, line, call)
                                           : refuse_unknown(game, "", &call);
    game->task.depth--;
    buffer_free(&verb);

    if (reply == REPLY_FAILED)
        task_fail(game, NULL);
    else if (reply == REPLY_REFUSED)
        tell_refusal(game, who);
    return reply == REPLY_HANDLED;
}
