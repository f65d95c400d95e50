/* Rooms: codes, tokens, coming back, and invitations. */
#include "hall.h"

static char code[2 * PARTY_CODE_LENGTH + 1]; /* of the room opened last, in hex */

static Socket *open_room(const char *address)
{
    Socket *display = open_page(address);
    say(display, "01");
    if (!display->hung_up)
        snprintf(code, sizeof code, "%s", heard_only(display, WIRE_ROOM) + 2);
    return display;
}

static Socket *greet(const char *address, const char *kind, const char *token)
{
    char hello[64];
    snprintf(hello, sizeof hello, "%s%s%s", kind, code, token);
    Socket *page = open_page(address);
    say(page, hello);
    return page;
}

static Socket *watch(const char *address)
{
    return greet(address, "02", "");
}

static Socket *phone(const char *address, int secret)
{
    char token[2 * PARTY_TOKEN_BYTES + 1];
    snprintf(token, sizeof token, "%032x", secret);
    return greet(address, "03", token);
}

static Socket *display, *ann, *bob;

static void start_room(const char *level)
{
    use_level(level);
    display = open_room("tv");
    ann = phone("ann", 1);
    bob = phone("bob", 2);
    say(ann, "01");
    say(bob, "01");
    say(ann, "0241");
    pass(15000);
    hall.started_at = hall.now;
    heard(display);
    heard(ann);
    heard(bob);
}

TEST(the_display_and_the_phone_that_was_hit_are_told_energy_and_score)
{
    start_room("a   c");
    say(bob, "0b");
    HEARS(bob, "100200");
    at(6499);
    heard(display);
    HEARS(ann, "");
    at(6500);
    const char *tail = "03"
                       "0001d4c0"
                       "0001bb5c"
                       "00000064"
                       "0141"
                       "08"
                       "02"
                       "01005000000000"
                       "01046400000064";
    char *expected = memory_printf("0a01010101 0a02030102 0d00%s", tail);
    HEARS(display, expected);
    free(expected);
    expected = memory_printf("0a01010101 0d01%s", tail);
    HEARS(ann, expected);
    free(expected);
}

TEST(a_player_whose_phone_has_left_scores_nothing_until_it_is_back)
{
    start_room("    c");
    leave(bob);
    at(6500);
    assert_string_equal(heard_only(display, WIRE_COLLISION), "");
    bob = phone("bob", 2);
    at(7700);
    assert_string_equal(heard_only(display, WIRE_COLLISION), "0a02030102");
}

TEST(a_revival_is_announced_in_a_room)
{
    start_room("a");
    at(16299);
    heard(ann);
    at(16300);
    assert_memory_equal(heard(ann), "0f01 0d01", 9);
}

TEST(nobody_steers_without_the_token)
{
    start_room("");
    Socket *stranger = phone("ann", 3);
    heard(display);
    const char *requests[] = {"08", "03", "0a", "010108", ""};
    for (size_t i = 0; i < COUNT(requests); i++) {
        say(stranger, requests[i]);
        say(display, requests[i]);
    }
    HEARS(display, "");
    say(bob, "03");
    say(bob, "08");
    HEARS(display, "070205");
}

TEST(a_display_takes_no_seat_and_a_token_only_one)
{
    display = open_room("tv");
    say(display, "01");
    HEARS(display, "");
    ann = phone("ann", 0);
    say(ann, "01");
    say(ann, "01");
    assert_string_equal(heard_only(ann, WIRE_REPLY), "1001010101 1001010101");
    assert_string_equal(heard_only(display, WIRE_JOINED), "050101");
    say(display, "03");
    HEARS(display, "");
}

TEST(a_phone_gets_its_seat_back_from_any_address)
{
    start_room("");
    leave(bob);
    assert_contains(heard(display), "00046400000000");
    pass(3000);
    bob = phone("roaming", 2);
    assert_memory_equal(heard_only(bob, WIRE_STATE), "0d0203", 6);
    assert_contains(heard(display), "01046400000000");
    say(bob, "09");
    HEARS(display, "070203");
}

TEST(a_display_that_comes_back_gets_the_obstacles_in_flight_and_the_result)
{
    start_room(" \nc\n \n \n");
    leave(display);
    at(6700);
    display = watch("tv");
    assert_string_equal(heard_only(display, WIRE_OLD_WAVE), "0e02bc01020348");
    leave(display);
    at(120000);
    const char *result = "12020100000960"
                         "0141"
                         "0b0960"
                         "01640200"
                         "01410960"
                         "000000000000";
    assert_string_equal(heard_only(bob, WIRE_RESULT), result);
    assert_string_equal(heard_only(watch("tv"), WIRE_RESULT), result);
    say(bob, "01");
    assert_string_equal(heard_only(watch("tv"), WIRE_RESULT), "");
}

