/* Declared attributes and data: what `check` and builders are told, and what play makes of them. */
#include "lab.h"

#include "content/edits.h"
#include "content/schema.h"

#define WORLD "start: town/square\nplayers: [hero]\n"
#define TOWN                                                                                       \
    "rooms:\n  square: {name: Square, exits: {east: lane}}\n"                                      \
    "  lane: {name: Lane, exits: {west: square}}\n"
#define BASICS                                                                                     \
    "characters:\n  hero: {name: a hero, logics: [carrier], attributes: {hp: 500}}\n"              \
    "items:\n  anvil: {name: an anvil}\n  box: {name: a box, logics: [container]}\n"

/* The first of two files with one path wins. */
#define SMALL(...)                                                                                 \
    FILES(__VA_ARGS__, "world.yaml", WORLD, "regions/town.yaml", TOWN, "templates/basics.yaml",    \
          BASICS)

/* Lasts until the next call. */
static const char *check_source(ContentSource source)
{
    static Diagnostics diags;
    diag_free(&diags);
    Engine *engine = engine_new(source, stage_host(), 0);
    content_discard(engine->content, content_read(engine->content, NULL, &diags));
    engine_free(engine);
    return buffer_text(&diags.text);
}

#define CHECK(...) check_source((ContentSource){.files = SMALL(__VA_ARGS__)})

static void assert_lines(const char *report, const char *const *lines)
{
    size_t count = 0;
    for (; lines[count]; count++)
        assert_contains(report, lines[count]);
    if (count != count_of(report, "\n"))
        fail_msg("expected %zu lines:\n%s", count, report);
}

#define REPORTS(report, ...) assert_lines(report, FILES(__VA_ARGS__))

TEST(wrong_values_and_near_misses_are_reported_with_their_lines)
{
    REPORTS(CHECK("templates/more.yaml",
                  "items:\n"
                  "  sword:\n"
                  "    description: Its weight and value and damage are great.\n"
                  "    attributes:\n"
                  "      weight: 1kg\n"
                  "      value: 7,5\n"
                  "      damage: 1d8x\n"
                  "      slot: wepon\n"
                  "      armor: 5\n"
                  "      lit: 0\n"
                  "      restores:\n"
                  "        mp: 2\n"
                  "        hp: lots\n",
                  "world.yaml",
                  WORLD "attributes:\n  keep_itmes: true\n  flee_chance: 150\n  round: soon\n"),
            "more.yaml:5: \"weight\" should be a number, not \"1kg\"",
            "more.yaml:6: \"value\" should be a number, not \"7,5\"",
            "more.yaml:7: \"damage\" should be a number or dice such as 2d6+1, not \"1d8x\"",
            ("more.yaml:8: warning: \"slot\" names \"wepon\", which is not in data/slots.yaml; did "
             "you mean \"weapon\"?"),
            "more.yaml:9: warning: nothing reads \"armor\"; did you mean \"armour\"?",
            "more.yaml:10: \"lit\" should be true or false, not 0",
            "more.yaml:13: \"hp\" should be",
            "world.yaml:4: warning: nothing reads \"keep_itmes\"; did you mean \"keep_items\"?",
            "world.yaml:5: \"flee_chance\" should be a number from 0 to 100, not 150",
            "world.yaml:6: \"round\" should be a time");
}

