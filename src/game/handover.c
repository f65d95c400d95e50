#include "handover.h"

#include "game/pager.h"
#include "game/session.h"
#include "world/census.h"

#define EXTENSION "handover"

typedef struct {
    ARRAY(HandoverPart) parts;
    UpgradeRequest *request;
    Value arrived;       /* from handover_begin to handover_finish */
    Value question_keys; /* a set, which sessions point into */
} Handover;

static Handover *handover_of(const Game *game)
{
    return game_extension(game, EXTENSION);
}

static void free_handover(void *context)
{
    Handover *handover = context;
    ARRAY_FREE(handover->parts);
    value_release(handover->arrived);
    value_release(handover->question_keys);
    free(handover);
}

void handover_start(Game *game)
{
    game_extend(game, (Extension){NEW(Handover), EXTENSION, .free = free_handover});
    handover_register(game, (HandoverPart){"pager", .questions = pager_questions});
}

void handover_register(Game *game, HandoverPart part)
{
    ARRAY_PUSH(handover_of(game)->parts) = part;
}

void handover_on_request(Game *game, UpgradeRequest *request)
{
    handover_of(game)->request = request;
}

UpgradeRequest *handover_request(const Game *game)
{
    return handover_of(game)->request;
}

bool handover_is_arriving(const Game *game)
{
    return handover_of(game)->arrived.type != VALUE_NIL;
}

bool handover_is_busy(const Game *game)
{
    EACH (part, handover_of(game)->parts)
        if (part->is_busy && part->is_busy(part->context))
            return true;
    return false;
}

/* A list of the stretches between NULs. */
Value handover_pack_bytes(const void *bytes, size_t size)
{
    Value list = NIL;
    for (size_t at = 0, length; size && at <= size; at += length + 1) {
        length = strnlen((const char *)bytes + at, size - at);
        table_push(&list, value_text_sized((const char *)bytes + at, length));
    }
    return list;
}

void handover_unpack_bytes(Value packed, Buffer *bytes)
{
    EACH (stretch, *as_table(packed)) {
        if (stretch->key.integer > 1)
            buffer_add_byte(bytes, '\0');
        if (as_text(stretch->value))
            buffer_add_text(bytes, as_text(stretch->value));
    }
}

static const Question *find_question(const Game *game, const char *name, Answer *answer)
{
    EACH (part, handover_of(game)->parts)
        for (const Question *each = part->questions; each && each->name; each++)
            if (each->answer == answer || (name && !strcmp(each->name, name)))
                return each;
    return NULL;
}

static Value write_parts(Game *game, Session *session)
{
    Value parts = NIL;
    EACH (part, handover_of(game)->parts)
        if (part->write)
            table_set(&parts, part->name, part->write(part->context, session));
    return parts;
}

static void read_parts(Game *game, Session *session, Value parts)
{
    EACH (part, handover_of(game)->parts)
        if (part->read)
            part->read(part->context, session, table_get(parts, part->name));
}

static Value write_queue(const Session *session)
{
    Value list = NIL;
    EACH (queued, session->queue) {
        Authority authority = queued->authority;
        Value entry = NIL;
        table_set(&entry, "line", value_text(queued->line));
        table_set(&entry, "level", value_integer(authority.level));
        table_set(&entry, "is_typed", value_boolean(authority.is_typed));
        table_set(&entry, "progress", value_retain(authority.resumed.progress));
        table_set(&entry, "parts", value_integer(authority.resumed.parts));
        table_set(&entry, "place", value_integer(authority.resumed.place));
        table_push(&list, entry);
    }
    return list;
}

static void read_queue(Session *session, Value list)
{
    EACH (pair, *as_table(list)) {
        Value entry = pair->value;
        if (!as_text(table_get(entry, "line")))
            continue;
        Resumption resumed = {value_retain(table_get(entry, "progress")),
                              as_integer(table_get(entry, "parts")),
                              as_integer(table_get(entry, "place"))};
        ARRAY_PUSH(session->queue) = (QueuedLine){memory_string(as_text(table_get(entry, "line"))),
                                                  {as_integer(table_get(entry, "level")),
                                                   is_true(table_get(entry, "is_typed")), resumed}};
    }
    if (!session->queue.count)
        return;
    session->is_running_queue = true;
    ARRAY_PUSH(session->game->queued) = session->number;
    session_update_pause(session);
}

