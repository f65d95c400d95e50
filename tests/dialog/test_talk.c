#include "dialog/dialog.h"
#include "game/choices.h"
#include "play.h"

/* Single quotes stand for double ones. */
#define VIEW(choices) "{'1': {'text': 'Well?', 'choices': [" choices "]}}"
#define BYE "{'text': 'Bye', 'exit': true}"

enum { DIALOG = 1, TEMPLATES = 3, REGION = 5 };

static const char *files[11];
static char *dialog_text;
static Stage *stage;
static Game *game;
static Player *ada;
static Buffer heard; /* by the logic "probe" */

#define TEMPLATES_WITH(npc)                                                                        \
    "items:\n"                                                                                     \
    "  coin: {name: a coin, plural: coins, stackable: true}\n"                                     \
    "  pear: {name: a pear, plural: pears}\n"                                                      \
    "characters:\n"                                                                                \
    "  hero: {name: a hero, attributes: {hp: 10}, items: {coin: 5}}\n"                             \
    "  rat: {name: a rat}\n"                                                                       \
    "  twin: {name: the twin, dialog: d}\n"                                                        \
    "  " npc "name: the warden, dialog: d}\n"
#define REGION_WITH(npc)                                                                           \
    "rooms:\n"                                                                                     \
    "  hall: {name: Hall, exits: {east: yard}, spawns: [{character: " npc ", respawn: 1s},\n"      \
    "         {character: twin}, {character: rat}]}\n"                                             \
    "  yard: {name: Yard, exits: {west: hall}}\n"

static void write_dialog(const char *quoted)
{
    free(dialog_text);
    files[DIALOG] = dialog_text = memory_string(quoted);
    for (char *quote = dialog_text; (quote = strchr(quote, '\''));)
        *quote = '"';
}

static void write_world(const char *dialog)
{
    const char *usual[] = {"dialogs/d.json",    NULL,
                           "templates/t.yaml",  TEMPLATES_WITH("warden: {"),
                           "regions/r.yaml",    REGION_WITH("warden"),
                           "world.yaml",        "{name: W, start: r/hall, players: [hero]}",
                           "logics/player.lua", "return {}"};
    memcpy(files, usual, sizeof usual);
    write_dialog(dialog);
}

/* Notes every action of a builder's own type, and does what its name says. */
static Reply probe(Game *playing, const Logic *logic, Entity *self, const Event *event)
{
    const char *name = event_name(event);
    if (is_true(entity_get(self, name)))
        return game_refuse_text(playing, "The probe says no."), REPLY_REFUSED;
    if (event->type != OWN_TYPE || !strcmp(name, "CanTalk"))
        return REPLY_NONE;
    buffer_printf(&heard, "%s %s ", kind_name(entity_kind(self)), name);
    value_print(&heard, table_get(event->table, strstr(name, "Quest") ? "quest" : "data"));
    buffer_add_byte(&heard, ';');
    if (!strcmp(name, "Vanish"))
        event_raise(playing, &(Event){DESTROY_CHARACTER, .character = self});
    return strcmp(name, "Fail") ? REPLY_NONE : REPLY_FAILED;
}

static void open_world(const char *dialog)
{
    static const Logic logic = {"probe", NULL, probe};
    write_world(dialog);
    stage = open_files(files);
    game = game_of(stage);
    logic_register(game, &logic);
    ada = join(stage, "Ada");
}

static int close_world(void **state)
{
    if (stage)
        stage_close(stage);
    stage = NULL;
    buffer_free(&heard);
    return 0;
}

#define ANSWER_LACKS(player, line, text) assert_lacks(types(player, line), text)
#define WHO (ada->session->character)

static void happens(Event event)
{
    task_begin(game, NULL);
    assert_true(event_raise(game, &event));
    assert_true(task_end(game));
    stage_end_turn(stage);
}

static void set(Entity *entity, const char *attribute, Value value)
{
    happens((Event){MODIFY_ATTRIBUTE, .entity = entity, .attribute = attribute, .value = value});
}