TEST(every_place_that_gives_attributes_is_checked)
{
    const char *const *files =
        SMALL("regions/wood.yaml",
              "open: no\n"
              "attributes: {pvp: maybe}\n"
              "rooms:\n"
              "  glade:\n"
              "    attributes: {storage: 1}\n"
              "    spawns:\n"
              "      - {item: box, attributes: {max_items: 3}}\n"
              "      - item: box\n"
              "        spawns:\n"
              "          item: box\n"
              "          attributes: {max_items: few}\n"
              "portals:\n"
              "  gate:\n"
              "    paths: {from: glade, direction: up, to: glade}\n"
              "    attributes: {locked: nope}\n",
              "templates/more.yaml",
              "characters:\n  idler: {attributes: {wander_every: often}}\n"
              "  rover: {extends: idler, logics: wander}\n",
              "regions/town.built.yaml", "rooms:\n  lane:\n    attributes:\n      no_npcs: 2\n");
    REPORTS(check_source((ContentSource){.files = files, .overrides = FILES("attributes.pvp=nah")}),
            "wood.yaml:2: \"pvp\"", "wood.yaml:5: \"storage\"", "wood.yaml:11: \"max_items\"",
            "wood.yaml:15: \"locked\"", "more.yaml:3: \"wander_every\"", "--set: \"pvp\"",
            "town.built.yaml:4: warning: \"no_npcs\"");
}

TEST(undeclared_attributes_stay_free)
{
    assert_string_equal(
        CHECK("templates/more.yaml",
              "items:\n"
              "  harp: {attributes: {mood: no, key: of C, charges: many, hp: [1], armor: 2}}\n"
              "  ghost: {extends: anvil, attributes: {weight: false, slot: false, value: rare}}\n",
              "modules/own.lua",
              "return {declares = {item = {{'value', 'text'}}}, of = function(item)\n"
              "  return item:get('armor') end}"),
        "");
}

TEST(data_files_are_checked)
{
    REPORTS(CHECK("data/quests.yaml",
                  "a:\n"
                  "  repeatable: sometimes\n"
                  "  requires: [b]\n"
                  "  steps:\n"
                  "    - {text: One., count: 2}\n"
                  "    - {text: Two., count: 2.5}\n"
                  "    - {txet: Three.}\n"
                  "c: {steps: 5}\n",
                  "data/channels.yaml", "staff:\n  level: buidler\n  lable: Staff\n"),
            "quests.yaml:2: \"repeatable\" should be true or false",
            "quests.yaml:3: warning: \"requires\" names \"b\"",
            "quests.yaml:6: \"count\" should be a whole number",
            "quests.yaml:7: unknown key \"txet\" in \"steps\"; did you mean \"text\"?",
            "quests.yaml:7: each item of \"steps\" needs \"text\"",
            "quests.yaml:8: \"steps\" should be a list",
            ("channels.yaml:2: \"level\" should be one of player, builder, moderator, admin, not "
             "\"buidler\"; did you mean \"builder\"?"),
            "channels.yaml:3: warning: nothing reads \"lable\"");
}

TEST(faults_in_declarations_are_errors)
{
    REPORTS(CHECK("modules/own.lua", "return {declares = {thing = {}, item = {{'a', 'nubmer'}, 5,\n"
                                     "{'b', 'number', defualt = 1}, {'c', 'time', default = 'x'},\n"
                                     "{'d', 'choice'}, {'e', 'number', min = 'x'},\n"
                                     "{'f', 'list of string'}}}}"),
            "own.lua: the keys of \"declares\" are",
            "declaring \"a\": there is no type \"nubmer\"; did you mean \"number\"?",
            "declaring \"item\": a declaration looks like", "did you mean \"default\"?",
            "declaring \"c\": its default does not fit", "declaring \"d\": the type \"choice\"",
            "declaring \"e\": \"min\" should be number",
            "there is no type \"string\"; did you mean \"text\"?");
}

#define PEEK                                                                                       \
    "commands/peek.lua",                                                                           \
        "local kinds = world.data('kinds', {'map of table', default = {}, fields = {\n"            \
        "  {'rare', 'boolean'}, {'size', 'integer', default = 3}}})\n"                             \
        "return {{name = 'kinds', run = function(who)\n"                                           \
        "  who:tell(tostring(kinds.a.rare) .. kinds.a.size .. tostring(kinds.a.own)) end},\n"      \
        "{name = 'spoil', run = function(who, text) local item = who.room.items[1]\n"              \
        "  item:set('weight', '1kg') who:set('max_items', 'few') item:set('locked', text) end}}"

