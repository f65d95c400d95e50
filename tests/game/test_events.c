/* Who is asked and told, in what order, and what happens when a logic refuses, meddles or fails. */
#include "docks.h"

#include "game/tell.h"

static Buffer trace;
static Reply (*meddle)(Entity *self, const Event *event);

static Reply spy_on(Game *unused, const Logic *logic, Entity *self, const Event *event)
{
    EventType type = event->type;
    if (type != CAN_SEE && type != CAN_LOOK && type != CAN_HEAR && type != ON_LOOK &&
        type != CAN_SEE_AROUND && type != CAN_NOTICE && type != ON_NAME_FOR &&
        type != ON_SHOW_ROOM && type != ON_INPUT && type != ON_INTERPRET && type != ON_START &&
        strcmp(event_name(event), "DropInRegion") != 0)
        buffer_printf(&trace, "%s%s>%s", trace.length ? " " : "", event_name(event),
                      entity_key(self)                  ? entity_key(self)
                      : strrchr(entity_name(self), ' ') ? strrchr(entity_name(self), ' ') + 1
                                                        : entity_name(self));
    return meddle ? meddle(self, event) : REPLY_NONE;
}

static const Logic spy = {"spy", NULL, spy_on};
static Player *ann, *bob;

/* The spy is on Ann, her lantern, Bob, the shell, both regions, two rooms and the way between. */
static int set_up(void **state)
{
    open_docks(state);
    ann = join_as(stage, "Ann", LEVEL_BUILDER);
    bob = join(stage, "Bob");
    logic_register(game, &spy);
    const char *watched[] = {"me",   "lantern", "Bob",       "shell", "here",
                             "town", "east",    "quay/pier", "quay"};
    meddle = NULL;
    for (size_t i = 0; i < COUNT(watched); i++)
        attach(near(ann, watched[i]), "spy");
    return 0;
}

static int tear_down(void **state)
{
    buffer_free(&trace);
    return close_docks(state);
}

static const char *traced(Player *player, const char *line)
{
    buffer_truncate(&trace, 0);
    types(player, line);
    return buffer_text(&trace);
}

TEST(speech_goes_in_order)
{
    assert_string_equal(traced(ann, "say hi"), "CanSay>Ann CanSay>town/square CanSay>town "
                                               "Say>Ann Say>Bob Say>town/square Say>town");
    assert_string_equal(traced(ann, "chat hi"), "CanChat>Ann Chat>Ann Chat>Bob");
    assert_string_equal(traced(ann, "vision Fog."), "Vision>Ann Vision>Bob");
    types(bob, "chat off");
    assert_string_equal(traced(ann, "chat hi"), "CanChat>Ann Chat>Ann");
}

TEST(items_go_in_order)
{
    assert_string_equal(traced(ann, "drop lantern"),
                        "CanDropItem>lantern CanDropItem>town/square CanDropItem>town "
                        "CanDropItem>Ann DropItem>town/square DropItem>Ann DropItem>Bob "
                        "DropItem>shell DropItem>lantern");
    assert_string_equal(
        traced(ann, "get lantern"),
        "CanGetItem>lantern CanGetItem>town/square CanGetItem>town CanGetItem>Ann "
        "GetItem>town/square GetItem>Ann GetItem>Bob GetItem>shell GetItem>lantern");
    assert_string_equal(traced(ann, "give lantern to bob"),
                        "CanGiveItem>lantern CanGiveItem>Ann CanContact>Bob CanDropItem>lantern "
                        "CanReceiveItem>lantern "
                        "CanReceiveItem>Bob GiveItem>Ann GiveItem>Bob GiveItem>shell "
                        "GiveItem>lantern");
    assert_string_equal(traced(ann, "destroyitem shell"),
                        "DestroyItem>shell DestroyItem>town/square DestroyItem>town");
    assert_string_equal(traced(ann, "spawnitem box"), "SpawnItem>town/square SpawnItem>town");
}

TEST(a_move_between_regions_goes_in_order)
{
    assert_string_equal(
        traced(ann, "e"),
        "CanLeaveRegion>town CanLeaveRegion>Ann CanEnterRegion>quay CanEnterRegion>Ann "
        "CanLeaveRoom>town/square CanLeaveRoom>Ann CanEnterRoom>quay/pier CanEnterRoom>Ann "
        "CanEnterPortal>Ann CanEnterPortal>town/square/east LeaveRegion>town LeaveRegion>Ann "
        "LeaveRoom>Ann LeaveRoom>Bob LeaveRoom>shell LeaveRoom>town/square "
        "EnterPortal>town/square/east EnterPortal>Ann EnterRegion>quay EnterRegion>Ann "
        "EnterRoom>quay/pier EnterRoom>Ann");
    assert_lacks(traced(ann, "teleport town/square"), "Can");
}

