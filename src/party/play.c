#include "play.h"

#include <sys/param.h>

/* A channel's display works out energy and motion by itself, from these same numbers. */
enum {
    STEP_MS = 300,
    CROSSING_MS = 100,
    WAVE_MS = 1200,
    HITS_FROM_MS = 5300,
    HITS_UNTIL_MS = 5400,
    REVIVAL_MS = 5000,
    FAR_RING = 9,
    FULL_ENERGY = 100,
    DAMAGE = 20,
    REFILL = 40,
    BIG_POINTS = 100,
    SMALL_POINTS = 50,
    HEAL_COST = 10,
    DEATH_PENALTY = 1000,
};

_Static_assert(PLAY_WAVES_IN_FLIGHT *WAVE_MS > HITS_UNTIL_MS, "a wave would overwrite a live one");

static void send(const Play *play, const PartyMessage *message)
{
    play->sink.take(play->sink.context, message);
}

void play_start(Play *play, int players, const Levels *levels, PartySink sink, int64_t now)
{
    *play = (Play){levels, sink, players, level_lanes(players), .started_at = now, .now = now};
    PartyMessage start = wire_begin(WIRE_START, CONCERNS_ALL);
    wire_byte(&start, players);
    wire_byte(&start, play->lanes);
    for (int i = 0; i < players; i++) {
        int lane = i * play->lanes / players;
        play->runners[i] = (Runner){lane,
                                    lane,
                                    lane,
                                    .energy = FULL_ENERGY,
                                    .crosses_at = PARTY_NEVER,
                                    .arrives_at = PARTY_NEVER,
                                    .revives_at = PARTY_NEVER};
        wire_byte(&start, lane);
    }
    send(play, &start);
}

/* +1 for clockwise, -1 for anticlockwise, and 0 where the ring runs square to the direction. */
static int turn_for(PartyAction action, int lane, int lanes)
{
    if (action == PARTY_CLOCKWISE || action == PARTY_ANTICLOCKWISE)
        return action == PARTY_CLOCKWISE ? 1 : -1;

    /* Angles are in units of which a quarter turn has `lanes`. A clockwise step leads in the
     * wanted direction during the half turn that ends where that direction points. */
    int quarters = action == PARTY_RIGHT  ? 0
                   : action == PARTY_DOWN ? 1
                   : action == PARTY_LEFT ? 2
                                          : 3;
    int past = (4 * (lane + 1) + (4 - quarters) * lanes) % (4 * lanes);
    if (past % (2 * lanes) == 0)
        return 0;
    return past > 2 * lanes ? 1 : -1;
}

static void begin_step(Runner *runner, int64_t now)
{
    runner->destination = runner->announced;
    runner->queued = false;
    runner->crosses_at = now + CROSSING_MS;
    runner->arrives_at = now + STEP_MS;
}

static void move(Play *play, int player, PartyAction action)
{
    Runner *runner = &play->runners[player - 1];
    int turn = turn_for(action, runner->destination, play->lanes);
    int target = (runner->destination + turn + play->lanes) % play->lanes;
    if (target == runner->announced)
        return;
    runner->announced = target;
    if (runner->arrives_at == PARTY_NEVER)
        begin_step(runner, play->now);
    else
        runner->queued = true;

    PartyMessage message = wire_begin(WIRE_MOVE, 0);
    wire_byte(&message, player);
    wire_byte(&message, target);
    send(play, &message);
}

/* Lists the living players in a lane, but for `except`, in the message and in `found`. */
static int list_living(Play *play, int lane, int except, PartyMessage *message, Runner **found)
{
    int count = 0;
    size_t count_at = message->size;
    wire_byte(message, 0);
    for (int player = 1; player <= play->players; player++) {
        Runner *runner = &play->runners[player - 1];
        if (player != except && runner->lane == lane && runner->energy) {
            found[count++] = runner;
            wire_byte(message, player);
            message->concerns |= 1U << player;
        }
    }
    message->bytes[count_at] = count;
    return count;
}

static void add_points(Play *play, Runner *runner, int64_t points)
{
    runner->points += points;
    play->score += points;
}

static void add_energy(Play *play, Runner *runner, int energy)
{
    runner->energy = MAX(0, MIN(FULL_ENERGY, runner->energy + energy));
    if (!runner->energy) {
        add_points(play, runner, -MIN(DEATH_PENALTY, play->score));
        runner->revives_at = play->now + REVIVAL_MS;
    }
}

static void heal(Play *play, int player)
{
    Runner *healer = &play->runners[player - 1], *targets[PARTY_MAX_PLAYERS];
    PartyMessage message = wire_begin(WIRE_HEAL, 1U << player);
    wire_byte(&message, player);
    int count = list_living(play, healer->lane, player, &message, targets);
    if (!count || healer->energy <= HEAL_COST)
        return;
    add_energy(play, healer, -HEAL_COST);
    for (int i = 0; i < count; i++)
        add_energy(play, targets[i], HEAL_COST / count);
    send(play, &message);
}

void play_act(Play *play, int player, PartyAction action)
{
    if (action == PARTY_HEAL)
        heal(play, player);
    else
        move(play, player, action);
}

