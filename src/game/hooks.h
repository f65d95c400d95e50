/* hooks.h - the world's answers to questions that belong to no entity, such as how to greet a new
 * connection. Scripts register them as they load. The script layer fills in game->hooks. */
#pragma once
#include "game/state.h"

#define HOOK_GREETING "greeting"
#define HOOK_PROMPT "prompt"
#define HOOK_ASK_NEWCOMER "ask_newcomer"
#define HOOK_SHAPE_NEWCOMER "shape_newcomer"
#define HOOK_ERASE_ACCOUNT "erase_account"
#define HOOK_VARIETY "variety" /* no function, but the name of an attribute */

static inline bool hook_exists(const Game *game, const char *name)
{
    return is_true(table_get(game->hooks.names, name));
}

/* Within a task. False if it failed or refused, and then it has changed nothing. */
bool hook_run(Game *game, const char *name, const Value *arguments, size_t count);

/* Within a task or between them. The caller owns the answer, which is nil after a failure.
 * Whatever the hook changes or sends is undone. */
Value hook_ask(Game *game, const char *name, const Value *arguments, size_t count);

void hooks_free(Hooks *hooks);
