#include "play.h"

#include "accounts/login.h"

#define STEPS                                                                                      \
    "local creation = require('creation')\n"                                                       \
    "creation.add{name = 'motto', order = 60, ask = 'Your motto?', default = 'none',\n"            \
    "  when = function(answers) return answers.calling == 'bard' end,\n"                           \
    "  check = function(line) if #line > 2 then return line end return nil, 'Longer.' end}\n"      \
    "creation.add{name = 'calling', ask = 'Your calling?', default = 'smith',\n"                   \
    "  choices = {{key = 'bard', name = 'a bard', about = 'sings'}, 'smith'},\n"                   \
    "  apply = function(who, key) who:set('calling', key) assert(who.name ~= 'Jinx') end}\n"

static const char ROOMS[] =
    "rooms:\n"
    "  yard: {name: Yard, description: Mud., logics: desk, exits: {down: hole, up: tower}}\n"
    "  tower: {name: Tower, description: Wind., logics: framed, exits: {down: yard}}\n"
    "  hole: {name: Hole, logics: dark, exits: {up: yard}, spawns: [{item: gem}]}\n";

static const char TEMPLATES[] =
    "items: {gem: {name: a gem}, cup: {name: a cup}}\n"
    "characters: {hero: {name: a hero, attributes: {hp: 20, mp: 7}, items: {cup: 1}}}\n";

static const char COMMANDS[] = "return {{name = 'lua', syntax = 'NAME', run = function(who, name)\n"
                               "  return require('acts')[name](who) end}}";

static const char ACTS[] =
    "local text, acts = require('text'), {}\n"
    "function acts.hide(who) world.raise{type = 'AddLogic', entity = who, logic = 'unseen'} end\n"
    "function acts.mask(who) world.raise{type = 'AddLogic', entity = who, logic = 'masked'} end\n"
    "function acts.sneak(who) world.raise{type = 'AddLogic', entity = who, logic = 'soft'} end\n"
    "function acts.shine(who) who:set('lit', true) end\n"
    "function acts.scratch(who) who:set('pronouns', 'she')\n"
    "  who.room:tell(world.fill('{Who.the} scratches {who.their} head.', {who = who})) end\n"
    "function acts.vision(who)\n"
    "  world.raise{type = 'Vision', room = who.room, content = 'Hi, ' .. who:mention()} end\n"
    "function acts.keep(who) who:set('kept', {'by ' .. who:mention()}) end\n"
    "function acts.point(who) world.find('online', 'Bob'):send('Game.Point', {who, 'at ' .. "
    "who:mention()}) end\n"
    "function acts.long(who) local lines = {}\n"
    "  for i = 1, 12 do lines[i] = 'line ' .. i end who:page(table.concat(lines, '\\n')) end\n"
    "function acts.write(who) return who:edit('a letter', 'Dear', {type = 'Written', to_whom = "
    "'Bob'}, who.room) end\n"
    "function acts.count(who) who:tell(who:account():add('visits', 1) .. ' of ' ..\n"
    "  #who:account_characters() .. ' ' .. tostring(who:account():get('password'))) end\n"
    "function acts.bare(who) who:tell(tostring(who:mention() == who.name)) end\n"
    "return acts";

static const char MASKED[] =
    "return {NameFor = function(self, e)\n"
    "  if e.entity == self and e.who.name ~= 'Cy' then return 'a hooded figure' end end}";

static const char FRAMED[] =
    "return {ShowRoom = function(self, e) return (e.arriving and 'Up: ' or 'At: ') ..\n"
    "  e.who:view('exits') .. (e.brief and '' or ' / ' .. e.who:view('description')) end}";

static const char DESK[] = "return {Written = function(self, e)\n"
                           "  if e.content == 'Dear' then return false, 'Say more.' end\n"
                           "  e.who:tell(e.to_whom .. ' gets <' .. e.content .. '>') end}";

enum { MODULE_TEXT = 1 };

static const char *files[40];
static Stage *stage;

static Stage *open_with(const char *module, const char *messages)
{
    const char *all[] = {"modules/own.lua",
                         module,
                         "messages.yaml",
                         messages,
                         "world.yaml",
                         "name: Vale\nstart: t/yard\nplayers: [hero]\n",
                         "regions/t.yaml",
                         ROOMS,
                         "templates/all.yaml",
                         TEMPLATES,
                         "commands/lua.lua",
                         COMMANDS,
                         "modules/acts.lua",
                         ACTS,
                         "logics/unseen.lua",
                         "return {CanSee = function(self, e) return e.who.name == 'Cy' end}",
                         "logics/soft.lua",
                         "return {CanNotice = function(self, e) return e.who.name == 'Cy' end}",
                         "logics/masked.lua",
                         MASKED,
                         "logics/framed.lua",
                         FRAMED,
                         "logics/desk.lua",
                         DESK,
                         NULL};
    memcpy(files, all, sizeof all);
    return stage = open_files(files);
}