TEST(rooms_outnumber_channels_and_no_channel_reaches_one)
{
    hall.settings.unlimited = true;
    leave(hall.display);
    char previous[sizeof code] = "";
    int neighbours = 0;
    for (int i = 0; i < PARTY_MAX_ROOMS; i++) {
        assert_false(open_room("tv")->hung_up);
        neighbours += !memcmp(previous, code, 6) || !memcmp(previous + 6, code + 6, 6);
        memcpy(previous, code, sizeof code);
    }
    assert_in_range(neighbours, 0, 20);
    HEARS(open_room("tv"), "1102");
    for (int channel = 0; channel < 256; channel++) {
        PartyMessage reply =
            party_request(hall.party, address_named("tv"), (uint8_t[]){channel, 0, 1}, 3, hall.now);
        assert_memory_equal(reply.bytes, "\2\3", 2);
    }
}

TEST(guessing_codes_is_slow_but_locks_no_player_out)
{
    start_room("");
    for (int i = 0; i < PARTY_WRONG_CODES_PER_MINUTE; i++) {
        Socket *guess = open_page("ann");
        say(guess, "02414141414141");
        HEARS(guess, "1101");
        say(guess, "01");
        leave(guess);
    }
    HEARS(watch("ann"), "1103");
    assert_false(phone("ann", 1)->hung_up);
    assert_false(watch("bob")->hung_up);
    pass(3000);
    assert_false(watch("ann")->hung_up);
}

TEST(a_malformed_hello_is_refused)
{
    const char *hellos[] = {"", "00", "0100", "02", "0342424242424200", "04"};
    for (size_t i = 0; i < COUNT(hellos); i++) {
        Socket *page = open_page("ann");
        say(page, hellos[i]);
        HEARS(page, "1101");
        assert_true(page->hung_up);
    }
}

TEST(a_room_without_a_display_is_freed)
{
    display = open_room("tv");
    ann = phone("ann", 1);
    pass(2 * PARTY_ABANDONED_MS);
    leave(display);
    pass(PARTY_ABANDONED_MS - 1);
    assert_false(ann->hung_up);
    pass(1);
    assert_string_equal(heard_only(ann, WIRE_REFUSED), "1101");
    leave(ann);
    HEARS(watch("tv"), "1101");
}

TEST(an_address_has_few_rooms_but_closed_tabs_do_not_count)
{
    for (int i = 0; i < PARTY_GAMES_PER_ADDRESS; i++)
        display = open_room("tv");
    HEARS(open_room("tv"), "1102");
    leave(display);
    assert_false(open_room("tv")->hung_up);
}

TEST(a_room_holds_only_so_many_pages)
{
    open_room("tv");
    for (int i = 0; i < PARTY_PAGES_PER_ROOM / 2; i++)
        assert_false(watch("fan")->hung_up);
    HEARS(watch("fan"), "1102");
    for (int i = 1; i < PARTY_PAGES_PER_ROOM / 2; i++)
        assert_false(phone("ann", i)->hung_up);
    HEARS(watch("bob"), "1102");
}

static Socket *invite(uint64_t owner, uint64_t guest)
{
    PartyInvitation invitation;
    assert_true(party_invite(hall.party, owner, guest, hall.now, &invitation));
    char token[2 * PARTY_TOKEN_BYTES + 1];
    for (size_t i = 0; i < PARTY_CODE_LENGTH; i++)
        snprintf(code + 2 * i, 3, "%02x", (uint8_t)invitation.code[i]);
    for (size_t i = 0; i < PARTY_TOKEN_BYTES; i++)
        snprintf(token + 2 * i, 3, "%02x", invitation.token[i]);
    return greet("inn", "03", token);
}

TEST(an_owners_guests_share_one_game_and_the_result_names_them)
{
    use_level("c       d");
    say(invite(8, 70), "01");
    ann = invite(7, 70);
    say(ann, "01");
    say(invite(7, 70), "01");
    say(phone("passer-by", 1), "01");
    say(invite(7, 71), "01");
    say(ann, "02");
    pass(135000);
    assert_int_equal(hall.results, 1);
    assert_int_equal(hall.result.owner, 7);
    assert_int_equal(hall.result.count, 3);
    assert_int_equal(hall.result.score, 95 * 150);
    assert_int_equal(hall.result.players[0].guest, 70);
    assert_int_equal(hall.result.players[0].points, 9500);
    assert_int_equal(hall.result.players[1].guest, 0);
    assert_int_equal(hall.result.players[2].guest, 71);
    assert_int_equal(hall.result.players[2].percent, 33);
}

