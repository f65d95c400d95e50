/* Drawing, updates, replies and faults, on windows written for each test. */
#include "play.h"
#include "screen.h"
#include "window/view.h"

enum { WINDOW = 1 };

static const char *files[] = {
    "windows/w.lua",
    "return function() return 'Empty' end",
    "world.yaml",
    "name: Lab\nstart: lab/hall\n",
    "regions/lab.yaml",
    "rooms:\n"
    "  hall: {name: Hall, exits: {east: yard}, spawns: [{item: lamp}]}\n"
    "  yard: {name: Yard, exits: {west: hall}}\n",
    "templates/things.yaml",
    "items: {lamp: {name: a lamp}}",
    "commands/do.lua",
    "local acts = {\n"
    "  open = function(who) return who:open_window('w') end,\n"
    "  lamp = function(who) return who:open_window('w', who:find('lamp')) end,\n"
    "  add = function(who) who:add('n', 1) who:add('n', 1) end,\n"
    "  world = function() world.add('n', 1) end,\n"
    "  open_fail = function(who) who:open_window('w') error('no') end,\n"
    "  close_fail = function(who) who:close_window('w') error('no') end,\n"
    "  hide = function(who) who:update_window('w', {visible = false}) end,\n"
    "  show = function(who) who:update_window('w', {visible = true}) end,\n"
    "  lock = function(who) who:update_window('w', {x = 40, y = 50, noclose = true}) end,\n"
    "  page = function(who) who:update_window('w', {page = 2}) end,\n"
    "  patch = function(who)\n"
    "    who:update_window('w', {items = {{'text 4 - - - - - 1', 'Patched'}}}) end,\n"
    "  bad_patch = function(who) who:update_window('w', {items = {'select text 9'}}) end,\n"
    "  many = function(who) for i = 1, 17 do assert(who:open_window('m' .. i)) end end,\n"
    "}\n"
    "return {run = function(who, act) return acts[act](who) end}",
    "commands/toil.lua",
    "return {run = function(who, _, call)\n"
    "  if who:add('n', 1) % 5 > 0 then who:resume(true) end end}",
#define M(n) "windows/m" #n ".lua", "return ui.label('m')"
    M(1),
    M(2),
    M(3),
    M(4),
    M(5),
    M(6),
    M(7),
    M(8),
    M(9),
    M(10),
    M(11),
    M(12),
    M(13),
    M(14),
    M(15),
    M(16),
    M(17),
    NULL,
};

#define DRAWS(tree) "return function(who, subject, state) return " tree " end"
#define COUNTER                                                                                    \
    DRAWS("ui.window('Counter', {ui.gauge{value = who:get('n', 0)},"                               \
          " ui.button('Tap', function() who:tell('Tapped.') end)})")

static Stage *stage;
static Screen ann;

static const char *fault(void)
{
    return buffer_text(&game_of(stage)->first_fault);
}

static uint64_t drawings(void)
{
    return windows_drawings(stage_engine(stage)->windows);
}

static void begin(const char *window)
{
    files[WINDOW] = window;
    stage = open_files(files);
    ann = (Screen){join(stage, "Ann")};
    ann.player->is_browser = true;
}

static void open_with(const char *window)
{
    begin(window);
    types(ann.player, "do open");
}

static int finish(void **state)
{
    screen_free(&ann);
    if (stage)
        stage_close(stage);
    stage = NULL;
    return 0;
}

TEST(a_window_is_drawn_once_a_turn_and_only_for_what_it_read)
{
    open_with(COUNTER);
    GumpElement tap = screen_control(&ann, "Tap");
    Player *bob = join(stage, "Bob");
    uint64_t before = drawings();
    types(bob, "do add");
    types(bob, "get lamp");
    types(ann.player, "say hello");
    stage_wait(stage, 3600000);
    assert_int_equal(drawings(), before);

    session_input(ann.player->session, "do add");
    types(ann.player, "do add");
    assert_int_equal(drawings(), before + 1);
    assert_string_equal(screen_words(&ann), "Counter|4/100|Tap|");
    assert_int_equal(ann.opens, 1);
    assert_int_equal(ann.updates, 1);
    assert_int_equal(screen_control(&ann, "Tap").serial, tap.serial);
    assert_int_equal(screen_control(&ann, "Tap").id, tap.id);
}

