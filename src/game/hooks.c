#include "hooks.h"

#include "game/task.h"

bool hook_run(Game *game, const char *name, const Value *arguments, size_t count)
{
    return game->hooks.call(game->hooks.context, name, arguments, count, NULL);
}

Value hook_ask(Game *game, const char *name, const Value *arguments, size_t count)
{
    bool is_own_task = !game->task.is_running;
    if (is_own_task)
        task_begin(game, NULL);
    Mark mark = task_mark(game);
    Value answer = NIL;
    game->hooks.call(game->hooks.context, name, arguments, count, &answer);
    task_rewind(game, mark);
    if (is_own_task)
        task_end(game);
    return answer;
}

void hooks_free(Hooks *hooks)
{
    value_release(hooks->names);
    value_release(hooks->offers);
    value_release(hooks->offered_attributes);
}