TEST(leaving_and_entering_the_world_go_in_order)
{
    assert_string_equal(traced(bob, "quit"),
                        "CanQuit>Bob LeaveRoom>shell LeaveRoom>Ann LeaveRoom>Bob "
                        "LeaveRoom>town/square LeaveRegion>town LeaveRegion>Bob LeaveWorld>Ann "
                        "LeaveWorld>Bob Bye>Bob ModifyAttribute>Bob");
    buffer_truncate(&trace, 0);
    stage_join(stage, "Bob");
    assert_string_equal(trace.data,
                        "EnterWorld>Ann EnterWorld>Bob EnterRegion>town EnterRegion>Bob "
                        "EnterRoom>town/square EnterRoom>Ann EnterRoom>Bob "
                        "EnterRoom>shell Welcome>Bob News>Bob");
}

TEST(characters_and_logics_go_in_order)
{
    assert_string_equal(traced(ann, "addlogic warden spy"), "AddLogic>warden");
    assert_string_equal(traced(ann, "modifyattribute warden mood 3"), "ModifyAttribute>warden");
    assert_string_equal(traced(ann, "do warden Ring"), "Ring>warden");
    assert_string_equal(traced(ann, "messagelogic warden spy Ring"), "Ring>warden");
    assert_string_equal(
        traced(ann, "destroycharacter warden"),
        "DestroyCharacter>warden DestroyCharacter>town/square DestroyCharacter>town "
        "DropItem>town/square DropItem>warden DropItem>Ann DropItem>Bob "
        "DropItem>shell");
    assert_int_equal(count_in_world("coin"), 105);
    assert_string_equal(traced(ann, "spawncharacter warden"),
                        "SpawnCharacter>town/square SpawnCharacter>town");
    assert_string_equal(traced(ann, "dellogic shell spy"), "DelLogic>shell");
    ANSWERS(ann, "destroycharacter Bob", "cannot be destroyed");
}

static Reply hush(Entity *self, const Event *event)
{
    if (event->type != CAN_SAY || entity_kind(self) != KIND_ROOM)
        return REPLY_NONE;
    entity_set(game->world, self, "hushed", value_boolean(true));
    game_refuse_text(game, "Hush.");
    return REPLY_REFUSED;
}

TEST(the_first_refusal_ends_an_event_and_its_changes_stay)
{
    meddle = hush;
    assert_string_equal(traced(ann, "say hi"), "CanSay>Ann CanSay>town/square Error>Ann");
    DOES_NOT_SEE(bob, "hi");
    ANSWERS(ann, "say hi", "Hush.");
    assert_true(is_true(entity_get(near(ann, "here"), "hushed")));
}

static EventType failing_type;

static Reply fail_after_a_change(Entity *self, const Event *event)
{
    if (event->type != failing_type)
        return REPLY_NONE;
    entity_set(game->world, self, "touched", value_boolean(true));
    tell_text(game, character_of(ann), "Half done.");
    return REPLY_FAILED;
}

TEST(a_failing_condition_refuses_and_a_failing_reaction_is_undone_alone)
{
    meddle = fail_after_a_change;
    failing_type = CAN_DROP_ITEM;
    assert_lacks(types(ann, "drop lantern"), "You drop");
    failing_type = ON_DROP_ITEM;
    assert_string_equal(types(ann, "drop lantern"),
                        "You drop a brass lantern.\nSomething here did not work as it should. "
                        "The builders have been told.\n");
    assert_false(is_true(entity_get(near(ann, "lantern"), "touched")));
}

TEST(a_failing_handler_that_was_addressed_fails_the_task)
{
    meddle = fail_after_a_change;
    failing_type = OWN_TYPE;
    assert_string_equal(types(ann, "do shell Ring"), "Something went wrong, so nothing happened. "
                                                     "The builders have been told.\n");
}

static Reply echo(Entity *self, const Event *event)
{
    if (event->type == ON_SAY && entity_kind(self) == KIND_CHARACTER && event->who != self)
        event_raise(game, &(Event){ATTEMPT_SAY, .who = self, .content = "echo"});
    return REPLY_NONE;
}

TEST(logics_that_answer_each_other_are_stopped_and_reported)
{
    meddle = echo;
    ANSWERS(ann, "say hi", "nested more than");
    assert_string_equal(stage_take(bob), "");
}

static Reply vanish(Entity *self, const Event *event)
{
    if (event->type == CAN_GET_ITEM && self == event->who)
        event_raise(game, &(Event){DESTROY_ITEM, .item = event->item});
    return REPLY_NONE;
}

TEST(an_event_stops_if_a_logic_takes_its_item_away)
{
    meddle = vanish;
    ANSWERS(ann, "get shell", "Something gets in the way.");
    assert_int_equal(count_in_world("shell"), 0);
}

static Reply wreck(Entity *self, const Event *event)
{
    task_fail(game, NULL);
    return REPLY_NONE;
}

