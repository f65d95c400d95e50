/* stage.c - the host that stories and tests use. A Player is its connection.
 *
 * Jobs run on this thread, and time passes only in stage_wait. After each call, turns are run until
 * nothing is due, so a story never sees work that is half done. A restart makes a new engine, and
 * gives it the old one's state in the store's encoding.
 */
#include "stage.h"

#include "accounts/login.h"
#include "base/styled.h"
#include "game/account.h"
#include "game/handover.h"
#include "store/journal.h"
#include "world/definitions.h"

#include <assert.h>
#include <strings.h>
#include <time.h>

/* Any fixed date will do, so long as every run has the same. */
enum { FIRST_SECOND = 1800000000 };

struct Stage {
    ContentSource source;
    ARRAY(const char *) overrides;
    uint64_t seed;
    Engine *engine;
    ARRAY(Player *) players;
    ARRAY(Job *) jobs;
};

static _Thread_local time_t deadline;

static time_t real_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
    return now.tv_sec;
}

void stage_limit_thread(int seconds)
{
    deadline = seconds ? real_seconds() + seconds : 0;
}

bool stage_is_out_of_time(void)
{
    return deadline && real_seconds() >= deadline;
}

static void show(void *context, void *const *connections, size_t count, const char *styled,
                 const Voice *voice)
{
    (void)context, (void)voice;
    for (size_t i = 0; i < count; i++)
        buffer_printf(&((Player *)connections[i])->styled, "%s\n", styled);
}

static void revise_prompt(void *connection, const char *styled)
{
    Player *player = connection;
    buffer_truncate(&player->prompt, 0);
    styled_plain(&player->prompt, styled);
}

static void prompt(void *connection, const char *styled, bool secret)
{
    revise_prompt(connection, styled);
    ((Player *)connection)->is_secret = secret;
}

static bool is_browser(void *connection)
{
    return ((Player *)connection)->is_browser;
}

static bool wants(void *connection, const char *package)
{
    (void)package;
    return is_browser(connection);
}

static void keep_data(void *connection, const char *package, const char *json)
{
    buffer_printf(&((Player *)connection)->data, "%s %s\n", package, json);
}

static void keep_packet(void *connection, const uint8_t *bytes, size_t size)
{
    buffer_add(&((Player *)connection)->packets, bytes, size);
}

static void prefer(void *connection, Preferences preferences)
{
    ((Player *)connection)->preferences = preferences;
}

/* A turn here lasts until nobody is waiting, so there is no input to hold back. */
static void pause_input(void *connection, bool paused)
{
    (void)connection, (void)paused;
}

/* Nor is there a rate, since a story types all its lines in the same instant. */
static int64_t admit(void *connection)
{
    (void)connection;
    return 0;
}

static bool hold(void *connection, int64_t milliseconds)
{
    (void)connection, (void)milliseconds;
    return false;
}

static void hang_up(void *connection, const char *reason)
{
    (void)reason;
    ((Player *)connection)->is_hung_up = true;
}

static void start_job(void *context, Job *job)
{
    Stage *stage = context;
    if (stage)
        ARRAY_PUSH(stage->jobs) = job;
}

/* A stage keeps nothing, so it has no secret to guard. */
static char *keep_password(const char *password, bool minimum_cost)
{
    (void)minimum_cost;
    return memory_string(password);
}

static bool is_same_password(const char *kept, const char *password)
{
    return !strcmp(kept, password);
}

static void no_disk(void *context)
{
    (void)context;
}

Host stage_host(void)
{
    return (Host){.tell = show,
                  .prompt = prompt,
                  .revise_prompt = revise_prompt,
                  .wants = wants,
                  .data = keep_data,
                  .packet = keep_packet,
                  .is_browser = is_browser,
                  .prefer = prefer,
                  .pause = pause_input,
                  .admit = admit,
                  .hold = hold,
                  .hang_up = hang_up,
                  .start_job = start_job,
                  .save = no_disk,
                  .compact = no_disk,
                  .stop = no_disk};
}

