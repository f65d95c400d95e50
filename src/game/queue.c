/* queue.c - lines that wait to run before a player's next: the rest of a long command, and what
 * scripts have queued. session_run_queued runs them.
 *
 * A session with lines in its queue is in exactly one of game->queued and game->paced, and its
 * input is paused. Lines join the queue through the outbox, so a task that fails adds none.
 */
#include "game/command.h"
#include "game/session.h"
#include "game/task.h"

/* A player's input waits for these, so they must come to an end. */
enum { MAX_PARTS = 10000, MAX_WAITING_LINES = 1000 };

/* A job that is under way goes first, then those that wait, then queued lines, and last the rest
 * of what was typed. */
static uint32_t place_for(const Session *session, Resumption resumed)
{
    uint32_t end = session->queue.count;
    if (end && queued_is_typed(&session->queue.items[end - 1]))
        end--;
    uint32_t place = 0;
    while (resumed.parts == 1 && place < session->queue.count &&
           session->queue.items[place].authority.resumed.parts)
        place++;
    return resumed.parts ? place : end;
}

static void enqueue(Game *game, Session *session, const char *bytes, size_t size)
{
    (void)size;
    Authority authority;
    memcpy(&authority, bytes, sizeof authority);
    if (session->is_closing)
        return;
    value_retain(authority.resumed.progress);
    uint32_t place = place_for(session, authority.resumed);
    ARRAY_INSERT(session->queue, place) =
        (QueuedLine){memory_string(bytes + sizeof authority), authority};
    if (session->is_running_queue)
        return;
    session->is_running_queue = true;
    ARRAY_PUSH(game->queued) = session->number;
    session_update_pause(session);
}

static bool can_wait(const Game *game, const Entity *who)
{
    return who->session && who == game->task.actor;
}

static void put_off(Game *game, Entity *who, const char *verb, const char *text,
                    Authority authority)
{
    Buffer note = {0};
    buffer_add(&note, &authority, sizeof authority);
    buffer_printf(&note, "%s%s%s", verb, *verb ? " " : "", text);
    task_defer(game, enqueue, who->session, note.data, note.length);
    buffer_free(&note);
}

/* The outbox holds only bytes. The log keeps a value until the turn ends, and lets go of it at the
 * same rollback that would take the letter back. */
static void give_to_log(World *world, Value value)
{
    Entity *scratch = world_obtain(world, id_from_key(KIND_SCRATCH, "progress"));
    Value key = world_name(world, "progress");
    world_write(world, scratch, key, value);
    world_write(world, scratch, key, NIL);
}

bool command_resume(Game *game, const Call *call, Value progress)
{
    const char *name = call->command->name;
    const CommandList *namesakes = command_find(game, name);
    Resumption next = {progress, call->resumed.parts + 1};
    while (next.place < namesakes->count && namesakes->items[next.place] != call->command)
        next.place++;
    /* A wrapper has no place, so a later part could not find it. */
    if (!can_wait(game, call->who) || next.place == namesakes->count) {
        value_release(progress);
        return false;
    }
    give_to_log(game->world, progress);
    if (call->resumed.parts >= MAX_PARTS || call->who->session->queue.count >= MAX_WAITING_LINES) {
        task_fail(game, "stopped the command \"%s\", which resumes without end", name);
        return true;
    }
    put_off(game, call->who, name, call->text, (Authority){call->level, call->is_typed, next});
    return true;
}

void command_queue_typed(Game *game, Entity *who, const char *line, Level level)
{
    put_off(game, who, "", line, (Authority){level, .is_typed = true});
}

bool command_queue(Game *game, Entity *who, const char *line)
{
    if (!can_wait(game, who) || (who->session->is_running_queue && !who->session->is_running_typed))
        return false;
    put_off(game, who, "", line, (Authority){LEVEL_PLAYER});
    return true;
}