TEST(yes_and_no_mean_what_they_say)
{
    Stage *stage = open_files(
        SMALL(PEEK, "data/kinds.yaml", "a: {rare: Off, own: no}", "world.yaml",
              WORLD "attributes: {pvp: no}", "regions/town.yaml",
              "rooms:\n"
              "  square: {exits: {east: lane}, spawns: {item: box, attributes: {locked: OFF}}}\n"
              "  lane: {attributes: {pvp: 'Yes'}}\n"
              "portals:\n"
              "  gate: {logics: door, attributes: {locked: no, closed: No},\n"
              "         paths: {from: square, direction: up, to: lane}}\n"));
    Player *ann = join(stage, "Ann"), *bob = join(stage, "Bob");
    ANSWERS(ann, "kinds", "false3no");
    ANSWERS(ann, "open box", "already");
    types(ann, "spoil no");
    ANSWERS(ann, "open box", "already");
    types(ann, "kill bob");
    assert_false(entity_has_logic(character_of(ann), "fighting"));
    types(ann, "up");
    types(bob, "up");
    assert_string_equal(entity_key(character_of(ann)->place), "town/lane");
    types(ann, "kill bob");
    assert_true(entity_has_logic(character_of(ann), "fighting"));
    stage_close(stage);
}

TEST(builders_are_told_once_of_a_script_that_contradicts_a_declaration)
{
    Stage *stage = open_files(SMALL(
        "commands/slip.lua",
        "return {run = function(who)\n"
        "  local box = world.raise{type = 'SpawnItem', template = 'box', room = who.room,\n"
        "    attributes = {weight = '1kg', locked = 'no', mood = 3}}\n"
        "  box:set('max_items', 3) box:set('max_items', 'few')\n"
        "  world.set('flee_chance', 150) world.set('pvp', 'no')\n"
        "  world.raise{type = 'ModifyAttribute', entity = box, attribute = 'closed', value = 1}\n"
        "  who:tell(type(box:get('locked')) .. type(world.get('pvp')) .. box:get('weight')) end}"));
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    const char *told = types(ann, "slip");
    assert_contains(told, "slip.lua:2: warning: \"weight\" should be a number, not \"1kg\"");
    assert_contains(told, "slip.lua:4: warning: \"max_items\" should be");
    assert_contains(told, "slip.lua:5: warning: \"flee_chance\" should be");
    assert_contains(told, "slip.lua:6: warning: \"closed\" should be");
    assert_int_equal(count_of(told, "warning"), 4);
    assert_string_equal(types(ann, "slip"), "booleanboolean1kg\n");
    types(ann, "reload");
    ANSWERS(ann, "slip", "warning");
    stage_close(stage);
}

TEST(a_bad_value_from_a_script_leaves_carriers_able_to_pick_up)
{
    Stage *stage = open_files(SMALL(PEEK));
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    types(ann, "spawnitem anvil");
    types(ann, "spoil");
    for (int i = 0; i < 7; i++) {
        types(ann, "get anvil");
        assert_int_equal(entity_items(character_of(ann))->count, 1);
        types(ann, "drop anvil");
    }
    stage_close(stage);
}