/* What `it` and `report` go by. */
static void write_memories(const Session *session, Value *record)
{
    Value named = NIL;
    for (size_t i = 0; i < COUNT(session->named); i++) {
        for (size_t j = 0; j < COUNT(session->named[i].things); j++) {
            table_push(&named, value_integer((int64_t)session->named[i].things[j].id));
            table_push(&named, value_integer((int64_t)session->named[i].things[j].template));
        }
    }
    table_set(record, "named", named);
    table_set(record, "heard", session_recent_speech(session));
}

static void read_memories(Session *session, Value record)
{
    Value named = table_get(record, "named");
    int64_t at = 1;
    for (size_t i = 0; i < COUNT(session->named); i++)
        for (size_t j = 0; j < COUNT(session->named[i].things); j++, at += 2)
            session->named[i].things[j] =
                (Named){as_integer(table_at(named, at)), as_integer(table_at(named, at + 1))};
    size_t count = 0;
    EACH (line, *as_table(table_get(record, "heard")))
        if (count < REMEMBERED_LINES && as_text(line->value))
            session->heard[count++] = value_retain(line->value).text;
    session->next_heard = count % REMEMBERED_LINES;
}

static Value write_session(Session *session)
{
    Value record = NIL;
    table_set(&record, "account", entity_value(session->account));
    table_set(&record, "character", entity_value(session->character));
    table_set(&record, "opened_at", value_integer(session->opened_at));
    table_set(&record, "lines_taken", value_integer(session->lines_taken));
    table_set(&record, "screen_reader", value_boolean(session->preferences.screen_reader));
    table_set(&record, "computed_prompt", value_boolean(session->prompt_is_computed));
    table_set(&record, "last_line", value_text(session->last_line.data));
    table_set(&record, "last_typed", value_integer((int64_t)session->last_typed));
    table_set(&record, "last_was_secret", value_boolean(session->last_was_secret));
    table_set(&record, "stamp", value_integer(session->stamp));
    table_set(&record, "unread", value_text(session->unread));
    table_set(&record, "queue", write_queue(session));
    write_memories(session, &record);
    if (session->answer || session->is_waiting) {
        const Question *question = find_question(session->game, NULL, session->answer);
        table_set(&record, "answer", value_text(question ? question->name : ""));
        table_set(&record, "question", value_text(question ? session->question : NULL));
        table_set(&record, "is_secret", value_boolean(session->is_secret));
    }
    table_set(&record, "parts", write_parts(session->game, session));
    return record;
}

static Value record_of(const Session *session)
{
    return table_at(table_get(handover_of(session->game)->arrived, "sessions"),
                    (int64_t)session->number);
}

bool handover_interrupted(const Session *session)
{
    Value record = record_of(session);
    const char *name = as_text(table_get(record, "answer"));
    const Question *question = name ? find_question(session->game, name, NULL) : NULL;
    bool goes_on = question && as_text(table_get(record, "question")) &&
                   (!question->is_whole || question->is_whole(session));
    return name && !goes_on;
}

static void read_question(Session *session, Value record)
{
    const Question *question =
        find_question(session->game, as_text(table_get(record, "answer")), NULL);
    const char *key = as_text(table_get(record, "question"));
    session->is_secret = is_true(table_get(record, "is_secret"));
    if (!question || !key)
        return;
    Value *keys = &handover_of(session->game)->question_keys;
    if (!is_true(table_get(*keys, key)))
        table_set(keys, key, value_text(key));
    session_ask(session, as_text(table_get(*keys, key)), session->is_secret, question->answer);
}

static void read_session(Session *session)
{
    Game *game = session->game;
    Value record = record_of(session);
    EACH (extension, game->extensions)
        if (extension->opened)
            extension->opened(extension->context, session);
    session->opened_at = as_integer(table_get(record, "opened_at"));
    session->lines_taken = as_integer(table_get(record, "lines_taken"));
    session->preferences.screen_reader = is_true(table_get(record, "screen_reader"));
    session->prompt_is_computed = is_true(table_get(record, "computed_prompt"));
    session->last_typed = (uint64_t)as_integer(table_get(record, "last_typed"));
    session->last_was_secret = is_true(table_get(record, "last_was_secret"));
    session->stamp = (uint32_t)as_integer(table_get(record, "stamp"));
    const char *last_line = as_text(table_get(record, "last_line"));
    const char *unread = as_text(table_get(record, "unread"));
    if (last_line)
        buffer_add_text(&session->last_line, last_line);
    session->unread = unread ? memory_string(unread) : NULL;
    read_memories(session, record);

    session->account = world_find(game->world, as_entity(table_get(record, "account")));
    Entity *character = world_find(game->world, as_entity(table_get(record, "character")));
    if (session->account)
        session_load_preferences(session);
    if (session->account && character)
        session_attach(session, character);
    read_question(session, record);
    read_queue(session, table_get(record, "queue"));
}