TEST(no_logic_can_keep_a_player_in_or_out)
{
    meddle = wreck;
    Entity *character = character_of(bob);
    stage_disconnect(bob);
    assert_null(character->place);
    SEES(stage_join(stage, "Bob"), "Exits:");
}

static Reply hold(Entity *self, const Event *event)
{
    return event->type == CAN_QUIT ? command_refuse(game, "interrupted", NULL) : REPLY_NONE;
}

TEST(one_who_may_not_quit_lingers_when_the_link_drops)
{
    meddle = hold;
    Entity *character = character_of(bob);
    ANSWERS(bob, "quit", "gets in the way");
    stage_disconnect(bob);
    SEES(stage_join(stage, "Bob"), "You are Bob again.");
    stage_wait(stage, 2 * game->settings->linger);
    assert_non_null(character->place);

    stage_disconnect(bob);
    stage_wait(stage, game->settings->linger - 1);
    assert_non_null(character->place);
    stage_wait(stage, 1);
    assert_null(character->place);
}

static int starts;

static Reply count_starts(Entity *self, const Event *event)
{
    starts += event->type == ON_START && !strcmp(entity_name(self), "the warden");
    return REPLY_NONE;
}

TEST(a_logic_starts_once_each_time_that_it_is_added)
{
    meddle = count_starts;
    types(ann, "addlogic warden spy");
    types(ann, "reload");
    assert_int_equal(starts, 1);
    types(ann, "dellogic warden spy");
    types(ann, "addlogic warden spy");
    assert_int_equal(starts, 2);
}

static Reply out_and_in(Entity *self, const Event *event)
{
    if (event->type == ON_SAY && self == event->who) {
        event_raise(game, &(Event){LEAVE_WORLD, .who = self});
        event_raise(game, &(Event){ENTER_WORLD, .who = self});
    }
    return REPLY_NONE;
}

TEST(one_who_leaves_and_enters_in_one_task_stays_connected)
{
    meddle = out_and_in;
    types(ann, "say Again.");
    assert_non_null(ann->session);
    ANSWERS(ann, "look", "Square");
}

static Reply whisk_away(Entity *self, const Event *event)
{
    if (event->type == ON_GET_ITEM && self == event->who && entity_items(self)->count == 201)
        event_raise(game, &(Event){FORCE_TRANSPORT, .who = self, .room = near(ann, "town/inn")});
    return REPLY_NONE;
}

TEST(the_rest_of_a_heap_is_not_sought_in_another_room)
{
    types(ann, "spawnitem 300 box");
    types(ann, "west");
    types(ann, "spawnitem 5 box");
    types(ann, "east");
    meddle = whisk_away;
    types(ann, "get all.box");
    stage_wait(stage, 1000);
    assert_int_equal(entity_items(near(ann, "town/inn"))->count, 5);

    meddle = NULL;
    types(ann, "spawnitem 300 box");
    session_input(ann->session, "get all.box");
    happens((Event){FORCE_TRANSPORT, .who = character_of(ann), .room = near(ann, "town/square")});
    stage_wait(stage, 1000);
    ANSWERS(ann, "listitems", "a box (x102)");
}

static Reply check_region(Entity *self, const Event *event)
{
    if (event->type == CAN_LEAVE_ROOM || event->type == CAN_ENTER_ROOM)
        assert_ptr_equal(event->region, entity_region(game->world, event->room));
    return REPLY_NONE;
}

TEST(a_condition_about_a_room_carries_that_rooms_region)
{
    meddle = check_region;
    assert_contains(traced(ann, "east"), "CanLeaveRoom");
}

int main(void)
{
#define SPY_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        SPY_TEST(speech_goes_in_order),
        SPY_TEST(items_go_in_order),
        SPY_TEST(a_move_between_regions_goes_in_order),
        SPY_TEST(leaving_and_entering_the_world_go_in_order),
        SPY_TEST(characters_and_logics_go_in_order),
        SPY_TEST(the_first_refusal_ends_an_event_and_its_changes_stay),
        SPY_TEST(a_failing_condition_refuses_and_a_failing_reaction_is_undone_alone),
        SPY_TEST(a_failing_handler_that_was_addressed_fails_the_task),
        SPY_TEST(logics_that_answer_each_other_are_stopped_and_reported),
        SPY_TEST(an_event_stops_if_a_logic_takes_its_item_away),
        SPY_TEST(no_logic_can_keep_a_player_in_or_out),
        SPY_TEST(one_who_may_not_quit_lingers_when_the_link_drops),
        SPY_TEST(a_logic_starts_once_each_time_that_it_is_added),
        SPY_TEST(one_who_leaves_and_enters_in_one_task_stays_connected),
        SPY_TEST(the_rest_of_a_heap_is_not_sought_in_another_room),
        SPY_TEST(a_condition_about_a_room_carries_that_rooms_region),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
