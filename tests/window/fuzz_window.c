/* Two players in browsers send packets: any bytes, and replies that are nearly right. No coin may
 * be made or lost, no script may fail, and every update must apply to what the browser has. */
#include "screen.h"
#include "snapshot.h"

static const char *const lines[] = {
    "window form",      "shop",          "trade Ann", "trade Bob", "talk ferryman",
    "window inventory", "window quests", "errand",    "north",     "south",
    "get bag",          "offer 5 coins", "1",         "2 3",       "window close",
    "drop 3 coins"};
static const char *const texts[] = {"", "0", "1", "2", "-1", "007", "9999999999", "\x01\x21x\n"};

typedef struct {
    const uint8_t *at, *end;
} Input;

static uint8_t next(Input *input)
{
    return input->at < input->end ? *input->at++ : 0;
}

static void send_bytes(Screen *screen, Input *input)
{
    size_t size = next(input), left = input->end - input->at;
    size = size < left ? size : left;
    session_packet(screen->player->session, input->at, size);
    input->at += size;
}

static void send_reply(Screen *screen, const Gump *gump, Input *input)
{
    ARRAY(uint32_t) buttons = {0}, switches = {0};
    ARRAY(GumpEntry) entries = {0};
    GumpElement element;
    ARRAY_PUSH(buttons) = 0;
    for (size_t i = 0; gump_get(gump, i, &element); i++) {
        if (element.kind == GUMP_BUTTON || element.kind == GUMP_HITBOX)
            ARRAY_PUSH(buttons) = element.id;
        else if (!element.id || next(input) % 2)
            continue;
        else if (element.kind == GUMP_CHECKBOX || element.kind == GUMP_RADIO)
            ARRAY_PUSH(switches) = element.id;
        else
            ARRAY_PUSH(entries) = (GumpEntry){element.id, texts[next(input) % COUNT(texts)]};
    }
    GumpHeader header = gump_header(gump);
    GumpResponse response = {
        header.serial,  header.id,      buttons.items[next(input) % buttons.count],
        switches.items, switches.count, entries.items,
        entries.count};
    for (int times = 1 + next(input) % 2; times--;)
        screen_post(screen, response);
    ARRAY_FREE(buttons);
    ARRAY_FREE(switches);
    ARRAY_FREE(entries);
}

static int64_t count_coins(const World *world)
{
    EntityList items = {0};
    int64_t coins = 0;
    world_list(world, KIND_ITEM, &items);
    EACH (item, items)
        coins += strcmp(entity_key((*item)->template), "coin") ? 0 : entity_quantity(*item);
    ARRAY_FREE(items);
    return coins;
}

static void play(Stage *stage, Buffer *bytes)
{
    Engine *engine = stage_engine(stage);
    Screen screens[] = {{stage_player(stage, "Ann")}, {stage_player(stage, "Bob")}};
    const uint8_t *data = (const uint8_t *)buffer_text(bytes);
    int64_t coins = count_coins(engine->world);

    for (Input input = {data, data + bytes->length}; input.at < input.end;) {
        uint8_t move = next(&input);
        Screen *screen = &screens[move & 1], *owner = move % 7 ? screen : &screens[!(move & 1)];
        if ((move >> 1 & 7) == 0)
            send_bytes(screen, &input);
        else if ((move >> 1 & 7) <= 2 || !screen_top(owner))
            session_input(screen->player->session, lines[next(&input) % COUNT(lines)]);
        else
            send_reply(screen, owner->gumps.items[next(&input) % owner->gumps.count], &input);
        if (move & 0x30)
            stage_end_turn(stage);
    }
    stage_end_turn(stage);
    assert(!engine->game->first_fault.length);
    assert(count_coins(engine->world) == coins);
    for (size_t i = 0; i < COUNT(screens); i++) {
        screen_top(&screens[i]);
        screen_free(&screens[i]);
    }
}

static void prepare(Stage *stage)
{
    Player *ann = stage_join(stage, "Ann"), *bob = stage_join(stage, "Bob");
    ann->is_browser = bob->is_browser = true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    snapshot_play(&(Scene){{.folder = "tests/window/world"}, prepare, play}, data, size);
    return 0;
}