static void reload_with(Player *admin, const char *module)
{
    files[MODULE_TEXT] = module;
    types(admin, "reload");
}

static Player *at_first_step(const char *name)
{
    Player *player = stage_connect(stage);
    const char *lines[] = {"new", name, "secret1", "secret1", "2"};
    for (size_t i = 0; i < COUNT(lines); i++)
        types(player, lines[i]);
    ANSWERS(player, "", "Your calling?\n1) A bard: sings\n2) Smith\n");
    return player;
}

static Entity *named(const char *name)
{
    return account_find_character(game_of(stage)->world, name);
}

static const char *attribute(const char *name, const char *key)
{
    return as_text(entity_get(named(name), key));
}

TEST(each_reader_gets_what_they_can_see)
{
    open_with("", "");
    Player *ann = join(stage, "Ann"), *bob = join(stage, "Bob"), *cy = join(stage, "Cy");
    types(ann, "lua hide");
    const char *script[][3] = {
        {"say hi", "Someone says, \"hi\"\n", "Ann says, \"hi\"\n"},
        {"drop cup", "Someone drops a cup.\n", "Ann drops a cup.\n"},
        {"bow", "Someone bows.\n", "Ann bows.\n"},
        {"lua scratch", "Someone scratches their head.\n", "Ann scratches her head.\n"},
        {"lua vision", "Hi, someone\n", "Hi, Ann\n"},
        {"up", "Someone leaves up.\n", "Ann leaves up.\n"},
        {"tell bob psst", "Someone tells you, \"psst\"\n", ""},
    };
    for (size_t i = 0; i < COUNT(script); i++) {
        assert_lacks(types(ann, script[i][0]), "omeone");
        assert_string_equal(stage_take(bob), script[i][1]);
        assert_string_equal(stage_take(cy), script[i][2]);
    }
    ANSWERS(bob, "who", "Online (2): Bob, Cy");
    types(ann, "lua keep");
    assert_string_equal(as_text(table_at(entity_get(named("Ann"), "kept"), 1)), "by Ann");
    bob->is_browser = true;
    types(ann, "lua point");
    assert_contains(buffer_text(&bob->data), "[\"someone\",\"at someone\"]");
    stage_close(stage);
}

TEST(a_name_is_plain_text_until_something_might_hide_it)
{
    open_with("", "");
    Player *ann = join(stage, "Ann");
    ANSWERS(ann, "lua bare", "true");
    types(ann, "down");
    ANSWERS(ann, "lua bare", "false");
    stage_close(stage);
}

TEST(a_disguise_is_what_is_read_and_what_is_typed)
{
    open_with("", "");
    Player *ann = join(stage, "Ann"), *bob = join(stage, "Bob"), *cy = join(stage, "Cy");
    types(ann, "lua mask");
    types(ann, "bow");
    SEES(bob, "The hooded figure bows.");
    SEES(cy, "Ann bows.");
    ANSWERS(bob, "look", "Here: a hooded figure, Cy");
    ANSWERS(bob, "look ann", "You don't see that here.");
    ANSWERS(bob, "look @Ann", "You don't see that here.");
    ANSWERS(bob, "look hooded", "A hooded figure");
    ANSWERS(bob, "give cup to figure", "You give a cup to a hooded figure.");
    ANSWERS(cy, "look ann", "Ann");
    ANSWERS(cy, "look hooded", "You don't see that here.");
    stage_close(stage);
}

TEST(a_report_names_a_speaker_who_was_not_seen)
{
    open_with("", "");
    Player *ann = join(stage, "Ann"), *bob = join(stage, "Bob");
    Player *staff = join_as(stage, "Dee", LEVEL_ADMIN);
    types(ann, "lua hide");
    bob->is_browser = true;
    types(ann, "say boo");
    assert_lacks(stage_take(bob), "Ann");
    assert_lacks(buffer_text(&bob->data), "Ann");
    types(bob, "report Ann rude");
    ANSWERS(staff, "complaints 1", "Ann says, \"boo\"");
    stage_close(stage);
}

TEST(someone_who_sneaks_comes_and_goes_unnoticed)
{
    open_with("", "");
    Player *ann = join(stage, "Ann"), *bob = join(stage, "Bob"), *cy = join(stage, "Cy");
    types(ann, "lua sneak");
    types(ann, "up");
    assert_string_equal(stage_take(bob), "");
    SEES(cy, "Ann leaves up.");
    stage_close(stage);
}