static Entity *probed(Entity *entity)
{
    happens((Event){ADD_LOGIC, .entity = entity, .logic = "probe"});
    return entity;
}

static Entity *warden(void)
{
    EACH (character, *entity_characters(WHO->place))
        if (!strcmp(entity_name(*character), "the warden"))
            return *character;
    return NULL;
}

static const char *printed(const Entity *entity, const char *attribute)
{
    static Buffer text;
    buffer_truncate(&text, 0);
    value_print(&text, entity_get(entity, attribute));
    return text.data;
}

static void reload(const char *dialog)
{
    write_dialog(dialog);
    game_reload(game, NULL, "");
    stage_end_turn(stage);
}

TEST(choices_are_numbered_hidden_or_dimmed)
{
    open_world("{'start': {'text': 'Hello, $Player.', 'choices': ["
               "{'text': 'Hidden', 'condition': {'hp_min': 11}},"
               "{'text': 'Dimmed', 'condition': {'hp_min': 11}, 'show_disabled': true},"
               "{'text': 'On', 'view': 'b'}," BYE "]}, 'b': {'text': 'Farewell.', 'exit': true}}");
    assert_string_equal(types(ada, "talk to warden"),
                        "The warden: Hello, Ada.\n-  Dimmed\n1) On\n2) Bye\n");
    ANSWERS(ada, "3", "not one of the choices");
    ANSWERS(ada, "0", "not one of the choices");
    ANSWERS(ada, "99999999999999999999999", "not one of the choices");
    ANSWERS(ada, "look", "Hall");
    ANSWERS(ada, "talk", "1) On");
    assert_string_equal(types(ada, "1"), "You: On\nThe warden: Farewell.\n");
    ANSWER_LACKS(ada, "1", "choices");
    ANSWERS(ada, "talk", "Talk to whom?");
    ANSWERS(ada, "talk rat", "A rat has nothing to talk about.");
    ANSWERS(ada, "talk nobody", "nobody like that");
}

TEST(progress_is_per_player_and_per_template)
{
    open_world("{'1': {'text': 'First $Standing', 'choices': [{'text': 'Go', 'reputation': 2,"
               "'review': 'b', 'exit': true}]}, 'b': {'text': 'Second $Standing', 'exit': true}}");
    Player *bram = join(stage, "Bram");
    types(ada, "talk warden");
    types(bram, "talk warden");
    ANSWERS(ada, "1", "Your talk with the warden is over.");
    assert_string_equal(stage_take(bram), "");
    assert_contains(types(bram, "talk"), "First 0");
    ANSWERS(ada, "talk twin", "First 0");

    happens((Event){DESTROY_CHARACTER, .character = warden()});
    stage_wait(stage, 2000);
    ANSWERS(ada, "talk warden", "Second 2");

    files[TEMPLATES] = TEMPLATES_WITH("keeper: {was: [warden], ");
    files[REGION] = REGION_WITH("keeper");
    game_reload(game, NULL, "");
    stage_end_turn(stage);
    ANSWERS(ada, "talk warden", "Second 2");
    assert_string_equal(printed(WHO, "reputation"), "{\"keeper\": 2}");
}

TEST(going_dying_and_another_talk_end_a_conversation)
{
    open_world(VIEW("{'text': 'Gift', 'receive_item': 'pear'}," BYE));
    types(ada, "talk warden");
    session_input(ada->session, "east");
    session_input(ada->session, "west");
    ANSWER_LACKS(ada, "1", "pear");

    types(ada, "talk twin");
    ANSWERS(ada, "talk warden", "Your talk with the twin is over.");
    happens((Event){DESTROY_CHARACTER, .character = warden()});
    SEES(ada, "Your talk with the warden is over.");
    ANSWER_LACKS(ada, "1", "pear");

    stage_wait(stage, 2000);
    types(ada, "talk warden");
    happens((Event){RUN_COMMAND, .who = warden(), .content = "east"});
    SEES(ada, "Your talk with the warden is over.");

    types(ada, "talk twin");
    EntityId conversation = dialog_conversation(WHO);
    stage_disconnect(ada);
    assert_null(world_find(game->world, conversation));
}