/* Sorting once is quicker than putting thousands in order one by one. */
typedef ARRAY(Pair) Pairs;

static void add_pair(Pairs *pairs, uint64_t key, Value value)
{
    if (value.type != VALUE_NIL)
        ARRAY_PUSH(*pairs) = (Pair){value_integer((int64_t)key), value};
}

static void set_pairs(Value *table, const char *name, Pairs *pairs)
{
    if (pairs->count)
        table_set(table, name, table_from_pairs(pairs->items, pairs->count));
    ARRAY_FREE(*pairs);
}

Value handover_write(Game *game)
{
    Value all = NIL;
    table_set(&all, "clock", value_integer(game->world->clock));
    table_set(&all, "last_serial", value_integer((int64_t)game->world->last_serial));
    table_set(&all, "last_session", value_integer((int64_t)game->last_session));
    table_set(&all, "shutdown_at", value_integer(game->shutdown_at));
    table_set(&all, "next_warning", value_integer(game->next_warning));
    table_set(&all, "parts", write_parts(game, NULL));

    Pairs pairs = {0};
    EACH (slot, game->sessions)
        if (slot->key)
            add_pair(&pairs, slot->key, write_session(slot->value));
    set_pairs(&all, "sessions", &pairs);
    EACH (slot, game->allowances)
        if (slot->key)
            add_pair(&pairs, slot->key, value_integer(((Allowance *)slot->value)->paid_until_us));
    set_pairs(&all, "allowances", &pairs);

    EntityList scratch = {0};
    census_kind(game->world, KIND_SCRATCH, &scratch);
    EACH (entity, scratch)
        add_pair(&pairs, (*entity)->id, value_retain((*entity)->own));
    set_pairs(&all, "scratch", &pairs);
    ARRAY_FREE(scratch);
    return all;
}

void handover_begin(Game *game, Value value)
{
    World *world = game->world;
    handover_of(game)->arrived = value;
    world->clock = as_integer(table_get(value, "clock"));
    uint64_t last_serial = as_integer(table_get(value, "last_serial"));
    world->last_serial = last_serial > world->last_serial ? last_serial : world->last_serial;
    game->last_session = as_integer(table_get(value, "last_session"));
    game->shutdown_at = as_integer(table_get(value, "shutdown_at"));
    game->next_warning = as_integer(table_get(value, "next_warning"));
    EACH (pair, *as_table(table_get(value, "allowances"))) {
        Allowance *allowance = NEW(Allowance);
        allowance->paid_until_us = as_integer(pair->value);
        map_put(&game->allowances, pair->key.integer, allowance);
    }
    EACH (entity, *as_table(table_get(value, "scratch")))
        EACH (pair, *as_table(entity->value))
            world_restore(world, entity->key.integer, pair->key, value_retain(pair->value));
}

Session *handover_reopen(Game *game, uint64_t number, void *connection, const char *address,
                         uint64_t address_group)
{
    Session *session = NEW(Session);
    *session = (Session){game, connection, number, address, address_group};
    map_put(&game->sessions, number, session);
    return session;
}

void handover_finish(Game *game)
{
    Handover *handover = handover_of(game);
    if (!handover_is_arriving(game))
        return;
    EACH (slot, game->sessions)
        if (slot->key)
            read_session(slot->value);
    read_parts(game, NULL, table_get(handover->arrived, "parts"));
    EACH (slot, game->sessions) {
        if (!slot->key)
            continue;
        read_parts(game, slot->value, table_get(record_of(slot->value), "parts"));
        if (handover_interrupted(slot->value))
            session_prompt(slot->value);
    }
    value_release(handover->arrived);
    handover->arrived = NIL;
}