TEST(the_dark_hides_all_but_what_is_carried)
{
    open_with("", "");
    Player *ann = join(stage, "Ann"), *bob = join(stage, "Bob");
    types(ann, "down");
    types(bob, "down");
    SEES(ann, "Someone arrives.");
    assert_lacks(types(ann, "get all"), "gem");
    assert_lacks(types(ann, "give cup to bob"), "You give");
    ANSWERS(ann, "i", "a cup");
    ANSWERS(ann, "who", "Ann, Bob");
    ANSWERS(ann, "drop cup", "You drop a cup.");
    SEES(bob, "Someone drops something.");
    types(bob, "lua shine");
    ANSWERS(ann, "get gem", "You pick up a gem.");
    SEES(bob, "Ann picks up a gem.");
    stage_close(stage);
}

TEST(a_room_can_be_shown_briefly_or_in_a_worlds_own_way)
{
    open_with("", "");
    Player *ann = join(stage, "Ann");
    assert_string_equal(types(ann, "up"), "Up: Exits: down / Wind.\n");
    types(ann, "brief");
    restart(stage);
    ann = join(stage, "Ann");
    assert_string_equal(types(ann, "down"), "Yard\nExits: up, down\n");
    ANSWERS(ann, "look", "Mud.");
    assert_string_equal(types(ann, "up"), "Up: Exits: down\n");
    assert_string_equal(types(ann, "look"), "At: Exits: down / Wind.\n");
    stage_close(stage);
}

TEST(a_prompt_shows_what_is_offered)
{
    open_with("world.offer('twice', {about = 'Doubled', get = function(who)\n"
              "  who:set('mp', 1) return who:get('hp') * 2 end})",
              "");
    Player *ann = join(stage, "Ann"), *bob = join_as(stage, "Bob", LEVEL_BUILDER);
    assert_string_equal(ann->prompt.data, "<20/20hp> ");
    types(ann, "prompt [{hp} left]");
    assert_string_equal(ann->prompt.data, "[20 left] ");
    ANSWERS(ann, "prompt {password}", "A prompt cannot show {password}.");
    ANSWERS(ann, "prompt", "{twice}  Doubled");
    types(ann, "prompt {red}{twice}{/} {mp} {room}>");
    assert_string_equal(ann->prompt.data, "40 7 Yard> ");
    types(bob, "modifyattribute Ann hp 3");
    assert_string_equal(ann->prompt.data, "6 7 Yard> ");
    types(ann, "down");
    assert_string_equal(ann->prompt.data, "6 7 > ");
    types(ann, "prompt default");
    assert_string_equal(ann->prompt.data, "<3/20hp> ");
    stage_close(stage);
}

TEST(a_world_can_replace_the_prompt_and_the_greeting)
{
    open_with("world.hook('greeting', function(usual) return #world.list('online') .. ' in' end)\n"
              "world.hook('prompt', function(who, usual) return who.name .. usual end)",
              "prompt: {default: ' {mp}m> '}");
    assert_string_equal(join(stage, "Ann")->prompt.data, "Ann 7m> ");
    assert_string_equal(stage_take(stage_connect(stage)), "1 in\n");
    stage_close(stage);
}

TEST(the_menu_asks_each_step_and_create_takes_defaults)
{
    open_with(STEPS, "");
    join(stage, "Ann");
    assert_string_equal(attribute("Ann", "calling"), "smith");
    assert_null(attribute("Ann", "motto"));

    Player *bob = at_first_step("Bob");
    ANSWERS(bob, "9", "That is not one of the choices.\nYour calling?");
    ANSWERS(bob, "bard", "Your motto?");
    ANSWERS(bob, "x", "Longer.");
    assert_null(named("Bob"));
    ANSWERS(bob, "La la", "Bob is ready.");
    assert_string_equal(attribute("Bob", "calling"), "bard");
    assert_string_equal(attribute("Bob", "motto"), "La la");

    Player *cy = stage_connect(stage);
    cy->is_browser = true;
    ANSWERS(cy, "create Cy secret1", "Your calling?");
    char click[32];
    snprintf(click, sizeof click, "/ @%06x 2", cy->session->stamp);
    ANSWERS(cy, "/ @abcdef 2", "That link is from earlier");
    ANSWERS(cy, click, "Welcome to Vale, Cy.");
    stage_close(stage);
}