TEST(a_guests_household_may_fill_an_arcade_and_a_stranger_only_half)
{
    say(invite(7, 70), "01");
    for (int i = 1; i < PARTY_MAX_PLAYERS; i++) {
        say(bob = phone("inn", i), "01");
        assert_memory_equal(heard_only(bob, WIRE_REPLY), "1001", 4);
    }
    say(invite(8, 70), "01");
    for (int i = 0; i <= PARTY_SEATS_PER_STRANGER; i++)
        say(bob = phone("stranger", i), "01");
    assert_string_equal(heard_only(bob, WIRE_REPLY), "100202");
}

TEST(the_lead_passes_to_the_first_player_who_is_there)
{
    display = open_room("tv");
    say(ann = phone("ann", 1), "01");
    say(bob = phone("bob", 2), "01");
    say(bob, "0242");
    assert_string_equal(heard_only(display, WIRE_COUNTDOWN), "");
    heard(bob);
    leave(ann);
    assert_memory_equal(heard(bob), "0d0201", 6);
    say(bob, "0242");
    assert_string_equal(heard_only(display, WIRE_COUNTDOWN), "040f42");
    ann = phone("ann", 1);
    say(bob, "03");
    assert_string_equal(heard_only(display, WIRE_ABORT), "");
}

TEST(a_phone_is_told_which_share_was_its_own_until_the_next_game_starts)
{
    start_room("c");
    Socket *onlooker = phone("cat", 3);
    at(120000);
    assert_string_equal(heard_only(bob, WIRE_PLAYED), "1302");
    assert_string_equal(heard_only(onlooker, WIRE_PLAYED), "");
    say(onlooker, "01");
    assert_contains(heard(phone("bob", 2)), " 1302 1202");
    say(onlooker, "02");
    pass(15000);
    assert_string_equal(heard_only(phone("bob", 2), WIRE_RESULT), "");
}

TEST(a_room_takes_any_letters_and_a_channel_is_sent_them_plain)
{
    use_level("c");
    display = open_room("tv");
    say(ann = phone("ann", 1), "01");
    /* Mü, an escape, a bad byte, a right-to-left override, ’s, <, and eight more letters */
    say(ann, "02 4dc3bc 1b ff e280ae e2809973 3c c3a9c3a9c3a9c3a9c3a9c3a9c3a9c3a9");
#define NAME "4dc3bce2809973c3a9c3a9c3a9c3a9c3a9c3a9"
    assert_string_equal(heard_only(display, WIRE_COUNTDOWN), "040f" NAME);
    pass(135000);
    assert_string_equal(heard_only(watch("tv"), WIRE_RECORD), "140113" NAME "0000251c");
    start_game(1, "");
    assert_contains(finish_game(), "0a4d752773656565656565251c");
}

TEST(the_oldest_invitation_gives_way)
{
    PartyInvitation first, again;
    party_invite(hall.party, 7, 1, hall.now, &first);
    for (int guest = PARTY_INVITATIONS_PER_ROOM; guest >= 1; guest--)
        party_invite(hall.party, 7, guest, hall.now, &again);
    assert_memory_equal(&first, &again, sizeof first);
    party_invite(hall.party, 7, 1000, hall.now, &again);
    party_invite(hall.party, 7, 1, hall.now, &again);
    assert_memory_not_equal(first.token, again.token, PARTY_TOKEN_BYTES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HALL_TEST(the_display_and_the_phone_that_was_hit_are_told_energy_and_score),
        HALL_TEST(a_player_whose_phone_has_left_scores_nothing_until_it_is_back),
        HALL_TEST(a_revival_is_announced_in_a_room),
        HALL_TEST(nobody_steers_without_the_token),
        HALL_TEST(a_display_takes_no_seat_and_a_token_only_one),
        HALL_TEST(a_phone_gets_its_seat_back_from_any_address),
        HALL_TEST(a_display_that_comes_back_gets_the_obstacles_in_flight_and_the_result),
        HALL_TEST(rooms_outnumber_channels_and_no_channel_reaches_one),
        HALL_TEST(guessing_codes_is_slow_but_locks_no_player_out),
        HALL_TEST(a_malformed_hello_is_refused),
        HALL_TEST(a_room_without_a_display_is_freed),
        HALL_TEST(an_address_has_few_rooms_but_closed_tabs_do_not_count),
        HALL_TEST(a_room_holds_only_so_many_pages),
        HALL_TEST(an_owners_guests_share_one_game_and_the_result_names_them),
        HALL_TEST(a_guests_household_may_fill_an_arcade_and_a_stranger_only_half),
        HALL_TEST(the_lead_passes_to_the_first_player_who_is_there),
        HALL_TEST(a_phone_is_told_which_share_was_its_own_until_the_next_game_starts),
        HALL_TEST(a_room_takes_any_letters_and_a_channel_is_sent_them_plain),
        HALL_TEST(the_oldest_invitation_gives_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
