/* The stock windows in a browser. The stories in world/tests play them as text. */
#include "play.h"
#include "screen.h"

static Stage *stage;
static Screen ann, bob;

static int set_up(void **state)
{
    stage = open_source((ContentSource){.folder = "tests/window/world"});
    ann = (Screen){join(stage, "Ann")};
    bob = (Screen){join(stage, "Bob")};
    ann.player->is_browser = bob.player->is_browser = true;
    return 0;
}

static int tear_down(void **state)
{
    assert_string_equal(buffer_text(&game_of(stage)->first_fault), "");
    screen_free(&ann);
    screen_free(&bob);
    stage_close(stage);
    return 0;
}

TEST(a_dialog_moves_on_in_one_window)
{
    const char *story = types(ann.player, "talk ferryman");
    assert_contains(story, "The ferryman: Crossing, Ann?");
    assert_lacks(story, "Take me over.");
    assert_contains(screen_words(&ann), "The ferryman|Crossing, Ann?");
    screen_click(&ann, "Take me over.");
    assert_non_null(screen_top(&ann));

    screen_click(&ann, "Any work?");
    assert_contains(screen_words(&ann), "Bring me two swords.|Goodbye|");
    assert_contains(buffer_text(&ann.player->data), "Window.Notify \"A new errand\"");
    assert_int_equal(ann.opens, 1);
    screen_click(&ann, "Goodbye");
    assert_null(screen_top(&ann));
    assert_null(world_find(game_of(stage)->world, dialog_conversation(character_of(ann.player))));
}

TEST(a_dialog_follows_what_is_carried_and_takes_typed_numbers)
{
    types(ann.player, "talk ferryman");
    types(ann.player, "drop loaf");
    assert_lacks(screen_words(&ann), "Here is a loaf.");
    types(ann.player, "get loaf");
    ANSWERS(ann.player, "2", "You: Here is a loaf.");
    screen_click(&ann, "Take me over.");
    assert_null(screen_top(&ann));

    types(ann.player, "talk ferryman");
    types(ann.player, "north");
    assert_null(screen_top(&ann));
}

TEST(a_double_click_buys_once)
{
    ANSWERS(ann.player, "list", "a sword");
    GumpResponse buy = screen_press(&ann, "Buy");
    screen_post(&ann, buy);
    screen_send(&ann, buy);
    screen_send(&ann, buy);
    assert_contains(screen_words(&ann), "You have 30 coins.");
    screen_click(&ann, "Buy");
    assert_contains(screen_words(&ann), "You have 10 coins.");
    assert_int_equal(ann.opens, 1);
}

TEST(a_click_in_flight_does_not_pay_a_new_price)
{
    types(ann.player, "shop");
    GumpResponse buy = screen_press(&ann, "Buy");
    Entity *smith = entity_characters(character_of(ann.player)->place)->items[0];
    entity_set(game_of(stage)->world, smith, "charges", value_integer(2));
    screen_send(&ann, buy);
    assert_contains(screen_words(&ann), "a sword|40 coins|");
    assert_contains(screen_words(&ann), "You have 50 coins.");
}

TEST(an_accept_in_flight_cannot_accept_a_changed_offer)
{
    types(ann.player, "trade Bob");
    assert_null(screen_top(&bob));
    types(bob.player, "trade Ann");
    types(bob.player, "offer 40 coins");
    screen_click(&ann, "Offer");
    assert_contains(screen_words(&bob), "Ann gives|50 coins|");

    /* All in one turn, so that Ann's window has not been drawn again. */
    GumpResponse accept = screen_press(&ann, "Accept");
    session_input(bob.player->session, "offer 1 coin");
    screen_post(&bob, screen_press(&bob, "Accept"));
    screen_send(&ann, accept);
    assert_contains(screen_words(&ann), "Bob gives|a coin|The offer has changed.|");
    SEES(ann.player, "Bob's offer has changed. It is now a coin.");
    screen_click(&ann, "Accept");
    stage_wait(stage, 3000);
    screen_click(&bob, "Accept");
    screen_send(&ann, accept);
    assert_contains(screen_words(&ann), "Bob has accepted.|Accept|");

    screen_click(&ann, "Accept");
    assert_null(screen_top(&ann));
    assert_null(screen_top(&bob));
    ANSWERS(bob.player, "inventory", "99 coins");
}