TEST(nothing_is_left_half_made)
{
    open_with(STEPS, "");
    Player *admin = join_as(stage, "Ann", LEVEL_ADMIN), *bob = at_first_step("Bob");
    types(bob, "1");
    stage_disconnect(bob);
    assert_null(named("Bob"));

    ANSWERS(at_first_step("Jinx"), "2", "no character was made");
    assert_null(named("Jinx"));

    Player *cy = at_first_step("Cy");
    types(cy, "1");
    reload_with(admin,
                "require('creation').add{name = 'calling', ask = 'Now?', choices = {'cook'}}");
    ANSWERS(cy, "La la", "Now?\n1) Cook");
    ANSWERS(cy, "1", "Cy is ready.");
    assert_string_equal(attribute("Cy", "calling"), "cook");
    assert_null(attribute("Cy", "motto"));
    stage_close(stage);
}

TEST(a_long_text_comes_a_page_at_a_time)
{
    open_with("", "");
    Player *ann = join(stage, "Ann");
    types(ann, "pager 5");
    assert_string_equal(types(ann, "lua long"), "line 1\nline 2\nline 3\nline 4\nline 5\n");
    assert_contains(ann->prompt.data, "Enter for more");
    ANSWERS(ann, "", "line 6\n");
    assert_string_equal(types(ann, ""), "line 11\nline 12\n");
    assert_string_equal(ann->prompt.data, "<20/20hp> ");
    types(ann, "lua long");
    assert_string_equal(types(ann, "q"), "");
    types(ann, "lua long");
    assert_string_equal(types(ann, "say hi"), "You say, \"hi\"\n");
    ann->is_browser = true;
    ANSWERS(ann, "lua long", "line 12");
    stage_close(stage);
}

TEST(a_script_gets_what_a_player_writes_in_the_editor)
{
    open_with("", "");
    Player *ann = join(stage, "Ann");
    ANSWERS(ann, "lua write", "A letter. What you type is added.");
    ANSWERS(ann, ".", "Say more.");
    types(ann, "{red}Bob{/}");
    ANSWERS(ann, ".", "Bob gets <Dear\n{red}Bob{/}>");
    ANSWERS(ann, "look", "Yard");
    types(ann, "lua write");
    ANSWERS(ann, ".q", "Nothing was changed.");
    stage_close(stage);
}

TEST(the_editor_keeps_its_lines_through_a_lost_link_and_a_restart)
{
    open_with("", "");
    Player *ann = join(stage, "Ann");
    types(ann, "lua write");
    types(ann, "Bob,");
    stage_disconnect(ann);
    ann = stage_join(stage, "Ann");
    SEES(ann, "unsaved text was kept (a letter)");
    types(ann, "come home.");
    restart(stage);
    ann = stage_join(stage, "Ann");
    ANSWERS(ann, ".", "Bob gets <Dear\nBob,\ncome home.>");
    stage_disconnect(ann);
    ANSWERS(join(stage, "Ann"), "look", "Yard");
    stage_close(stage);
}

TEST(characters_share_their_accounts_attributes_and_not_its_secrets)
{
    open_with("", "");
    Player *ann = join(stage, "Ann");
    ANSWERS(ann, "lua count", "1 of 1 nil");
    ANSWERS(join(stage, "Bob"), "lua count", "1 of 1 nil");
    Game *game = game_of(stage);
    menu_create_character(game, ann->session->account, "Dee", game->settings->players.items[0]);
    stage_end_turn(stage);
    restart(stage);
    Player *dee = stage_connect(stage);
    types(dee, "connect Dee " STAGE_PASSWORD);
    ANSWERS(dee, "lua count", "2 of 2 nil");
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_reader_gets_what_they_can_see),
        cmocka_unit_test(a_name_is_plain_text_until_something_might_hide_it),
        cmocka_unit_test(a_disguise_is_what_is_read_and_what_is_typed),
        cmocka_unit_test(a_report_names_a_speaker_who_was_not_seen),
        cmocka_unit_test(someone_who_sneaks_comes_and_goes_unnoticed),
        cmocka_unit_test(the_dark_hides_all_but_what_is_carried),
        cmocka_unit_test(a_room_can_be_shown_briefly_or_in_a_worlds_own_way),
        cmocka_unit_test(a_prompt_shows_what_is_offered),
        cmocka_unit_test(a_world_can_replace_the_prompt_and_the_greeting),
        cmocka_unit_test(the_menu_asks_each_step_and_create_takes_defaults),
        cmocka_unit_test(nothing_is_left_half_made),
        cmocka_unit_test(a_long_text_comes_a_page_at_a_time),
        cmocka_unit_test(a_script_gets_what_a_player_writes_in_the_editor),
        cmocka_unit_test(the_editor_keeps_its_lines_through_a_lost_link_and_a_restart),
        cmocka_unit_test(characters_share_their_accounts_attributes_and_not_its_secrets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
