#include "market.h"

#include "base/text.h"
#include "game/account.h"
#include "world/pack.h"

const char *const market_files[] = {
    "world.yaml",
    "{start: town/hall, players: hero, attributes: {pvp: true, corpse_decay: 20s}}",
    "regions/town.yaml",
    "name: Town\n"
    "rooms:\n"
    "  hall:\n"
    "    name: Hall\n"
    "    spawns: [{item: coin, quantity: 90}, {item: gem, quantity: 3}, {item: sword},\n"
    "      {item: bag, quantity: 2}, {item: key}, {item: torch, quantity: 2}, {item: flask},\n"
    "      {item: chest, spawns: {item: coin, quantity: 7}}, {character: smith},\n"
    "      {character: rat, quantity: 2}]\n"
    "  cave: {name: Cave, logics: dark, exits: {down: pit}, spawns: {character: ogre}}\n"
    "  pit: {name: Pit, logics: deadly}\n"
    "portals:\n"
    "  gate: {name: a gate, logics: door, attributes: {key: key}, paths:\n"
    "    [{from: hall, direction: north, to: cave}, {from: cave, direction: south, to: hall}]}\n",
    "templates/things.yaml",
    "items:\n"
    "  coin: {name: a coin, plural: coins, stackable: true}\n"
    "  gem: {name: a gem, plural: gems, attributes: {value: 10, weight: 1}}\n"
    "  sword: {name: a sword, attributes: {slot: weapon, damage: 2d6, value: 20}}\n"
    "  bag: {name: a bag, logics: container, attributes: {value: 2, max_items: 3}}\n"
    "  chest: {name: a chest, logics: [container, fixture], attributes: {locked: true, key: key}}\n"
    "  key: {name: a key}\n"
    "  torch: {name: a torch, stackable: true, logics: light, attributes: {fuel: 1m, value: 2}}\n"
    "  flask: {name: a flask, attributes: {max_sips: 2, effect: poison}}\n"
    "characters:\n"
    "  hero: {name: a hero, logics: carrier, attributes: {hp: 9, max_items: 6}}\n"
    "  rat: {name: a rat, attributes: {hp: 3}, items: {coin: 2, gem: 1}}\n"
    "  ogre: {name: an ogre, logics: aggressive, attributes: {hp: 40, damage: 9}}\n"
    "  smith: {name: the smith, logics: shop, dialog: smith, items: {coin: 30, gem: 2}}\n",
    "dialogs/smith.json",
    "{\"start\": {\"text\": \"Yes?\", \"choices\": [{\"text\": \"No.\", \"exit\": true},\n"
    "  {\"text\": \"Hello.\", \"set_flag\": \"met\", \"view\": \"start\"}]}}",
    NULL,
};

static const char *const valuables[] = {"coin", "gem", "sword", "bag", "key"};
static const char *const names[] = {"Ann", "Bob", "Cy"};

typedef struct {
    int64_t of[COUNT(valuables)];
} Census;

static bool holds(const Entity *holder, const Entity *item)
{
    EACH (held, *entity_items(holder))
        if (*held == item)
            return true;
    return false;
}

static Census take_census(const Stage *stage)
{
    Census census = {0};
    EntityList items = {0};
    world_list(stage_engine(stage)->world, KIND_ITEM, &items);
    EACH (item, items) {
        assert(entity_quantity(*item) >= 1 && entity_quantity(*item) <= INT32_MAX);
        assert(entity_exists((*item)->place) && holds((*item)->place, *item));
        assert(!entity_is_within((*item)->place, *item));
        for (size_t i = 0; i < COUNT(valuables); i++)
            if (!strcmp(entity_key((*item)->template), valuables[i]))
                census.of[i] += entity_quantity(*item);
    }
    ARRAY_FREE(items);
    return census;
}

static bool makes_or_destroys(const char *line)
{
    return text_starts_with(line, "Aspawn") || text_starts_with(line, "Adestroyitem ");
}

/* An admin's other lines may change the rules themselves, as by making gems edible. */
static bool keeps_the_rules(const char *line)
{
    static const char *const harmless[] = {
        "Ateleport ", "Adestroycharacter ", "Akick ", "Ainspect ", "Areload", "Agive ", "Aget ",
        "Adrop "};
    bool keeps = *line != 'A' || makes_or_destroys(line);
    for (size_t i = 0; i < COUNT(harmless); i++)
        keeps = keeps || text_starts_with(line, harmless[i]);
    return keeps;
}

static void perform(Stage *stage, const char *line)
{
    if (strchr("ABC", *line)) {
        Player *player = stage_player(stage, names[*line - 'A']);
        stage_type(player->session ? player : stage_join(stage, player->name), line + 1);
    } else if (strchr("bc", *line)) {
        stage_disconnect(stage_player(stage, names[*line - 'a']));
    } else if (strchr("RU", *line) && !line[1]) {
        Diagnostics diags = {0};
        bool is_up = (*line == 'R' ? stage_restart : stage_upgrade)(stage, &diags);
        assert(is_up);
        diag_free(&diags);
    } else if (!line[1]) {
        stage_wait(stage, 1000LL * (unsigned char)*line);
    }
    stage_forget_output(stage);
}

void market_play(Stage *stage, Buffer *input)
{
    Buffer line = {0};
    Census before = take_census(stage);
    bool has_stock_rules = true, is_comparable = true;
    for (char *rest = input->data, *raw; rest && (raw = strtok_r(rest, "\n", &rest));) {
        buffer_truncate(&line, 0);
        buffer_add_byte(&line, *raw);
        text_clean(&line, raw + 1, strlen(raw + 1)); /* as every connection does */
        perform(stage, line.data);

        Census after = take_census(stage);
        has_stock_rules = has_stock_rules && keeps_the_rules(line.data);
        is_comparable = is_comparable && has_stock_rules && !makes_or_destroys(line.data);
        assert(!is_comparable || !stage_engine(stage)->game->first_fault.length);
        /* A census misses what an absent player has packed, so it waits for them to come back. */
        if (pack_count(stage_engine(stage)->world, NULL, NULL))
            continue;
        assert(!is_comparable || !memcmp(&before, &after, sizeof after));
        before = after;
        is_comparable = true;
    }
    buffer_free(&line);
}

void market_prepare(Stage *stage)
{
    for (size_t i = 0; i < COUNT(names); i++)
        account_set_level(stage_engine(stage)->world, stage_join(stage, names[i])->session->account,
                          i ? LEVEL_PLAYER : LEVEL_ADMIN);
}