static Engine *new_engine(Stage *stage)
{
    Host host = stage_host();
    host.context = stage;
    Engine *engine = engine_new(stage->source, host, stage->seed++);
    accounts_of(engine->game)->hasher = (Hasher){keep_password, is_same_password};
    return engine;
}

static void set_clock(Stage *stage, int64_t clock)
{
    game_set_time(stage->engine->game, clock, FIRST_SECOND + clock / 1000);
}

static bool load(Stage *stage, Draft *draft, Diagnostics *diags)
{
    if (!draft)
        return false;
    set_clock(stage, stage->engine->world->clock);
    game_load(stage->engine->game, draft, diags);
    stage_end_turn(stage);
    return true;
}

Stage *stage_open(ContentSource source, uint64_t seed, Diagnostics *diags)
{
    Stage *stage = NEW(Stage);
    for (const char *const *override = source.overrides; override && *override; override++)
        ARRAY_PUSH(stage->overrides) = *override;
    if (!source.overrides)
        ARRAY_PUSH(stage->overrides) = "limits.logins_per_minute=0";
    ARRAY_PUSH(stage->overrides) = NULL;
    stage->source = source;
    stage->source.overrides = stage->overrides.items;
    stage->seed = seed;
    stage->engine = new_engine(stage);
    if (load(stage, content_read(stage->engine->content, NULL, diags), diags))
        return stage;
    stage_close(stage);
    return NULL;
}

void stage_close(Stage *stage)
{
    engine_free(stage->engine);
    EACH (each, stage->players) {
        Player *player = *each;
        Buffer *buffers[] = {&player->styled, &player->taken, &player->prompt, &player->data,
                             &player->packets};
        for (size_t i = 0; i < COUNT(buffers); i++)
            buffer_free(buffers[i]);
        free(player->name);
        free(player);
    }
    ARRAY_FREE(stage->players);
    ARRAY_FREE(stage->jobs);
    ARRAY_FREE(stage->overrides);
    free(stage);
}

Engine *stage_engine(const Stage *stage)
{
    return stage->engine;
}

static void close_connection(Player *player)
{
    Session *session = player->session;
    player->session = NULL;
    session_close(session);
}

/* Does one thing that the loop would do without waiting. False if there is none. */
static bool step(Stage *stage)
{
    Game *game = stage->engine->game;
    if (stage->jobs.count) {
        Job *job = stage->jobs.items[0];
        ARRAY_REMOVE(stage->jobs, 0);
        job->run(job);
        job->finish(game, job);
        return true;
    }
    EACH (player, stage->players) {
        if ((*player)->is_hung_up && (*player)->session) {
            close_connection(*player);
            return true;
        }
    }
    return !stage_is_out_of_time() && game_step(game);
}

void stage_end_turn(Stage *stage)
{
    do {
        game_end_turn(stage->engine->game);
        world_settle(stage->engine->world);
    } while (step(stage));
}

static void open_connection(Player *player)
{
    player->is_hung_up = false;
    player->session = session_open(player->stage->engine->game, player,
                                   player->address ? player->address : "192.0.2.1", 1);
}

Player *stage_connect(Stage *stage)
{
    Player *player = NEW(Player);
    player->stage = stage;
    ARRAY_PUSH(stage->players) = player;
    open_connection(player);
    return player;
}

Player *stage_player(const Stage *stage, const char *name)
{
    EACH (player, stage->players)
        if ((*player)->name && !strcasecmp((*player)->name, name))
            return *player;
    return NULL;
}

/* A story's author may call a player Builder, or Warden, though no stranger may take such a name.
 */
static void cast_if_misleading(Game *game, const char *typed)
{
    Buffer name = {0};
    const char *fault = name_check(game, NULL, LEVEL_PLAYER, typed, &name);
    if (fault && (!strcmp(fault, "name.staff") || !strcmp(fault, "name.npc")))
        menu_create_character(game, account_create(game->world, name.data, STAGE_PASSWORD),
                              name.data, game->settings->players.items[0]);
    buffer_free(&name);
}

