/* Goes up to, and then past, the limits that no other test meets in passing. */
#include "docks.h"

#include "game/tell.h"

/* Types the line with each number from 1 in turn, as letters. Returns the first that is refused. */
static int first_refused(Player *player, const char *before, const char *after, const char *refusal)
{
    for (int n = 1; n < 26 * 26 * 26; n++) {
        char *line = memory_printf("%s%c%c%c%s", before, 'a' + n / 676, 'a' + n / 26 % 26,
                                   'a' + n % 26, after);
        bool is_refused = strstr(types(player, line), refusal);
        free(line);
        if (is_refused)
            return n;
    }
    return 0;
}

static const char *types_padded(Player *player, const char *format, int length)
{
    char *line = memory_printf(format, length, 0);
    const char *reply = types(player, line);
    free(line);
    return reply;
}

TEST(passwords_and_characters_are_bounded)
{
    Player *new = stage_connect(stage);
    assert_contains(types_padded(new, "create Ann %0*d", 257), "at most 256 bytes");
    assert_contains(types_padded(new, "create Ann %0*d", 256), "Exits:");

    Player *bob = stage_connect(stage);
    const char *steps[] = {"new", "Bob", STAGE_PASSWORD, STAGE_PASSWORD};
    for (size_t i = 0; i < COUNT(steps); i++)
        types(bob, steps[i]);
    for (int i = 0; i <= 16; i++) {
        types(bob, "2");
        ANSWERS(bob, ((char[]){'B', 'o', 'b', 'a' + i, 0}), i < 16 ? "is ready" : "as many");
    }
}

TEST(attributes_are_bounded)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    assert_contains(types_padded(ann, "modifyattribute here a%0*d 1", 256), "1 to 256 bytes");
    assert_contains(types_padded(ann, "modifyattribute me a%0*d 1", 255), "Changed");
    assert_in_range(first_refused(ann, "modifyattribute here ", " 1", "at most 10,000"), 9990,
                    10001);
    ANSWERS(ann, "modifyattribute here aab 2", "Changed");
}

TEST(logics_are_bounded)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    for (int i = 0; i < 63; i++)
        attach(character_of(ann)->place, (char[]){'a' + i / 26, 'a' + i % 26, 0});
    ANSWERS(ann, "addlogic here peaceful", "Changed");
    ANSWERS(ann, "addlogic here litter", "as many logics as it may");
}

TEST(a_floor_takes_only_so_much_and_nothing_is_lost)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    types(ann, "get 5 coins");
    types(ann, "spawnitem 10000 box");
    types(ann, "spawnitem 9995 box");
    ANSWERS(ann, "drop lantern", "You drop");
    ANSWERS(ann, "get lantern", "You pick up");
    types(ann, "spawnitem 101 box"); /* the last of the floor, and her share past that */
    ANSWERS(ann, "drop lantern", "no room left for a brass lantern");
    ANSWERS(ann, "drop coins", "You drop 5 coins");
    ANSWERS(ann, "items", "a brass lantern");
}

TEST(a_crowded_room_is_shown_in_part)
{
    Player *ann = join(stage, "Ann");
    Entity *box = world_find_key(game->world, KIND_ITEM_TEMPLATE, "box");
    for (int i = 0; i < 500; i++) {
        Entity *item = entity_instantiate(game->world, box);
        entity_set_field(game->world, item, FIELD_NAME,
                         value_text((char[]){'a' + i / 26, 'a' + i % 26, 0}));
        entity_set_field(game->world, item, FIELD_PLACE, entity_value(character_of(ann)->place));
    }
    ANSWERS(ann, "look", " more");
    ANSWERS(ann, "listitems", " more");

    const char *holdings = types(join_as(stage, "Bob", LEVEL_BUILDER), "inspect");
    assert_contains(holdings, "(hn)");
    assert_lacks(holdings, "(ho)");
}

TEST(a_room_of_many_exits_is_sent_in_part)
{
    Buffer quay = {0};
    buffer_add_text(&quay, "name: Quay\nrooms:\n  pier:\n    name: Pier\n    exits:\n");
    for (int i = 101; i <= 201; i++)
        buffer_printf(&quay, "      way%d: town/square\n", i);
    docks_files[QUAY_TEXT] = quay.data;
    restart_docks();
    Player *ann = join(stage, "Ann");
    ann->is_browser = true;
    ANSWERS(ann, "east", "way200 and 1 more");
    assert_contains(buffer_text(&ann->data), "way200");
    assert_lacks(buffer_text(&ann->data), "way201");
    buffer_free(&quay);
}

