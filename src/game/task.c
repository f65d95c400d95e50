/* task.c - tasks, and the outbox.
 *
 * The outbox is three arrays that only grow during a task: letters, their bytes and their readers.
 * Each letter notes where its stretch of the other two begins, so dropping the last letters also
 * tells how far to cut those back. Letters are delivered in order, once the task has stopped
 * running. The host then holds the output until the turn is on the disk.
 */
#include "task.h"

#include "game/pace.h"
#include "game/trace.h"

#include <assert.h>

/* More than this is given back after the task that needed it. */
enum { KEPT_OUTBOX_BYTES = 1 << 18 };

void task_begin(Game *game, Entity *actor)
{
    assert(!game->task.is_running && !game->outbox.letters.count);
    game->task = (Task){.number = game->task.number + 1,
                        .is_running = true,
                        .actor = actor,
                        .sender = actor ? actor->session : NULL,
                        .start = task_mark(game)};
}

void task_attribute(Game *game, const Entity *who)
{
    if (who && !game->task.sender)
        game->task.sender = who->session;
}

void task_waive(Game *game, Mark since)
{
    for (uint32_t i = since.letters; i < game->outbox.letters.count; i++)
        game->outbox.letters.items[i].is_waived = true;
}

Mark task_mark(const Game *game)
{
    return (Mark){world_savepoint(game->world), game->outbox.letters.count};
}

void task_rewind(Game *game, Mark mark)
{
    Outbox *outbox = &game->outbox;
    world_rollback(game->world, mark.changes);
    if (mark.letters < outbox->letters.count) {
        const Letter *first = &outbox->letters.items[mark.letters];
        outbox->readers.count = first->first_reader;
        buffer_truncate(&outbox->bytes, first->offset);
        outbox->letters.count = mark.letters;
    }
}

static void refuse_as_failed(Game *game)
{
    buffer_truncate(&game->refusal, 0);
    messages_format(game->messages, &game->refusal, "failure", NULL);
}

void task_fail(Game *game, const char *format, ...)
{
    if (format && !game->task.has_failed) {
        Buffer cause = {0};
        va_list arguments;
        va_start(arguments, format);
        buffer_vprintf(&cause, format, arguments);
        va_end(arguments);
        if (game->task.self) {
            buffer_add_text(&cause, ", in a logic of ");
            entity_describe(&cause, game->task.self);
        }
        game_report(game, "%s", cause.data);
        buffer_free(&cause);
    }
    game->task.has_failed = true;
    refuse_as_failed(game);
}

bool task_may_continue(Game *game)
{
    const Task *task = &game->task;
    if (task->depth > TASK_MAX_DEPTH)
        task_fail(game, "stopped events and logics nested more than %d deep", TASK_MAX_DEPTH);
    else if (game->logics_are_muted)
        return !task->has_failed;
    else if (task->events > TASK_MAX_EVENTS)
        task_fail(game, "stopped a task that raised more than %d events", TASK_MAX_EVENTS);
    else if (world_savepoint(game->world) - task->start.changes > TASK_MAX_CHANGES)
        task_fail(game, "stopped a task that made more than %d changes", TASK_MAX_CHANGES);
    else if (game->outbox.bytes.length + game->outbox.readers.count > TASK_MAX_OUTPUT)
        task_fail(game, "stopped a task with more than %d bytes of output", TASK_MAX_OUTPUT);
    return !task->has_failed;
}

void outbox_free(Outbox *outbox)
{
    ARRAY_FREE(outbox->letters);
    ARRAY_FREE(outbox->readers);
    ARRAY_FREE(outbox->connections);
    buffer_free(&outbox->bytes);
}

/* Adds to what the reader has from this delivery, and returns the sum. */
static size_t tally(Session *reader, uint64_t delivery, size_t bytes)
{
    reader->delivered = bytes + (reader->delivery == delivery ? reader->delivered : 0);
    reader->delivery = delivery;
    return reader->delivered;
}

/* The most bytes that the outbox has for any one reader but the sender. */
static size_t heaviest_share(Game *game, const Session *sender)
{
    const Outbox *outbox = &game->outbox;
    uint64_t delivery = ++game->deliveries;
    size_t most = 0;
    EACH (letter, outbox->letters) {
        uint32_t count = letter->is_waived ? 0 : letter->effect ? 1 : letter->reader_count;
        for (uint32_t i = 0; i < count; i++) {
            Session *reader =
                letter->effect ? letter->session : outbox->readers.items[letter->first_reader + i];
            size_t share = reader && reader != sender ? tally(reader, delivery, letter->size) : 0;
            most = share > most ? share : most;
        }
    }
    return most;
}

static void remember(Session *const *hearers, size_t count, Value speech)
{
    for (size_t i = 0; i < count; i++)
        __builtin_prefetch(hearers[i]->heard[hearers[i]->next_heard]);
    for (size_t i = 0; i < count; i++) {
        Session *hearer = hearers[i];
        Text **oldest = &hearer->heard[hearer->next_heard];
        if (*oldest)
            value_release((Value){.type = VALUE_TEXT, .text = *oldest});
        *oldest = value_retain(speech).text;
        hearer->next_heard = (hearer->next_heard + 1) % REMEMBERED_LINES;
    }
}

