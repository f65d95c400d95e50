/* command_target.c - what follows from a command's targets: the thing that an argument names, where
 * two names meet, whether a line may hold more commands, and the verbs that apply to a thing. */
#include "base/text.h"
#include "game/command.h"
#include "game/match.h"
#include "game/naming.h"

#include <ctype.h>
#include <strings.h>

/* One word of a syntax, without its brackets. */
typedef struct {
    const char *rest, *text;
    int length;
    int arguments; /* so far, with this one */
    bool is_optional, is_name, is_argument;
} Slot;

static bool next_slot(Slot *slot)
{
    if (!slot->rest)
        return false;
    const char *start = text_skip(slot->rest);
    bool was_open = slot->is_optional && slot->rest[-1] != ']';
    slot->rest = strchrnul(start, ' ');
    slot->is_optional = was_open || *start == '[';
    slot->text = start + (*start == '[');
    slot->length = (int)strcspn(slot->text, "] ");
    slot->is_name = isupper((unsigned char)*slot->text) && (slot->length > 1 || *slot->text != 'N');
    slot->is_argument = slot->is_name || memchr(slot->text, '|', slot->length);
    slot->arguments += slot->is_argument;
    return *start;
}

int command_argument(const Command *command, const char *name)
{
    for (Slot slot = {command->syntax}; next_slot(&slot);)
        if (slot.is_name && !strncmp(slot.text, name, slot.length) && !name[slot.length])
            return slot.arguments <= MAX_COMMAND_ARGUMENTS ? slot.arguments - 1 : -1;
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

static bool has_word(const char *text, const Slot *word)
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
    Slot slot = {call->command->syntax}, link = {0};
    while (next_slot(&slot) && slot.arguments < 2)
        link = slot;
    if (!link.is_optional || link.is_argument || link.arguments != 1 || has_word(text, &link))
        return NULL;
    const char *split = match_last_name(game, call->who, text, call->command->targets[1].places);
    return split ? memory_printf("%.*s %.*s%s", (int)(split - text), text, link.length, link.text,
                                 split)
                 : NULL;
}

bool command_takes_prose(const Command *command)
{
    for (Slot slot = {command->syntax}; next_slot(&slot);)
        if (slot.is_name && (slot.arguments > MAX_COMMAND_ARGUMENTS ||
                             !command->targets[slot.arguments - 1].places))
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
    for (Slot slot = {command->syntax}; next_slot(&slot);) {
        bool is_between = !slot.is_argument && slot.arguments && *slot.rest;
        if (slot.is_name && slot.arguments == argument + 1) {
            verb.label = memory_string(line.data);
            buffer_printf(&line, " %s", naming_reference((char[REFERENCE_SIZE]){0}, thing));
        } else if (!slot.is_optional ||
                   (is_between && (slot.arguments <= argument || slot.rest[-1] == ']'))) {
            buffer_printf(&line, " %.*s", slot.length, slot.text);
            verb.is_whole = verb.is_whole && !slot.is_argument;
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