Player *stage_join(Stage *stage, const char *name)
{
    Player *player = stage_player(stage, name);
    if (!player)
        (player = stage_connect(stage))->name = memory_string(name);
    else if (!player->session)
        open_connection(player);
    if (player->session->character)
        return player;

    cast_if_misleading(stage->engine->game, name);
    bool is_known = account_find(stage->engine->world, name);
    char *line = memory_printf("%s %s " STAGE_PASSWORD, is_known ? "connect" : "create", name);
    buffer_truncate(&player->styled, 0);
    stage_type(player, line);
    free(line);
    return player;
}

void stage_type(Player *player, const char *line)
{
    if (player->session)
        session_input(player->session, line);
    stage_end_turn(player->stage);
#ifdef __SANITIZE_ADDRESS__ /* so that keeping anything borrowed past its turn is caught */
    definitions_forget_all(player->stage->engine->world);
    world_settle(player->stage->engine->world);
#endif
}

void stage_disconnect(Player *player)
{
    if (player->session)
        close_connection(player);
    stage_end_turn(player->stage);
}

void stage_wait(Stage *stage, int64_t milliseconds)
{
    const Engine *engine = stage->engine;
    int64_t end = engine->world->clock + milliseconds;
    while (engine->world->clock < end && !stage_is_out_of_time()) {
        int64_t due = game_next_due(engine->game), soonest = engine->world->clock + 1;
        set_clock(stage, due > end ? end : due < soonest ? soonest : due);
        stage_end_turn(stage);
    }
}

/* Through the bytes that the store would write, so that a story loses whatever a restart would. */
static void carry_state(const World *old, World *world)
{
    Batch batch = {0};
    Buffer bytes = {0}, name = {0};
    batch_add_world(&batch, &bytes, old);
    EACH (row, batch.rows) {
        Value value;
        bool is_sound = codec_decode(row->value, &value);
        assert(is_sound);
        buffer_truncate(&name, 0);
        buffer_add(&name, row->key.text.at, bytes_length(row->key.text));
        Value key =
            row->key.text.at ? world_name(world, name.data) : value_integer(row->key.integer);
        world_restore(world, row->entity, key, value);
    }
    world->clock = old->clock;
    world->last_serial = old->last_serial;
    batch_free(&batch);
    buffer_free(&bytes);
    buffer_free(&name);
}

static void hand_over(Game *old, Game *game)
{
    Buffer bytes = {0};
    Value value = handover_write(old);
    codec_put_value(&bytes, value);
    value_release(value);
    bool is_sound = codec_decode((Bytes){bytes.data, bytes.data + bytes.length}, &value);
    assert(is_sound);
    handover_begin(game, value);
    buffer_free(&bytes);
}

static bool replace_engine(Stage *stage, bool is_upgrade, Diagnostics *diags)
{
    Engine *old = stage->engine, *engine = new_engine(stage);
    Draft *draft = content_read(engine->content, NULL, diags);
    if (!draft) {
        engine_free(engine);
        return false;
    }
    carry_state(old->world, engine->world);
    if (is_upgrade)
        hand_over(old->game, engine->game);
    EACH (player, stage->players) {
        const Session *kept = is_upgrade ? (*player)->session : NULL;
        (*player)->session = kept ? handover_reopen(engine->game, kept->number, *player,
                                                    kept->address, kept->address_group)
                                  : NULL;
    }
    engine_free(old);
    stage->engine = engine;
    return load(stage, draft, diags);
}

bool stage_restart(Stage *stage, Diagnostics *diags)
{
    return replace_engine(stage, false, diags);
}

bool stage_upgrade(Stage *stage, Diagnostics *diags)
{
    return replace_engine(stage, true, diags);
}

const char *stage_take(Player *player)
{
    buffer_truncate(&player->taken, 0);
    styled_plain(&player->taken, buffer_text(&player->styled));
    buffer_truncate(&player->styled, 0);
    return buffer_text(&player->taken);
}

void stage_forget_output(Stage *stage)
{
    EACH (player, stage->players)
        buffer_truncate(&(*player)->styled, 0);
}