TEST(words_that_were_stored_as_text_become_booleans)
{
    Stage *stage = open_files(SMALL("news.txt", ""));
    types(join_as(stage, "Ann", LEVEL_BUILDER), "spawnitem box");
    World *world = game_of(stage)->world;
    Entity *room = world_find_key(world, KIND_ROOM, "town/square");
    Value edit = NIL, edits = NIL;
    table_put(&edit, value_integer(EDIT_VALUE), value_text("off"));
    table_set(&edits, "pvp", edit);
    entity_set_field(world, room, FIELD_EDITS, edits);
    entity_set(world, room, "pvp", value_text("off"));
    entity_set(world, room, "mood", value_text("no"));
    entity_set(world, entity_items(room)->items[0], "locked", value_text("No"));
    entity_set(world, entity_keyed(world, KIND_RECORD, WORLD_RECORD), "pvp", value_text("no"));
    stage_end_turn(stage);

    restart(stage);
    world = game_of(stage)->world;
    room = world_find_key(world, KIND_ROOM, "town/square");
    Value no = value_boolean(false);
    assert_true(value_equal(entity_get(room, "pvp"), no));
    assert_true(value_equal(entity_design(room, world_name(world, "pvp")), no));
    assert_true(value_equal(entity_get(entity_items(room)->items[0], "locked"), no));
    assert_true(
        value_equal(entity_get(world_find_key(world, KIND_RECORD, WORLD_RECORD), "pvp"), no));
    assert_string_equal(as_text(entity_get(room, "mood")), "no");
    stage_close(stage);
}

static Value of_anvil(const World *world, const char *attribute)
{
    return entity_get(world_find_key(world, KIND_ITEM_TEMPLATE, "anvil"), attribute);
}

TEST(builders_get_the_same_checks)
{
    Stage *stage = open_files(SMALL("news.txt", ""));
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    World *world = game_of(stage)->world;
    ANSWERS(ann, "modifyattribute item:anvil weight 1kg",
            "\"weight\" should be a number, not \"1kg\"");
    assert_int_equal(of_anvil(world, "weight").type, VALUE_NIL);
    ANSWERS(ann, "modifyattribute item:anvil restores.hp 1d8x", "\"hp\" should be");
    ANSWERS(ann, "modifyattribute item:anvil armor 5", "did you mean \"armour\"?");
    assert_int_equal(as_integer(of_anvil(world, "armor")), 5);
    ANSWERS(ann, "modifyattribute item:box key anvl", "did you mean \"anvil\"?");
    types(ann, "modifyattribute item:anvil food off");
    assert_true(value_equal(of_anvil(world, "food"), value_boolean(false)));
    ANSWERS(ann, "define here spawns {item: box, attributes: {max_items: few}}",
            "\"max_items\" should be");

    types(ann, "modifyattribute item:anvil fuel plenty");
    ANSWERS(ann, "addlogic item:anvil light", "\"fuel\" should be a time");
    types(ann, "modifyattribute me endless_cash no");
    types(ann, "addlogic me shop");
    assert_true(value_equal(entity_get(character_of(ann), "endless_cash"), value_boolean(false)));
    stage_close(stage);
}

TEST(a_logic_that_extends_another_keeps_its_declarations)
{
    REPORTS(
        CHECK("logics/prowl.lua",
              "return setmetatable({declares = {character = {{'stealth', 'integer', max = 9}}}},\n"
              "  {__index = require('logics/wander')})",
              "templates/more.yaml",
              "characters:\n  cat: {logics: prowl, attributes: {wander_every: x, stealth: 10}}"),
        "\"wander_every\" should be", "\"stealth\" should be a whole number of at most 9");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrong_values_and_near_misses_are_reported_with_their_lines),
        cmocka_unit_test(every_place_that_gives_attributes_is_checked),
        cmocka_unit_test(undeclared_attributes_stay_free),
        cmocka_unit_test(builders_are_told_once_of_a_script_that_contradicts_a_declaration),
        cmocka_unit_test(data_files_are_checked),
        cmocka_unit_test(faults_in_declarations_are_errors),
        cmocka_unit_test(yes_and_no_mean_what_they_say),
        cmocka_unit_test(a_bad_value_from_a_script_leaves_carriers_able_to_pick_up),
        cmocka_unit_test(words_that_were_stored_as_text_become_booleans),
        cmocka_unit_test(builders_get_the_same_checks),
        cmocka_unit_test(a_logic_that_extends_another_keeps_its_declarations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
