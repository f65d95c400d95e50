/* Goes up to, and then past, the limits that no other test meets in passing. */
#include "docks.h"

#include "accounts/token.h"
#include "base/text.h"
#include "game/pace.h"
#include "game/tell.h"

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
    Entity *room = character_of(ann)->place;
    for (int i = 0; as_table(room->own)->count < 9999; i++)
        entity_set(game->world, room, DECIMAL(10000 + i), value_integer(1));
    ANSWERS(ann, "modifyattribute here last 1", "Changed");
    ANSWERS(ann, "modifyattribute here further 1", "at most 10,000");
    ANSWERS(ann, "modifyattribute here last 2", "Changed");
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

TEST(a_letter_of_a_name_takes_three_marks)
{
    ANSWERS(stage_connect(stage), "create Bax\u0301\u0302\u0303\u0304 " STAGE_PASSWORD,
            "letters only");
    ANSWERS(stage_connect(stage), "create Bax\u0301\u0302\u0303 " STAGE_PASSWORD, "Exits:");
}

static void visit_by_browser(char token[static 200])
{
    Player *ann = stage_connect(stage);
    ann->is_browser = true;
    session_data(ann->session, "Login.Hello", "{}");
    types(ann, "create Ann " STAGE_PASSWORD);
    assert_contains(buffer_text(&ann->data), "Login.Token ");
    sscanf(strstr(ann->data.data, "Login.Token "), "Login.Token \"%199[^\"]", token);
    stage_disconnect(ann);
}

TEST(a_token_does_not_come_back_with_an_old_name)
{
    char token[200] = "";
    visit_by_browser(token);
    Player *root = join_as(stage, "Root", LEVEL_ADMIN);
    ANSWERS(root, "rename Ann to Anna", "now called");
    stage_disconnect(join(stage, "Anna"));
    ANSWERS(root, "rename Anna to Ann", "now called");
    assert_null(token_check(game, token));
}

TEST(a_token_lasts_30_days)
{
    char token[200] = "";
    visit_by_browser(token);
    stage_wait(stage, INT64_C(30) * 86400000 - 1000);
    assert_non_null(token_check(game, token));
    stage_wait(stage, 2000);
    assert_null(token_check(game, token));
}

TEST(an_account_reports_three_at_once_and_then_one_in_ten_minutes)
{
    Player *ann = join(stage, "Ann");
    join(stage, "Bob");
    for (int i = 0; i < 3; i++)
        ANSWERS(ann, "report Bob", "has been kept");
    stage_wait(stage, 599000);
    assert_lacks(types(ann, "report Bob"), "has been kept");
    stage_wait(stage, 1000);
    ANSWERS(ann, "report Bob", "has been kept");
    assert_lacks(types(ann, "report Bob"), "has been kept");
}

static int64_t held_ms;

static bool note_hold(void *connection, int64_t milliseconds)
{
    held_ms = milliseconds;
    return false;
}

TEST(text_for_others_is_free_for_eight_seconds_and_a_task_costs_a_minute_at_most)
{
    Session *ann = join(stage, "Ann")->session;
    game->host.hold = note_hold;
    pace_charge(ann, 15999);
    assert_int_equal(held_ms, 0);
    pace_charge(ann, 2000);
    assert_int_equal(held_ms, 1000);
    pace_charge(ann, 4 << 20);
    assert_int_equal(held_ms, 61000);
}

TEST(all_moves_100_things_in_a_task)
{
    Player *ann = join_as(stage, "Ann", LEVEL_BUILDER);
    types(ann, "spawnitem 248 box");
    session_input(ann->session, "get all.box");
    assert_int_equal(entity_items(character_of(ann))->count, 1 + 100);
    stage_end_turn(stage);
    assert_int_equal(entity_items(character_of(ann))->count, 1 + 250);
}

TEST(a_player_sets_only_so_much)
{
    Player *ann = join(stage, "Ann");
    assert_contains(types_padded(ann, "prompt %0*d", 201), "200");
    assert_lacks(types_padded(ann, "prompt %0*d", 200), "200");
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
        DOCKS_TEST(a_letter_of_a_name_takes_three_marks),
        DOCKS_TEST(a_token_does_not_come_back_with_an_old_name),
        DOCKS_TEST(a_token_lasts_30_days),
        DOCKS_TEST(an_account_reports_three_at_once_and_then_one_in_ten_minutes),
        DOCKS_TEST(text_for_others_is_free_for_eight_seconds_and_a_task_costs_a_minute_at_most),
        DOCKS_TEST(all_moves_100_things_in_a_task),
        DOCKS_TEST(a_player_sets_only_so_much),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