TEST(items_change_hands_and_what_is_paid_is_used_up)
{
    open_world(
        VIEW("{'text': 'Buy', 'provide_item': {'coin': 3}, 'receive_item': {'pear': 2}},"
             "{'text': 'Sell', 'can_provide_item': {'pear': 2}, 'receive_item': 'coin'}," BYE));
    ANSWER_LACKS(ada, "talk warden", "Sell");
    ANSWERS(ada, "1", "2) Sell");
    ANSWERS(ada, "items", "2 coins");
    ANSWERS(ada, "1", "You need 3 coins for that.");
    ANSWER_LACKS(ada, "2", "2) Sell");
    ANSWERS(ada, "items", "3 coins");
    ANSWER_LACKS(ada, "items", "pear");
    assert_int_equal(entity_items(warden())->count, 0);
}

TEST(a_choice_that_is_refused_or_fails_does_nothing)
{
#define DEAL                                                                                       \
    "'once': true, 'provide_item': 'coin', 'receive_item': 'pear', 'set_flag': 'f', 'notify': "    \
    "'Deal'"
    open_world(VIEW("{'text': 'A', " DEAL ", 'start_quest': 'q'},"
                    "{'text': 'B', " DEAL ", 'trigger': 'Fail'},"
                    "{'text': 'C', " DEAL ", 'add': {'flags': 1}},"
                    "{'text': 'D', " DEAL ", 'set': {'hp.x': 1}}," BYE));
    probed(warden());
    probed(WHO);
    types(ada, "talk warden");
    const char *refusals[] = {"CanTalk", "CanGiveItem", "CanReceiveItem", "StartQuest"};
    for (size_t i = 0; i < COUNT(refusals); i++) {
        set(WHO, refusals[i], value_boolean(true));
        assert_string_equal(types(ada, "1"), "The probe says no.\n");
        set(WHO, refusals[i], NIL);
    }
    ANSWER_LACKS(ada, "2", "Deal");
    ANSWER_LACKS(ada, "3", "Deal");
    ANSWER_LACKS(ada, "4", "Deal");
    assert_string_equal(types(ada, "items"), "You are carrying: 5 coins\n");
    assert_string_equal(printed(WHO, "flags"), "null");
    assert_int_equal(entity_items(warden())->count, 0);
    ANSWERS(ada, "1", "Deal\nThe warden: Well?\n1) B");
}

TEST(a_condition_is_judged_again_when_picked)
{
    open_world(
        VIEW("{'text': 'Rich', 'condition': {'has_item': {'coin': 5}}, 'set_flag': 'f'}," BYE));
    types(ada, "talk warden");
    types(ada, "drop 1 coin");
    ANSWERS(ada, "1", "no longer one of the choices.\nThe warden: Well?\n1) Bye");
    assert_string_equal(printed(WHO, "flags"), "null");
}

TEST(attributes_are_changed_and_shown)
{
    open_world("{'1': {'text': '${title|stranger} ${a.b} ${npc.mood} $Npc $$Npc 5$', 'choices': ["
               "{'text': 'Go', 'set': {'title': '$Player', 'npc.mood': 'calm', 'hp': null},"
               " 'add': {'player.a.b': 1.5}, 'receive_skill': {'cook': 2}, 'receive_rep': -1,"
               " 'set_flag': ['f', 'g', 'h'], 'remove_flag': 'f', 'rem_flag': 'g'}," BYE "]}}");
    ANSWERS(ada, "talk warden", "stranger 0 0 the warden $Npc 5$");
    ANSWERS(ada, "1", "$Player 1.5 calm");
    ANSWERS(ada, "1", "$Player 3.0 calm");
    assert_string_equal(printed(WHO, "flags"), "{\"h\": true}");
    assert_string_equal(printed(WHO, "reputation"), "{\"warden\": -2}");
    assert_string_equal(printed(WHO, "hp"), "null");
    assert_string_equal(printed(WHO, "skills"), "{\"cook\": 4}");
}