TEST(what_staff_ask_for_is_bounded)
{
    Player *ann = join_as(stage, "Ann", LEVEL_ADMIN);
    ANSWERS(ann, "width 1001", "from 20 to 1000");
    ANSWERS(ann, "shutdown 1441", "up to 1440");
    for (int i = 0; i < 1100; i++)
        stage_connect(stage);
    const char *users = types(ann, "users");
    int lines = 0;
    for (const char *at = users; (at = strchr(at, '\n')); at++)
        lines++;
    assert_in_range(lines, 1000, 1002);
    assert_contains(users, "1101");

    Buffer faults = {0};
    for (int i = 0; i < 1000; i++)
        buffer_printf(&faults, "mistake%d: 1\n", i);
    docks_files[QUAY_TEXT] = faults.data;
    assert_in_range(strlen(types(ann, "reload")), 16000, 16500);
    buffer_free(&faults);
}

TEST(bans_of_addresses_are_bounded)
{
    Player *ann = join_as(stage, "Ann", LEVEL_ADMIN);
    for (int i = 0; i <= 1000; i++) {
        char *line = memory_printf("ban 10.0.%d.%d", i / 256, i % 256);
        ANSWERS(ann, line, i < 1000 ? "ban by Ann" : "too many bans");
        free(line);
    }
}

TEST(open_complaints_are_bounded)
{
    Player *ann = join(stage, "Ann");
    join(stage, "Bob");
    for (int i = 0; i <= 500; i++) {
        stage_wait(stage, 600000);
        ANSWERS(ann, "report Bob", i < 500 ? "has been kept" : "too many reports open");
    }
}

TEST(waiting_reloads_are_bounded)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    for (int i = 0; i < 16; i++)
        game_reload(game, ann->session, "regions/quay");
    DOES_NOT_SEE(ann, "Too many");
    game_reload(game, ann->session, "regions/quay");
    SEES(ann, "Too many reloads");
    stage_end_turn(stage);
    ANSWERS(ann, "reload", "Reloaded");
}

static void raise_one(Entity *who, int i)
{
    event_raise(game, &(Event){MODIFY_ATTRIBUTE, .entity = who, .attribute = "n",
                               .value = value_integer(i)});
}

static void change_one(Entity *who, int i)
{
    entity_set(game->world, who, "n", value_integer(i));
}

static void tell_one(Entity *who, int i)
{
    char kibibyte[1023] = "";
    memset(kibibyte, 'x', sizeof kibibyte - 1);
    tell_text(game, who, kibibyte);
}

TEST(a_task_that_does_too_much_is_undone)
{
    const struct {
        void (*step)(Entity *who, int i);
        int most;
    } excesses[] = {{raise_one, 50000}, {change_one, 199999}, {tell_one, 4096}};
    Entity *ann = character_of(join(stage, "Ann"));
    for (size_t i = 0; i < 2 * COUNT(excesses); i++) {
        bool is_past = i % 2;
        task_begin(game, ann);
        entity_set(game->world, ann, "begun", value_integer((int64_t)i));
        for (int n = 0; n < excesses[i / 2].most + is_past; n++)
            excesses[i / 2].step(ann, n);
        assert_int_equal(task_end(game), !is_past);
        assert_int_equal(as_integer(entity_get(ann, "begun")), i - is_past);
        stage_end_turn(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DOCKS_TEST(passwords_and_characters_are_bounded),
        DOCKS_TEST(attributes_are_bounded),
        DOCKS_TEST(logics_are_bounded),
        DOCKS_TEST(a_floor_takes_only_so_much_and_nothing_is_lost),
        DOCKS_TEST(a_crowded_room_is_shown_in_part),
        DOCKS_TEST(a_room_of_many_exits_is_sent_in_part),
        DOCKS_TEST(what_staff_ask_for_is_bounded),
        DOCKS_TEST(bans_of_addresses_are_bounded),
        DOCKS_TEST(open_complaints_are_bounded),
        DOCKS_TEST(waiting_reloads_are_bounded),
        DOCKS_TEST(a_task_that_does_too_much_is_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