TEST(both_sides_hear_why_a_swap_failed_whoever_accepted_last)
{
    World *world = game_of(stage)->world;
    Entity *ballast = entity_instantiate(world, world_find_key(world, KIND_ITEM_TEMPLATE, "idol"));
    entity_set_field(world, ballast, FIELD_PLACE, entity_value(character_of(bob.player)));
    types(ann.player, "get idol");
    types(ann.player, "trade Bob");
    types(bob.player, "trade Ann");
    types(ann.player, "offer idol");
    Screen *orders[][2] = {{&ann, &bob}, {&bob, &ann}};
    for (size_t i = 0; i < COUNT(orders); i++) {
        screen_click(orders[i][0], "Accept");
        screen_click(orders[i][1], "Accept");
        SEES(ann.player, "Bob can't carry");
        SEES(bob.player, "you could not take an idol from Ann");
        assert_contains(screen_words(&ann), "could not be made");
        assert_contains(screen_words(&bob), "could not be made");
    }
    assert_ptr_equal(ballast->place, character_of(bob.player));
    ANSWERS(ann.player, "inventory", "an idol");
}

TEST(the_loser_of_a_race_for_the_last_ware_is_told)
{
    World *world = game_of(stage)->world;
    Entity *smith = entity_characters(character_of(ann.player)->place)->items[0];
    Entity *loaf = entity_instantiate(world, world_find_key(world, KIND_ITEM_TEMPLATE, "bread"));
    entity_set(world, smith, "stock", table_new());
    entity_set_field(world, loaf, FIELD_PLACE, entity_value(smith));
    types(ann.player, "shop");
    types(bob.player, "shop");
    GumpResponse late = screen_press(&bob, "Buy");
    screen_click(&ann, "Buy");
    screen_send(&bob, late);
    assert_contains(buffer_text(&bob.player->data), "so nothing was done");
    assert_contains(screen_words(&bob), "You have 50 coins.");
}

TEST(closing_a_trade_ends_it_for_both)
{
    types(ann.player, "trade Bob");
    types(bob.player, "trade Ann");
    GumpResponse dismiss = screen_press(&ann, "Accept");
    dismiss.button = 0;
    screen_send(&ann, dismiss);
    assert_null(screen_top(&bob));
    SEES(bob.player, "Your trade with Ann is off.");
}

TEST(a_trade_shows_nothing_inside_a_locked_bag)
{
    types(ann.player, "get bag");
    types(ann.player, "trade Bob");
    types(ann.player, "offer bag");
    assert_contains(screen_words(&ann), "a bag, holding 7 coins|");
    const EntityList *carried = entity_items(character_of(ann.player));
    Entity *bag = NULL;
    EACH (item, *carried)
        bag = entity_items(*item)->count ? *item : bag;
    entity_set(game_of(stage)->world, bag, "locked", value_boolean(true));
    stage_end_turn(stage);
    assert_contains(screen_words(&ann), "You give|a bag|");
}

TEST(a_trade_has_its_limits)
{
    World *world = game_of(stage)->world;
    Entity *template = world_find_key(world, KIND_ITEM_TEMPLATE, "bread");
    types(ann.player, "get bag");
    for (int i = 0; i < 50; i++)
        entity_set_field(world, entity_instantiate(world, template), FIELD_PLACE,
                         entity_value(character_of(ann.player)));
    types(ann.player, "trade Bob");
    ANSWERS(ann.player, "offer 21 loaves", "that much at once");
    assert_lacks(types(ann.player, "offer 20 loaves"), "that much at once");
    types(ann.player, "put 49 loaves in bag");
    ANSWERS(ann.player, "offer bag", "that much at once");
}

