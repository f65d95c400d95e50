/* What clients send beside commands, and all that a stranger can send. A line's first byte says who
 * sends it: Ann is playing, and N is at the first prompt. After a capital comes a typed line, and
 * after a small letter a GMCP package, a space and its JSON. No script may fail, and all GMCP that
 * comes back must be JSON. */
#include "snapshot.h"
#include "strict_json.h"

#include "base/text.h"

static const char *const files[] = {
    "world.yaml",
    "start: town/hall",
    "regions/town.yaml",
    "{name: Town, rooms: {yard: {name: Yard}, hall: {name: Hall, exits: {north: yard},\n"
    "  spawns: [{item: coin, quantity: 9}, {item: bag}, {character: rat}]}}}",
    "templates/things.yaml",
    "items: {coin: {name: a coin, plural: coins, stackable: true},\n"
    "  bag: {name: a bag, logics: container}}\n"
    "characters: {rat: {name: a rat, attributes: {hp: 3}}}",
    NULL,
};

static void check_data(Player *player)
{
    for (char *rest = player->data.data, *line; rest && (line = strtok_r(rest, "\n", &rest));) {
        const char *json = strchr(line, ' ') + 1;
        assert(!*json || is_strict_json(json));
    }
}

static void play(Stage *stage, Buffer *input)
{
    Player *ann = stage_player(stage, "Ann"), *stranger = stage_connect(stage);
    stranger->is_browser = true;
    Buffer line = {0};
    for (char *rest = input->data, *raw; rest && (raw = strtok_r(rest, "\n", &rest));) {
        Player *player = strchr("Aa", *raw) ? ann : stranger;
        buffer_truncate(&line, 0);
        text_clean(&line, raw + 1, strlen(raw + 1));
        if (!player->session || !line.length)
            continue;
        char *json = line.data, *package = *raw < 'a' ? NULL : strsep(&json, " ");
        if (package)
            session_data(player->session, package, json ? json : "");
        else
            session_input(player->session, line.data);
        stage_end_turn(stage);
    }
    assert(!stage_engine(stage)->game->first_fault.length);
    check_data(ann);
    check_data(stranger);
    buffer_free(&line);
}

static void prepare(Stage *stage)
{
    stage_join(stage, "Ann")->is_browser = true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    snapshot_play(&(Scene){{.files = files}, prepare, play}, data, size);
    return 0;
}