static void deliver_letter(Game *game, Outbox *outbox, const Letter *letter)
{
    const char *bytes = outbox->bytes.data + letter->offset;
    if (letter->effect) {
        letter->effect(game, letter->session, bytes, letter->size);
        return;
    }
    Voice voice;
    Value speech = NIL;
    if (letter->has_voice) {
        voice.channel = bytes + letter->size + 1;
        voice.talker = voice.channel + strlen(voice.channel) + 1;
        voice.unmasked = voice.talker + strlen(voice.talker) + 1;
        speech =
            *voice.unmasked ? value_text(voice.unmasked) : value_text_sized(bytes, letter->size);
    }
    outbox->connections.count = 0;
    for (uint32_t i = 0; i < letter->reader_count; i++) {
        Session *reader = outbox->readers.items[letter->first_reader + i];
        ARRAY_PUSH(outbox->connections) = reader->connection;
        __builtin_prefetch(reader->connection);
        if (letter->has_voice)
            __builtin_prefetch(&reader->heard[reader->next_heard]);
    }
    game->host.tell(game->host.context, outbox->connections.items, letter->reader_count, bytes,
                    letter->has_voice ? &voice : NULL);
    if (letter->has_voice)
        remember(outbox->readers.items + letter->first_reader, letter->reader_count, speech);
    value_release(speech);
}

static void deliver(Game *game)
{
    /* An effect may begin a task, which needs an outbox of its own. */
    Outbox outbox = game->outbox;
    game->outbox = (Outbox){0};
    EACH (letter, outbox.letters)
        deliver_letter(game, &outbox, letter);
    outbox_free(&game->outbox);

    if (outbox.bytes.capacity > KEPT_OUTBOX_BYTES)
        outbox_free(&outbox);
    outbox.letters.count = outbox.readers.count = 0;
    buffer_truncate(&outbox.bytes, 0);
    game->outbox = outbox;
}

static bool conclude(Game *game, bool apologise)
{
    Task *task = &game->task;
    assert(task->is_running);
    bool went_well = task_may_continue(game);
    if (!went_well) {
        task_rewind(game, task->start);
        refuse_as_failed(game);
        if (apologise && task->actor && task->actor->session && game->refusal.length)
            task_send(game, &task->actor->session, 1, game->refusal.data, NULL);
    }
    task->is_running = false;
    Session *sender = task->sender;
    size_t owed = sender && game->settings->commands_per_second ? heaviest_share(game, sender) : 0;
    deliver(game);
    if (owed)
        pace_charge(sender, owed);
    return went_well;
}

bool task_end(Game *game)
{
    bool went_well = conclude(game, true);
    if (game->traces.count)
        trace_deliver(game);
    return went_well;
}

void task_insist(Game *game, Entity *actor, void (*body)(Game *game, void *context), void *context)
{
    task_begin(game, actor);
    body(game, context);
    if (conclude(game, false))
        return;
    task_begin(game, actor);
    game->logics_are_muted = true;
    body(game, context);
    game->logics_are_muted = false;
    game->task.events = 0;
    game->task.start = task_mark(game); /* what is left is the server's own work, however large */
    task_end(game);
}

static Letter *post(Game *game, const void *bytes, size_t size)
{
    Outbox *outbox = &game->outbox;
    Letter *letter = &ARRAY_PUSH(outbox->letters);
    *letter = (Letter){
        .offset = outbox->bytes.length, .size = size, .first_reader = outbox->readers.count};
    buffer_add(&outbox->bytes, bytes, size);
    buffer_add_byte(&outbox->bytes, '\0');
    return letter;
}

void task_defer(Game *game, Effect *effect, Session *session, const void *bytes, size_t size)
{
    Letter *letter = post(game, bytes, size);
    letter->effect = effect;
    letter->session = session;
    if (!game->task.is_running)
        deliver(game);
}

void task_send(Game *game, Session *const *sessions, size_t count, const char *styled,
               const Voice *voice)
{
    Outbox *outbox = &game->outbox;
    Letter *letter = post(game, styled, strlen(styled));
    letter->reader_count = count;
    if ((letter->has_voice = voice)) {
        buffer_add(&outbox->bytes, voice->channel, strlen(voice->channel) + 1);
        buffer_add(&outbox->bytes, voice->talker, strlen(voice->talker) + 1);
        buffer_add_text(&outbox->bytes, voice->unmasked ? voice->unmasked : "");
        buffer_add_byte(&outbox->bytes, '\0');
    }
    for (size_t i = 0; i < count; i++) {
        ARRAY_PUSH(outbox->readers) = sessions[i];
        __builtin_prefetch(&sessions[i]->connection); /* for the end of the task */
    }
    if (!game->task.is_running)
        deliver(game);
}