TEST(a_form_brings_back_each_input_as_plain_text)
{
    types(ann.player, "window form");
    assert_contains(screen_words(&ann), "Fill in &lt;all> &amp; sign.");
    GumpElement ship = screen_control(&ann, "Ship");
    GumpResponse sign = screen_press(&ann, "Sign");
    GumpEntry entries[] = {{ship.id, "\x01\x21La\nrk"},
                           {screen_control(&ann, "Crew").id, "10"},
                           {screen_control(&ann, "Port").id, "2"}};
    uint32_t brig = screen_control(&ann, "Brig").id;
    sign = (GumpResponse){sign.serial, sign.id, sign.button, &brig, 1, entries, COUNT(entries)};
    screen_send(&ann, sign);
    DOES_NOT_SEE(ann.player, "Signed");
    entries[1].text = "9";
    screen_send(&ann, sign);
    SEES(ann.player, "Signed: !La rk, 9, Cork, 2.");
    /* The handler emptied it, which only a new element can tell a browser. */
    assert_int_not_equal(screen_control(&ann, "Ship").serial, ship.serial);

    screen_click(&ann, "Bribe");
    DOES_NOT_SEE(ann.player, "Bribed");
}

TEST(a_long_inventory_comes_in_parts)
{
    Player *cat = join(stage, "Cat");
    World *world = game_of(stage)->world;
    for (int i = 0; i < 1005; i++) {
        Entity *item =
            entity_instantiate(world, world_find_key(world, KIND_ITEM_TEMPLATE, "bread"));
        char *name = memory_printf("loaf %d", i);
        entity_set_field(world, item, FIELD_NAME, value_text(name));
        entity_set_field(world, item, FIELD_PLACE, entity_value(character_of(cat)));
        free(name);
    }
    ANSWERS(cat, "window inventory", "1-40 of 1000  43) Later\nYou carry 7 more");
    ANSWERS(cat, "43", "41-80 of 1000");
}

static Entity *give_ann(const char *template)
{
    World *world = game_of(stage)->world;
    Entity *item = entity_instantiate(world, world_find_key(world, KIND_ITEM_TEMPLATE, template));
    entity_set_field(world, item, FIELD_PLACE, entity_value(character_of(ann.player)));
    return item;
}

TEST(a_trade_offers_a_choice_of_199_things)
{
    for (int i = 0; i < 210; i++)
        entity_set_field(game_of(stage)->world, give_ann("bread"), FIELD_NAME,
                         value_text((char[]){'z', 'a' + i / 26, 'a' + i % 26, 0}));
    types(ann.player, "trade Bob");
    types(bob.player, "trade Ann");
    assert_contains(screen_words(&ann), "zho");
    assert_lacks(screen_words(&ann), "zhp");
}

TEST(a_click_moves_100_separate_items)
{
    for (int i = 0; i < 101; i++)
        give_ann("bread");
    types(ann.player, "window inventory");
    screen_click(&ann, "102 loaves");
    screen_click(&ann, "Drop all");
    assert_contains(screen_words(&ann), "|2 loaves|");
    ANSWERS(bob.player, "look", "100 loaves");
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_dialog_moves_on_in_one_window),
        CASE(a_dialog_follows_what_is_carried_and_takes_typed_numbers),
        CASE(a_double_click_buys_once),
        CASE(a_click_in_flight_does_not_pay_a_new_price),
        CASE(an_accept_in_flight_cannot_accept_a_changed_offer),
        CASE(both_sides_hear_why_a_swap_failed_whoever_accepted_last),
        CASE(the_loser_of_a_race_for_the_last_ware_is_told),
        CASE(closing_a_trade_ends_it_for_both),
        CASE(a_trade_shows_nothing_inside_a_locked_bag),
        CASE(a_trade_has_its_limits),
        CASE(a_form_brings_back_each_input_as_plain_text),
        CASE(a_long_inventory_comes_in_parts),
        CASE(a_trade_offers_a_choice_of_199_things),
        CASE(a_click_moves_100_separate_items),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