TEST(lists_and_the_worlds_attributes_are_watched)
{
    open_with(DRAWS("{#who.items, #who.room.characters, world.get('n', 0), #world.list('online'),"
                    " world.record('r'):get('n', 0)}"));
    assert_string_equal(screen_words(&ann), "W|0|1|0|1|0|");
    Player *bob = join(stage, "Bob");
    types(bob, "do world");
    types(ann.player, "get lamp");
    assert_string_equal(screen_words(&ann), "W|1|2|1|2|0|");
    types(bob, "east");
    assert_string_equal(screen_words(&ann), "W|1|1|1|2|0|");
    stage_disconnect(bob);
    assert_string_equal(screen_words(&ann), "W|1|1|1|1|0|");
}

TEST(a_text_client_is_not_told_of_each_change)
{
    begin(COUNTER);
    ann.player->is_browser = false;
    ANSWERS(ann.player, "do open", "== Counter ==\n0/100\n1) Tap\n2) Close");
    uint64_t before = drawings();
    assert_string_equal(types(ann.player, "do add"), "");
    assert_int_equal(drawings(), before);
    assert_string_equal(types(ann.player, "1"), "Tapped.\n2/100\n");
    assert_string_equal(types(ann.player, "1"), "Tapped.\n");
    assert_int_equal(ann.player->packets.length, 0);
}

TEST(a_text_clients_window_is_drawn_once_after_a_long_command)
{
    begin(DRAWS("who:get('n', 0) < 8 and ui.label(tostring(who:get('n', 0)))"));
    ann.player->is_browser = false;
    types(ann.player, "do lamp");
    uint64_t before = drawings();
    types(ann.player, "toil");
    assert_int_equal(as_integer(entity_get(ann.player->session->character, "n")), 5);
    assert_int_equal(drawings(), before + 1);
    assert_int_equal(stage_engine(stage)->windows->views.used, 1);
    types(ann.player, "toil");
    assert_int_equal(stage_engine(stage)->windows->views.used, 0);
}

TEST(a_reply_id_changes_with_what_its_handler_captured)
{
    open_with("return function(who) local deal = {price = who:get('n', 0)}\n"
              "  return ui.button('Pay', function() who:tell('Paid ' .. deal.price) end) end");
    GumpResponse pay = screen_press(&ann, "Pay");
    types(ann.player, "do add");
    screen_send(&ann, pay);
    DOES_NOT_SEE(ann.player, "Paid");
    screen_click(&ann, "Pay");
    SEES(ann.player, "Paid 2");
}

TEST(replies_to_what_is_not_shown_do_nothing)
{
    open_with(COUNTER);
    GumpResponse tap = screen_press(&ann, "Tap"), wrong = tap;
    Screen bob = {join(stage, "Bob")};
    screen_send(&bob, tap);
    wrong.button++;
    screen_send(&ann, wrong);
    types(ann.player, "do hide");
    screen_send(&ann, tap);
    assert_string_equal(stage_take(ann.player), "");
    assert_string_equal(stage_take(bob.player), "");

    types(ann.player, "do show");
    types(ann.player, "window close w");
    types(ann.player, "do open");
    screen_send(&ann, tap);
    assert_string_equal(stage_take(ann.player), "");
    screen_click(&ann, "Tap");
    SEES(ann.player, "Tapped.");
}

TEST(opening_and_closing_are_undone_with_their_task)
{
    begin(COUNTER);
    types(ann.player, "do open_fail");
    assert_null(screen_top(&ann));
    assert_lacks(types(ann.player, "window"), "(open)");
    types(ann.player, "do open");
    types(ann.player, "do close_fail");
    screen_click(&ann, "Tap");
    SEES(ann.player, "Tapped.");
}

TEST(a_window_closes_when_its_subject_is_out_of_reach)
{
    begin("return {draw = function(who, lamp) return lamp.name end,\n"
          "  on_close = function(who, lamp) who:tell('Farewell, ' .. lamp.name) end}");
    Player *bob = join(stage, "Bob");
    types(ann.player, "do lamp");
    types(ann.player, "get lamp");
    types(ann.player, "drop lamp");
    assert_non_null(screen_top(&ann));
    types(bob, "get lamp");
    assert_null(screen_top(&ann));
    SEES(ann.player, "Farewell, a lamp");
}

TEST(a_script_can_hide_move_lock_and_turn_a_window)
{
    open_with(DRAWS("ui.tabs{ui.tab('A', {'First'}), ui.tab('B', {'Second'})}"));
    types(ann.player, "do hide");
    screen_top(&ann);
    assert_int_equal(ann.header.visible, 0);
    types(ann.player, "do show");
    screen_top(&ann);
    assert_int_equal(ann.header.visible, 1);
    types(ann.player, "do page");
    assert_string_equal(screen_words(&ann), "W|A|B|Second|");
    types(ann.player, "do lock");
    screen_click(&ann, "A");
    GumpHeader header = gump_header(screen_top(&ann));
    assert_true(header.x == 40 && header.y == 50 && header.noclose);

    screen_send(&ann, (GumpResponse){header.serial, header.id, 0});
    ANSWERS(ann.player, "window close", "cannot be closed");
    assert_string_equal(screen_words(&ann), "W|A|B|First|");
    assert_int_equal(ann.opens, 1);
}

