#include "tunnel.h"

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

_Static_assert(TUNNEL_WAVES_IN_FLIGHT *WAVE_MS > HITS_UNTIL_MS,
               "a wave would overwrite a live one");

void tunnel_start(Tunnel *tunnel, int players, const PartyLevels *levels, PartySink sink,
                  int64_t now)
{
    *tunnel = (Tunnel){levels, sink, players, party_lanes(players), .started_at = now, .now = now};
    PartyMessage start = {{WIRE_START, players, tunnel->lanes}, 3, CONCERNS_ALL};
    for (int i = 0; i < players; i++) {
        int lane = i * tunnel->lanes / players;
        tunnel->runners[i] = (Runner){lane,
                                      lane,
                                      lane,
                                      .energy = FULL_ENERGY,
                                      .crosses_at = PARTY_NEVER,
                                      .arrives_at = PARTY_NEVER,
                                      .revives_at = PARTY_NEVER};
        wire_byte(&start, lane);
    }
    wire_send(tunnel->sink, start);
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

static void move(Tunnel *tunnel, int player, PartyAction action)
{
    Runner *runner = &tunnel->runners[player - 1];
    int turn = turn_for(action, runner->destination, tunnel->lanes);
    int target = (runner->destination + turn + tunnel->lanes) % tunnel->lanes;
    if (target == runner->announced)
        return;
    runner->announced = target;
    if (runner->arrives_at == PARTY_NEVER)
        begin_step(runner, tunnel->now);
    else
        runner->queued = true;
    wire_send(tunnel->sink, (PartyMessage){{WIRE_MOVE, player, target}, 3});
}

/* Lists the players who are living and present in a lane, but for `except`, in the message and in
 * `found`. */
static int list_living(Tunnel *tunnel, int lane, int except, PartyMessage *message, Runner **found)
{
    int count = 0;
    size_t count_at = message->size;
    wire_byte(message, 0);
    for (int player = 1; player <= tunnel->players; player++) {
        Runner *runner = &tunnel->runners[player - 1];
        if (player != except && runner->lane == lane && runner->energy &&
            !(tunnel->away >> player & 1)) {
            found[count++] = runner;
            wire_byte(message, player);
            message->concerns |= 1U << player;
        }
    }
    message->bytes[count_at] = count;
    return count;
}

static void add_points(Tunnel *tunnel, Runner *runner, int64_t points)
{
    runner->points += points;
    tunnel->score += points;
}

static void add_energy(Tunnel *tunnel, Runner *runner, int energy)
{
    runner->energy = MAX(0, MIN(FULL_ENERGY, runner->energy + energy));
    if (!runner->energy) {
        add_points(tunnel, runner, -MIN(DEATH_PENALTY, tunnel->score));
        runner->revives_at = tunnel->now + REVIVAL_MS;
    }
}

static void heal(Tunnel *tunnel, int player)
{
    Runner *healer = &tunnel->runners[player - 1], *targets[PARTY_MAX_PLAYERS];
    PartyMessage message = {{WIRE_HEAL, player}, 2, 1U << player};
    int count = list_living(tunnel, healer->lane, player, &message, targets);
    if (!count || healer->energy <= HEAL_COST)
        return;
    add_energy(tunnel, healer, -HEAL_COST);
    for (int i = 0; i < count; i++)
        add_energy(tunnel, targets[i], HEAL_COST / count);
    wire_send(tunnel->sink, message);
}

void tunnel_act(Tunnel *tunnel, int player, PartyAction action)
{
    if (action == PARTY_HEAL)
        heal(tunnel, player);
    else
        move(tunnel, player, action);
}

static void collide(Tunnel *tunnel, Wave *wave, int lane)
{
    Runner *hit[PARTY_MAX_PLAYERS];
    ObstacleCategory category = wave->line.lanes[lane];
    PartyMessage message = {{WIRE_COLLISION, wave->ids[lane], category}, 3};
    int count = list_living(tunnel, lane, 0, &message, hit);
    if (!count)
        return;
    int worth = category == OBSTACLE_BIG_POINTS ? BIG_POINTS : SMALL_POINTS;
    for (int i = 0; i < count; i++) {
        if (category == OBSTACLE_DAMAGE)
            add_energy(tunnel, hit[i], -DAMAGE);
        else if (category == OBSTACLE_ENERGY)
            add_energy(tunnel, hit[i], REFILL / count);
        else
            add_points(tunnel, hit[i], hit[i]->energy * (worth / count) / FULL_ENERGY);
    }
    wave->line.lanes[lane] = OBSTACLE_NONE;
    wire_send(tunnel->sink, message);
}

/* Ends the message with the wave's obstacles, and sends it if there are any. */
static void send_wave(const Tunnel *tunnel, const Wave *wave, PartyMessage *message, PartySink sink)
{
    size_t count_at = message->size;
    wire_byte(message, 0);
    for (int lane = 0; lane < tunnel->lanes; lane++) {
        if (wave->line.lanes[lane]) {
            message->bytes[count_at]++;
            wire_byte(message, wave->ids[lane]);
            wire_byte(message, wave->line.lanes[lane]);
            wire_byte(message, FAR_RING * tunnel->lanes + lane);
        }
    }
    if (message->bytes[count_at])
        wire_send(sink, *message);
}

static void launch_wave(Tunnel *tunnel)
{
    Wave *wave = &tunnel->waves[++tunnel->waves_sent % TUNNEL_WAVES_IN_FLIGHT];
    *wave =
        (Wave){tunnel->now, party_levels_wave(tunnel->levels, tunnel->players, tunnel->waves_sent)};
    for (int lane = 0; lane < tunnel->lanes; lane++)
        if (wave->line.lanes[lane])
            wave->ids[lane] = tunnel->last_id = tunnel->last_id % UINT8_MAX + 1;
    PartyMessage message = wire_begin(WIRE_WAVE, 0);
    send_wave(tunnel, wave, &message, tunnel->sink);
}

void tunnel_replay_waves(const Tunnel *tunnel, PartySink sink)
{
    for (int64_t number = tunnel->waves_landed + 1; number <= tunnel->waves_sent; number++) {
        const Wave *wave = &tunnel->waves[number % TUNNEL_WAVES_IN_FLIGHT];
        PartyMessage message = wire_begin(WIRE_OLD_WAVE, 0);
        wire_u16(&message, tunnel->now - wave->appeared_at);
        send_wave(tunnel, wave, &message, sink);
    }
}

static int64_t next_launch(const Tunnel *tunnel)
{
    return tunnel->started_at + (tunnel->waves_sent + 1) * WAVE_MS;
}

static int64_t next_landing(const Tunnel *tunnel)
{
    return tunnel->started_at + (tunnel->waves_landed + 1) * WAVE_MS + HITS_FROM_MS;
}

int64_t tunnel_due(const Tunnel *tunnel)
{
    int64_t due = MIN(next_launch(tunnel), next_landing(tunnel));
    for (const Runner *runner = tunnel->runners; runner < tunnel->runners + tunnel->players;
         runner++)
        due = MIN(MIN(due, runner->revives_at), MIN(runner->crosses_at, runner->arrives_at));
    return due;
}

static void update_runner(Tunnel *tunnel, int player)
{
    Runner *runner = &tunnel->runners[player - 1];
    if (runner->crosses_at == tunnel->now) {
        runner->crosses_at = PARTY_NEVER;
        runner->lane = runner->destination;
    }
    if (runner->arrives_at == tunnel->now) {
        runner->arrives_at = PARTY_NEVER;
        if (runner->queued)
            begin_step(runner, tunnel->now);
    }
    if (runner->revives_at == tunnel->now) {
        runner->revives_at = PARTY_NEVER;
        runner->energy = FULL_ENERGY;
        wire_send(tunnel->sink, (PartyMessage){{WIRE_REVIVAL, player}, 2, 1U << player});
    }
}

void tunnel_advance(Tunnel *tunnel, int64_t now)
{
    for (int64_t due; (due = tunnel_due(tunnel)) <= now;) {
        tunnel->now = due;
        for (int player = 1; player <= tunnel->players; player++)
            update_runner(tunnel, player);
        if (due == next_launch(tunnel))
            launch_wave(tunnel);
        if (due == next_landing(tunnel))
            tunnel->waves_landed++;

        /* The wave that landed last still hits whoever crosses or revives in its way. */
        Wave *wave = &tunnel->waves[tunnel->waves_landed % TUNNEL_WAVES_IN_FLIGHT];
        if (tunnel->waves_landed && due <= wave->appeared_at + HITS_UNTIL_MS &&
            due >= wave->appeared_at + HITS_FROM_MS)
            for (int lane = 0; lane < tunnel->lanes; lane++)
                if (wave->line.lanes[lane])
                    collide(tunnel, wave, lane);
    }
    tunnel->now = now;
}

int tunnel_percent(const Tunnel *tunnel, int player)
{
    int64_t sum = 0;
    for (int i = 0; i < tunnel->players; i++)
        sum += MAX(0, tunnel->runners[i].points);
    int64_t own = MAX(0, tunnel->runners[player - 1].points);
    return (int)((sum ? 1000 * own / sum : 1000 / tunnel->players) + 5) / 10;
}
