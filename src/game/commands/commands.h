/* commands.h - the base commands, by subject. Each array ends in an entry with no name. */
#pragma once
#include "game/game.h"
#include "game/match.h"
#include "game/tell.h"

extern const Command looking_commands[], item_commands[], speech_commands[], help_commands[],
    builder_commands[], upkeep_commands[], display_commands[];

Reply run_inspect(Game *game, const Call *call);
Reply run_trace(Game *game, const Call *call);
Reply run_destroyall(Game *game, const Call *call);

/* As match_anywhere, and also a template's key, or "item:", "character:", "room:", "portal:" or
 * "region:" before a key. */
Entity *match_subject(Game *game, Entity *who, const char *words);

/* Reads a value as YAML. Refuses if it is not one. */
bool parse_value(Game *game, const char *text, Value *value);

/* Tells the caller a message, and gives the reply of a command that went well. */
static inline Reply confirm(Game *game, const Call *call, const char *key,
                            const Argument *arguments)
{
    tell(game, call->who, key, arguments);
    return REPLY_HANDLED;
}

/* Raises the event, and confirms it with a message. */
static inline Reply raise_and_confirm(Game *game, const Call *call, Event event, const char *key,
                                      const Argument *arguments)
{
    return event_raise(game, &event) ? confirm(game, call, key, arguments) : REPLY_REFUSED;
}