TEST(visits_are_counted_and_lines_vary)
{
#define LINES(vary)                                                                                \
    "{'1': {'text': ['A$Visits', 'B$Visits'], 'vary': '" vary                                      \
    "', 'choices': [{'text': 'Again', 'view': 1}, {'text': 'Stay'}, {'text': 'Regular', 'exit': "  \
    "true, 'condition': {'visits_min': {'1': 3}}}]}}"
    open_world(LINES("sequence"));
    ANSWERS(ada, "talk warden", "A1");
    ANSWERS(ada, "2", "A1");
    assert_string_equal(types(ada, "1"), "You: Again\nThe warden: B2\n1) Again\n2) Stay\n");
    ANSWERS(ada, "1", "B3\n1) Again\n2) Stay\n3) Regular");
    reload(LINES("cycle"));
    ANSWERS(ada, "1", "B4");
    ANSWERS(ada, "1", "A5");
    reload(LINES("random"));
    int firsts = 0;
    for (int i = 0; i < 60; i++)
        firsts += strstr(types(ada, "1"), "warden: A") != NULL;
    assert_in_range(firsts, 15, 45);
}

static void kills(const char *template)
{
    Value action = NIL;
    table_set(&action, "type", value_text("Kill"));
    table_set(&action, "template", value_text(template));
    happens((Event){DO_ACTION, .entity = WHO, .action = action});
    value_release(action);
}

TEST(kills_count_from_when_the_counter_is_set)
{
    open_world(
        VIEW("{'text': 'Hunt', 'set_kill_counter': {'name': 'k', 'target': 'rat', 'number': 2}},"
             "{'text': 'Done', 'condition': {'has_killed': 'k'}, 'exit': true}"));
    kills("rat");
    ANSWER_LACKS(ada, "talk warden", "Done");
    types(ada, "1");
    kills("rat");
    kills("twin");
    ANSWER_LACKS(ada, "talk", "Done");
    kills("rat");
    ANSWERS(ada, "talk", "2) Done");
}

TEST(triggers_signals_and_quests_reach_logics)
{
    open_world(VIEW("{'text': 'A', 'trigger': 'ring', 'finish_quest': 'p', 'start_quest': 'q'},"
                    "{'text': 'B', 'emit_signal': {'signal': 'sail', 'data': [1]}},"
                    "{'text': 'C', 'trigger': 'Vanish', 'view': 1}," BYE));
    probed(WHO);
    probed(WHO->place);
    probed(entity_region(game->world, WHO));
    set(probed(warden()), "CanTalk", value_boolean(true));
    ANSWERS(ada, "talk warden", "The probe says no.");
    set(warden(), "CanTalk", NIL);
    types(ada, "talk warden");
    types(ada, "1");
    types(ada, "2");
    assert_string_equal(heard.data, "character FinishQuest \"p\";character StartQuest \"q\";"
                                    "character ring null;character sail [1];room sail [1];"
                                    "region sail [1];");
    ANSWERS(ada, "3", "Your talk with the warden is over.");
}

TEST(after_a_reload_a_number_picks_what_was_shown_or_nothing)
{
#define BUY(price) "{'text': 'Buy', 'id': 'buy', 'provide_item': {'coin': " price "}}"
    open_world(VIEW(BYE "," BUY("1")));
    types(ada, "talk warden");
    reload(VIEW("{'text': 'New'}," BYE ",\n" BUY("1")));
    ANSWERS(ada, "2", "You: Buy");
    reload(VIEW(BYE "," BUY("4")));
    ANSWERS(ada, "3", "no longer one of the choices.\nThe warden: Well?\n1) Bye\n2) Buy");
    ANSWERS(ada, "items", "4 coins");
    reload("{broken");
    ANSWERS(ada, "1", "You: Bye");
}