TEST(a_raw_gump_takes_updates_by_hand)
{
    open_with(DRAWS("ui.gump('{text 0 0 0 0}{serial 4}{button 0 20 1 2 1 0 7}{text 9 20 0 1}"
                    "{checkbox 0 40 1 2 0 3}', {texts = {'Plain', 'Go'},"
                    " on_reply = function(button, on) who:tell(button .. tostring(on[3])) end})"));
    types(ann.player, "do patch");
    GumpResponse go = screen_press(&ann, "Go");
    go.switches = (uint32_t[]){3};
    go.switch_count = 1;
    screen_send(&ann, go);
    SEES(ann.player, "7true");
    assert_string_equal(screen_words(&ann), "Patched|Go|");

    ann.player->is_browser = false;
    ANSWERS(ann.player, "window w", "Patched\n1) Go\n2) Close");
    ANSWERS(ann.player, "1", "7nil");
    ANSWERS(ann.player, "do bad_patch", "gone wrong");
    assert_contains(fault(), "windows/w.lua: an update failed");
}

TEST(windows_outlast_a_reload_and_follow_a_takeover)
{
    open_with(DRAWS("ui.button('Old ' .. (state.n or 0), function() state.n = 1 end)"));
    screen_click(&ann, "Old 0");
    files[WINDOW] = DRAWS("ui.button('New ' .. state.n, function() who:tell('Anew.') end)");
    game_reload(game_of(stage), NULL, "");
    stage_end_turn(stage);
    screen_click(&ann, "New 1");
    SEES(ann.player, "Anew.");
    assert_int_equal(ann.opens, 1);

    Screen heir = {stage_connect(stage)};
    heir.player->is_browser = true;
    stage_type(heir.player, "connect Ann " STAGE_PASSWORD);
    assert_string_equal(screen_words(&heir), "W|New 1|");
    assert_contains(buffer_text(&heir.player->data), "window inventory");
    stage_type(heir.player, "quit");
    screen_free(&heir);
    assert_lacks(types(stage_join(stage, "Ann"), "window"), "(open)");
}

TEST(a_player_cannot_use_a_builders_window)
{
    begin("return {level = 'builder', menu = 'Tools', draw = function(who)\n"
          "  return ui.button('Zap', function() who:tell('Zapped.') end) end}");
    assert_lacks(types(ann.player, "window"), "window w");
    ANSWERS(ann.player, "window w", "There is no window");
    ANSWERS(ann.player, "do open", "needs the level builder");
    assert_null(screen_top(&ann));

    Screen bob = {join_as(stage, "Bob", LEVEL_BUILDER)};
    bob.player->is_browser = true;
    types(bob.player, "window w");
    screen_click(&bob, "Zap");
    SEES(bob.player, "Zapped.");
    GumpResponse zap = screen_press(&bob, "Zap");
    screen_send(&ann, zap);
    account_set_level(game_of(stage)->world, bob.player->session->account, LEVEL_PLAYER);
    screen_send(&bob, zap);
    DOES_NOT_SEE(ann.player, "Zapped.");
    DOES_NOT_SEE(bob.player, "Zapped.");
    assert_null(screen_top(&bob));
    screen_free(&bob);
}

