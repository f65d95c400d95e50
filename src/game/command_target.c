/* command_target.c - what follows from a command's targets: the thing that an argument names, where
 * two names meet, whether a line may hold more commands, and the verbs that apply to a thing. */
#include "base/text.h"
#include "game/command.h"
#include "game/match.h"
#include "game/naming.h"
#include "game/syntax.h"

#include <strings.h>

static Syntax syntax_of(const Command *command)
{
    Syntax syntax = {0};
    if (command->syntax)
        syntax_parse(command->syntax, &syntax);
    return syntax;
}

static bool may_be_left_out(const Part *part)
{
    return part->is_optional || part->group;
}

int command_argument(const Command *command, const char *name)
{
    Syntax syntax = syntax_of(command);
    for (const Part *part = syntax.parts; part->kind != PART_END; part++)
        if (part->kind == PART_ARGUMENT && !strncmp(part->text, name, part->length) &&
            !name[part->length])
            return part->argument < MAX_COMMAND_ARGUMENTS ? part->argument : -1;
    return -1;
}

Entity *command_choose(Game *game, const Call *call, int argument, const EntityList *among,
                       const char *none)
{
    const Target *target = &call->command->targets[argument];
    const char *words = call->arguments[argument] ? call->arguments[argument] : "";
    Meaning meaning =
        match_choose(game, call->who, words, target->places, among, (Wish){target, call});
    if (!none)
        none = target->places == NEAR_CHARACTERS ? "nobody_here"
               : target->places == NEAR_CARRIED  ? "item.not_carried"
                                                 : "item.not_here";
    if (!meaning.thing && !meaning.is_tied)
        game_refuse(game, none, ARGUMENTS({"words", words}));
    return meaning.thing;
}

static bool has_word(const char *text, const Part *word)
{
    for (; (text = strchr(text, ' ')); text++)
        if (!strncasecmp(text + 1, word->text, word->length) && text[1 + word->length] == ' ')
            return true;
    return false;
}

char *command_join_names(Game *game, const Call *call)
{
    const char *text = call->text, *first = strchr(text, ' '), *last = strrchr(text, ' ');
    if (first == last || !call->command->targets[1].places)
        return NULL;
    Syntax syntax = syntax_of(call->command);
    const Part *link = syntax.parts;
    while (link->kind != PART_END && link[1].argument != 1)
        link++;
    if (link->kind != PART_WORD || !may_be_left_out(link) || has_word(text, link))
        return NULL;
    const char *split = match_last_name(game, call->who, text, call->command->targets[1].places);
    return split ? memory_printf("%.*s %.*s%s", (int)(split - text), text, (int)link->length,
                                 link->text, split)
                 : NULL;
}

bool command_takes_prose(const Command *command)
{
    Syntax syntax = syntax_of(command);
    for (const Part *part = syntax.parts; part->kind != PART_END; part++)
        if (part->kind == PART_ARGUMENT &&
            (part->argument >= MAX_COMMAND_ARGUMENTS || !command->targets[part->argument].places))
            return true;
    return !command->syntax;
}

static unsigned place_of(Game *game, const Entity *who, const Entity *thing)
{
    if (entity_kind(thing) == KIND_CHARACTER)
        return thing->place == who->place ? NEAR_CHARACTERS : 0;
    if (entity_kind(thing) == KIND_ITEM)
        return thing->place == who ? NEAR_CARRIED : thing->place == who->place ? NEAR_ITEMS : 0;
    EACH (exit, *room_exits(game->world, who->place))
        if (exit->portal == thing)
            return NEAR_EXITS;
    return 0;
}

static Verb make_verb(const Command *command, int argument, const Entity *thing)
{
    Verb verb = {command, .is_whole = true};
    Buffer line = {0};
    buffer_add_text(&line, command->name);
    Syntax syntax = syntax_of(command);
    int arguments = 0; /* so far */
    for (const Part *part = syntax.parts; part->kind != PART_END; part++) {
        arguments += part->argument >= 0;
        bool is_between = part->kind == PART_WORD && arguments && part[1].kind != PART_END;
        bool closes = part->is_optional || part->group != part[1].group;
        if (part->kind == PART_ARGUMENT && part->argument == argument) {
            verb.label = memory_string(line.data);
            buffer_printf(&line, " %s", naming_reference((char[REFERENCE_SIZE]){0}, thing));
        } else if (!may_be_left_out(part) || (is_between && (arguments <= argument || closes))) {
            buffer_printf(&line, " %.*s", (int)part->length, part->text);
            verb.is_whole = verb.is_whole && part->argument < 0;
        }
    }
    verb.line = line.data;
    return verb;
}

static void verb_free(Verb *verb)
{
    free(verb->label);
    free(verb->line);
}

static void add_verb(VerbList *verbs, Verb verb)
{
    EACH (earlier, *verbs) {
        if (!strcmp(earlier->line, verb.line)) {
            verb_free(&verb);
            return;
        }
    }
    ARRAY_PUSH(*verbs) = verb;
}

VerbList command_verbs(Game *game, Entity *who, Level level, Entity *thing)
{
    VerbList verbs = {0};
    unsigned place = who->place && entity_exists(thing) ? place_of(game, who, thing) : 0;
    if (!place || !can_see(game, who, thing))
        return verbs;
    EACH (each, game->commands) {
        const Command *command = *each;
        for (int i = 0; i < MAX_COMMAND_ARGUMENTS && !command->unlisted; i++) {
            const Target *target = &command->targets[i];
            if (target->places & place &&
                command_is_available(game, command, who, level, &(Entity *){NULL}) &&
                target_applies(game, (Wish){target}, who, thing))
                add_verb(&verbs, make_verb(command, i, thing));
        }
    }
    return verbs;
}

void command_verbs_free(VerbList *verbs)
{
    EACH (verb, *verbs)
        verb_free(verb);
    ARRAY_FREE(*verbs);
}