TEST(edits_keep_what_once_remembers_and_lost_views_fall_back)
{
    open_world("{'1': {'text': 'One', 'choices': [{'text': 'Plain', 'once': true},"
               "{'text': 'Named', 'id': 'n', 'once': true, 'view': 2, 'next_view': 2}]},"
               "'2': {'text': 'Two', 'choices': [" BYE "]}}");
    types(ada, "talk warden");
    ANSWER_LACKS(ada, "1", "1) Plain");
    ANSWERS(ada, "1", "Two");
    reload(VIEW(BYE ", {'text': 'Reworded', 'id': 'n', 'once': true, 'show_disabled': true},"
                    "{'text': 'Plain', 'once': true, 'reputation': 1}"));
    ANSWERS(ada, "1", "no longer one of the choices");
    assert_string_equal(types(ada, "talk warden"), "The warden: Well?\n1) Bye\n");
}

static bool note_show(void *context, Session *session)
{
    return buffer_add_text(&heard, "show;"), true;
}

static bool note_close(void *context, Session *session)
{
    return buffer_add_text(&heard, "close;"), true;
}

static bool note_notice(void *context, Session *session, const char *styled)
{
    return buffer_printf(&heard, "%s;", styled), true;
}

TEST(another_display_replaces_the_choices)
{
    open_world(VIEW("{'text': 'No', 'condition': {'hp_max': 1}, 'show_disabled': true},"
                    "{'text': 'Yes', 'notify': 'Hi $Player', 'exit': true}"));
    Dialogs *dialogs = stage_engine(stage)->dialogs;
    dialogs_display(dialogs, (DialogDisplay){NULL, note_show, note_close, note_notice});
    assert_string_equal(types(ada, "talk warden"), "The warden: Well?\n");
    DialogView view;
    assert_true(dialog_view(dialogs, WHO, &view));
    assert_ptr_equal(view.speaker, warden());
    assert_string_equal(view.text, "Well?");
    assert_int_equal(view.choices.count, 2);
    EACH (choice, view.choices) {
        assert_int_equal(choice->is_enabled, !strcmp(choice->text, "Yes"));
        task_begin(game, WHO);
        assert_int_equal(dialog_pick(dialogs, WHO, choice->identity), choice->is_enabled);
        task_end(game);
    }
    dialog_view_free(&view);
    assert_string_equal(heard.data, "show;show;Hi Ada;close;");
    assert_false(dialog_view(dialogs, WHO, &view));
}

TEST(a_number_goes_to_the_list_printed_last)
{
    open_world(VIEW(BYE));
    types(ada, "talk warden");
    task_begin(game, WHO);
    choices_offer(game, WHO, id_from_key(KIND_SCRATCH, "a window"), NIL);
    task_end(game);
    ANSWER_LACKS(ada, "1", "Bye");
    types(ada, "talk");
    ANSWERS(ada, " 1) ", "You: Bye");
}

TEST(a_world_shows_unknown_names_and_flags_never_set)
{
    write_world(
        VIEW("{'text': 'A', 'can_provide_item': 'paer', 'set_flag': 'met', 'start_quest': 'q',\n"
             "'set_kill_counter': {'name': 'k', 'target': 'bat'}, 'exit': true,\n"
             "'condition': {'has_flag': ['met', 'mte', 'born'], 'has_killed': ['k', 'j']}}"));
    files[TEMPLATES] = TEMPLATES_WITH(
        "warden: {") "  odd: {name: x, dialog: dd, attributes: {flags: {born: true}}}";
    Diagnostics diags = {0};
    assert_null(stage_open((ContentSource){.files = files}, 1, &diags));
    const char *faults = diags.text.data;
    assert_contains(faults, "templates/t.yaml:9: unknown dialog \"dd\"");
    assert_contains(faults, "dialogs/d.json:1: unknown item \"paer\"; did you mean \"pear\"?");
    assert_contains(faults, "dialogs/d.json:2: unknown character \"bat\"");
    assert_contains(
        faults, "d.json:3: warning: flag \"mte\" is tested but never set; did you mean \"met\"?");
    assert_contains(faults, "kill counter \"j\" is tested but never set");
    assert_contains(faults, "quest \"q\" is not in data/quests.yaml");
    assert_int_equal(diags.errors, 3);
    assert_int_equal(diags.warnings, 3);
    diag_free(&diags);
}