TEST(a_window_that_cannot_be_drawn_is_closed_and_reported)
{
    static const char *const cases[][2] = {
        {DRAWS("nothing.here"), "windows/w.lua:1:"},
        {"return function() while true do end end", "windows/w.lua"},
        {DRAWS("who:add('n', 1)"), "drawing may not change the world"},
        {DRAWS("who:tell('Hi')"), "drawing may not change the world"},
        {DRAWS("who:open_window('w')"), "drawing may not change the world"},
        {DRAWS("ui.button{on_clik = print}"), "w.lua:1: ui.button has no \"on_clik\"; did you"},
        {DRAWS("ui.label('x', {tone = 'loud'})"), "must be \"normal\", \"dim\""},
        {DRAWS("ui.label('x', {width = 4001})"), "a number from 0 to 4000"},
        {DRAWS("ui.row(ui.rule())"), "put braces round them"},
        {DRAWS("{print}"), "a function is no widget"},
        {DRAWS("ui.entry('x')"), "an input needs"},
        {DRAWS("ui.dropdown{name = 'x', options = {1}}"), "must be a text"},
        {DRAWS("ui.radios{name = 'x', options = {('x'):rep(201):byte(1, -1)}}"), "1 to 200"},
        {DRAWS("ui.slider{name = 'x', min = 5, max = 1}"), "may not be above"},
        {DRAWS("ui.list{ui.list{}}"), "inside another"},
        {DRAWS("ui.tabs{'x'}"), "only ui.tab"},
        {DRAWS("('x'):rep(16385)"), "longer than 16384"},
        {DRAWS("{('x'):rep(2000):byte(1, -1)}"), "more than 2000 widgets"},
        {"return function() local t = {} t[1] = t return t end", "more than 24 deep"},
        {"return function() local t = {} for i = 1, 50 do local c = {} for j = 1, 4000 do\n"
         " c[j] = math.random(0x4e00, 0x9000) end t[i] = utf8.char(table.unpack(c)) end\n"
         " return t end",
         "windows/w.lua"},
        {DRAWS("ui.gump('{text x}')"), "windows/w.lua"},
        {"return {draw = error, on_close = function(who) who:open_window('w') end}", "error"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        begin(cases[i][0]);
        ANSWERS(ann.player, "do open", "That window has gone wrong");
        assert_contains(fault(), cases[i][1]);
        assert_null(screen_top(&ann));
        assert_lacks(types(ann.player, "window"), "(open)");
        assert_int_equal(entity_get(character_of(ann.player), "n").type, VALUE_NIL);
        finish(NULL);
    }
}

TEST(a_handler_that_fails_is_undone_and_closes_its_window)
{
    open_with(DRAWS("ui.button('Go', function() who:set('n', 1) error('no') end)"));
    screen_click(&ann, "Go");
    assert_null(screen_top(&ann));
    assert_contains(fault(), "windows/w.lua:1: no");
    assert_int_equal(entity_get(character_of(ann.player), "n").type, VALUE_NIL);
}

TEST(odd_text_and_tight_rows_still_draw)
{
    open_with(
        DRAWS("ui.window{width = 1, ui.row{}, ui.list{}, ui.tabs{}, ui.row{'\\xff\\1', 'a',"
              " ui.label('\\xe4', {tooltip = '}@\\n\\xff'}), ui.gauge{value = 0/0, max = 0}}}"));
    assert_string_equal(fault(), "");
    assert_non_null(screen_top(&ann));
}

TEST(a_player_has_only_so_many_windows)
{
    begin(COUNTER);
    types(ann.player, "do many");
    assert_contains(fault(), "too many windows");
    assert_null(screen_top(&ann));
}

TEST(a_faulty_file_stops_the_load)
{
    static const char *const cases[][2] = {
        {"return 5", "must end by returning a function"},
        {"return {draw = print, levle = 'builder'}", "did you mean \"level\""},
        {"return {draw = print, level = 'boss'}", "there is no level \"boss\""},
        {"return {draw = 'x'}", "must be a function"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Diagnostics diags = {0};
        files[WINDOW] = cases[i][0];
        assert_null(stage_open((ContentSource){.files = files}, 1, &diags));
        assert_contains(buffer_text(&diags.text), "windows/w.lua");
        assert_contains(buffer_text(&diags.text), cases[i][1]);
        diag_free(&diags);
    }
}

#define CASE(name) cmocka_unit_test_teardown(name, finish)

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_window_is_drawn_once_a_turn_and_only_for_what_it_read),
        CASE(lists_and_the_worlds_attributes_are_watched),
        CASE(a_text_client_is_not_told_of_each_change),
        CASE(a_text_clients_window_is_drawn_once_after_a_long_command),
        CASE(a_reply_id_changes_with_what_its_handler_captured),
        CASE(replies_to_what_is_not_shown_do_nothing),
        CASE(opening_and_closing_are_undone_with_their_task),
        CASE(a_window_closes_when_its_subject_is_out_of_reach),
        CASE(a_script_can_hide_move_lock_and_turn_a_window),
        CASE(a_raw_gump_takes_updates_by_hand),
        CASE(windows_outlast_a_reload_and_follow_a_takeover),
        CASE(a_player_cannot_use_a_builders_window),
        CASE(a_window_that_cannot_be_drawn_is_closed_and_reported),
        CASE(a_handler_that_fails_is_undone_and_closes_its_window),
        CASE(odd_text_and_tight_rows_still_draw),
        CASE(a_player_has_only_so_many_windows),
        CASE(a_faulty_file_stops_the_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