static void collide(Play *play, Wave *wave, int lane)
{
    Runner *hit[PARTY_MAX_PLAYERS];
    ObstacleCategory category = wave->line.lanes[lane];
    PartyMessage message = wire_begin(WIRE_COLLISION, 0);
    wire_byte(&message, wave->ids[lane]);
    wire_byte(&message, category);
    int count = list_living(play, lane, 0, &message, hit);
    if (!count)
        return;
    int worth = category == OBSTACLE_BIG_POINTS ? BIG_POINTS : SMALL_POINTS;
    for (int i = 0; i < count; i++) {
        if (category == OBSTACLE_DAMAGE)
            add_energy(play, hit[i], -DAMAGE);
        else if (category == OBSTACLE_ENERGY)
            add_energy(play, hit[i], REFILL / count);
        else
            add_points(play, hit[i], hit[i]->energy * (worth / count) / FULL_ENERGY);
    }
    wave->line.lanes[lane] = OBSTACLE_NONE;
    send(play, &message);
}

/* Ends the message with the wave's obstacles, and sends it if there are any. */
static void send_wave(const Play *play, const Wave *wave, PartyMessage *message, PartySink sink)
{
    size_t count_at = message->size;
    wire_byte(message, 0);
    for (int lane = 0; lane < play->lanes; lane++) {
        if (wave->line.lanes[lane]) {
            message->bytes[count_at]++;
            wire_byte(message, wave->ids[lane]);
            wire_byte(message, wave->line.lanes[lane]);
            wire_byte(message, FAR_RING * play->lanes + lane);
        }
    }
    if (message->bytes[count_at])
        sink.take(sink.context, message);
}

static void launch_wave(Play *play)
{
    Wave *wave = &play->waves[++play->waves_sent % PLAY_WAVES_IN_FLIGHT];
    *wave = (Wave){play->now, levels_wave(play->levels, play->players, play->waves_sent)};
    for (int lane = 0; lane < play->lanes; lane++)
        if (wave->line.lanes[lane])
            wave->ids[lane] = play->last_id = play->last_id % UINT8_MAX + 1;
    PartyMessage message = wire_begin(WIRE_WAVE, 0);
    send_wave(play, wave, &message, play->sink);
}

void play_replay_waves(const Play *play, PartySink sink)
{
    for (int64_t number = play->waves_landed + 1; number <= play->waves_sent; number++) {
        const Wave *wave = &play->waves[number % PLAY_WAVES_IN_FLIGHT];
        PartyMessage message = wire_begin(WIRE_OLD_WAVE, 0);
        wire_u16(&message, play->now - wave->appeared_at);
        send_wave(play, wave, &message, sink);
    }
}

static int64_t next_launch(const Play *play)
{
    return play->started_at + (play->waves_sent + 1) * WAVE_MS;
}

static int64_t next_landing(const Play *play)
{
    return play->started_at + (play->waves_landed + 1) * WAVE_MS + HITS_FROM_MS;
}

int64_t play_due(const Play *play)
{
    int64_t due = MIN(next_launch(play), next_landing(play));
    for (const Runner *runner = play->runners; runner < play->runners + play->players; runner++)
        due = MIN(MIN(due, runner->revives_at), MIN(runner->crosses_at, runner->arrives_at));
    return due;
}

static void update_runner(Play *play, int player)
{
    Runner *runner = &play->runners[player - 1];
    if (runner->crosses_at == play->now) {
        runner->crosses_at = PARTY_NEVER;
        runner->lane = runner->destination;
    }
    if (runner->arrives_at == play->now) {
        runner->arrives_at = PARTY_NEVER;
        if (runner->queued)
            begin_step(runner, play->now);
    }
    if (runner->revives_at == play->now) {
        runner->revives_at = PARTY_NEVER;
        runner->energy = FULL_ENERGY;
        PartyMessage message = wire_begin(WIRE_REVIVAL, 1U << player);
        wire_byte(&message, player);
        send(play, &message);
    }
}

void play_advance(Play *play, int64_t now)
{
    for (int64_t due; (due = play_due(play)) <= now;) {
        play->now = due;
        for (int player = 1; player <= play->players; player++)
            update_runner(play, player);
        if (due == next_launch(play))
            launch_wave(play);
        if (due == next_landing(play))
            play->waves_landed++;

        /* The wave that landed last still hits whoever crosses or revives in its way. */
        Wave *wave = &play->waves[play->waves_landed % PLAY_WAVES_IN_FLIGHT];
        if (play->waves_landed && due <= wave->appeared_at + HITS_UNTIL_MS &&
            due >= wave->appeared_at + HITS_FROM_MS)
            for (int lane = 0; lane < play->lanes; lane++)
                if (wave->line.lanes[lane])
                    collide(play, wave, lane);
    }
    play->now = now;
}

int play_percent(const Play *play, int player)
{
    int64_t sum = 0;
    for (int i = 0; i < play->players; i++)
        sum += MAX(0, play->runners[i].points);
    int64_t own = MAX(0, play->runners[player - 1].points);
    return (int)((sum ? 1000 * own / sum : 1000 / play->players) + 5) / 10;
}