TEST(rewording_a_once_does_not_pay_it_again)
{
    open_world(VIEW(BYE ", {'text': 'Old', 'once': true, 'receive_item': 'pear'},"
                        "{'text': 'Left', 'once': true, 'receive_item': 'coin'},"
                        "{'text': 'Right', 'once': true, 'receive_item': 'coin'}"));
    types(ada, "talk warden");
    ANSWERS(ada, "2", "2) Left\n3) Right");
    ANSWERS(ada, "2", "2) Right");
    reload(VIEW(BYE ", {'text': 'New', 'once': true, 'receive_item': 'pear'}"));
    ANSWER_LACKS(ada, "talk warden", "New");
}

TEST(a_gift_without_end_gets_a_warning)
{
    open_world(VIEW(BYE));
    account_set_level(game->world, ada->session->account, LEVEL_BUILDER);
    write_dialog(VIEW(BYE ", {'text': 'A', 'receive_item': 'pear', 'condition': {'not': "
                          "{'has_item': 'pear'}}}"));
    ANSWERS(ada, "reload", "d.json:1: warning: a player can take \"pear\" again and again");
    write_dialog("{'1': {'text': 'Well?', 'choices': [" BYE ","
                 "{'text': 'A', 'receive_item': 'pear', 'every': '1m'},"
                 "{'text': 'B', 'receive_item': 'pear', 'once': true},"
                 "{'text': 'C', 'provide_item': 'coin', 'view': 2}]},"
                 "'2': {'text': 'Here.', 'choices': [{'text': 'D', 'receive_item': 'pear', "
                 "'exit': true}]}}");
    ANSWER_LACKS(ada, "reload", "warning");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(choices_are_numbered_hidden_or_dimmed, close_world),
        cmocka_unit_test_teardown(progress_is_per_player_and_per_template, close_world),
        cmocka_unit_test_teardown(going_dying_and_another_talk_end_a_conversation, close_world),
        cmocka_unit_test_teardown(items_change_hands_and_what_is_paid_is_used_up, close_world),
        cmocka_unit_test_teardown(a_choice_that_is_refused_or_fails_does_nothing, close_world),
        cmocka_unit_test_teardown(a_condition_is_judged_again_when_picked, close_world),
        cmocka_unit_test_teardown(attributes_are_changed_and_shown, close_world),
        cmocka_unit_test_teardown(visits_are_counted_and_lines_vary, close_world),
        cmocka_unit_test_teardown(kills_count_from_when_the_counter_is_set, close_world),
        cmocka_unit_test_teardown(triggers_signals_and_quests_reach_logics, close_world),
        cmocka_unit_test_teardown(after_a_reload_a_number_picks_what_was_shown_or_nothing,
                                  close_world),
        cmocka_unit_test_teardown(rewording_a_once_does_not_pay_it_again, close_world),
        cmocka_unit_test_teardown(a_gift_without_end_gets_a_warning, close_world),
        cmocka_unit_test_teardown(edits_keep_what_once_remembers_and_lost_views_fall_back,
                                  close_world),
        cmocka_unit_test_teardown(another_display_replaces_the_choices, close_world),
        cmocka_unit_test_teardown(a_number_goes_to_the_list_printed_last, close_world),
        cmocka_unit_test_teardown(a_world_shows_unknown_names_and_flags_never_set, close_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
