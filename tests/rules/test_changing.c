/* How a world changes the stock rules, and finds out what its scripts do. */
#include "play.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): a file's text is joined from pieces */
#define WORLD                                                                                      \
    "world.yaml", "start: a/b\nattributes: {currency: coin}", "regions/a.yaml",                    \
        "rooms: {b: {name: B, logics: [house], spawns: [{character: ogre}, {item: bell}]}}",       \
        "templates/t.yaml",                                                                        \
        "items: {coin: {name: a coin, stackable: true}, bell: {name: a bell},\n"                   \
        "        pie: {name: a pie, attributes: {value: 10}}}\n"                                   \
        "characters: {ogre: {name: an ogre, logics: [shop],\n"                                     \
        "                    attributes: {hp: 500, max_hp: 500, stock: [pie]}}}"
#define HOUSE(lua) WORLD, "logics/house.lua", lua
#define RULES(lua) HOUSE("return {}"), "modules/rules.lua", lua

static Stage *stage;

static Player *admin_in(const char *const *files)
{
    stage = open_files(files);
    game_of(stage)->random.fixed = ROLL_LOWEST;
    return join_as(stage, "Ann", LEVEL_ADMIN);
}

static int close_stage(void **state)
{
    (void)state;
    if (stage)
        stage_close(stage);
    stage = NULL;
    return 0;
}

TEST(handlers_adjust_damage_prices_and_experience)
{
    Player *ann = admin_in(
        FILES(HOUSE("return {CanHit = function(_, e) e.damage = e.who.is_player and 99 or 0 end,\n"
                    "CanHurt = function(_, e) e.damage = e.damage / 2 end,\n"
                    "CanBuy = function(_, e) e.price = e.price - 100 end,\n"
                    "CanGainExperience = function(_, e) e.amount = e.amount * 1.5 end}")));
    ANSWERS(ann, "buy pie", "You buy a pie");
    types(ann, "dellogic ogre shop");
    types(ann, "kill ogre");
    ANSWERS(ann, "eval me:find('ogre'):get('hp')", "451");
    ANSWERS(ann, "eval require('combat').hurt(me:find('ogre'), 2) return me:find('ogre'):get('hp')",
            "450");
    ANSWERS(ann, "eval require('experience').award(me, 5) return me:get('xp') == 7", "true");
}

TEST(shops_show_adjusted_prices_and_asking_changes_nothing)
{
    Player *ann = admin_in(FILES(HOUSE("local function haggle(_, e) e.price = 7 * e.quantity\n"
                                       "e.who:add('asked', 1) e.who:tell('Psst.') end\n"
                                       "return {CanBuy = haggle, CanSell = haggle}")));
    const char *listed = types(ann, "list");
    assert_contains(listed, "7 coins");
    assert_lacks(listed, "Psst");
    ANSWERS(ann, "shop", "7 coins");
    types(ann, "eval world.raise{type = 'SpawnItem', template = 'pie', who = me}");
    ANSWERS(ann, "value pie", "7 coins");
    ANSWERS(ann, "eval me:get('asked', 'never')", "never");
}

TEST(ones_own_condition_adjusts_only_what_it_lists_and_keeps_types)
{
    Player *ann = admin_in(FILES(
        HOUSE("return {CanPass = function(_, e) e.fee, e.other = e.wrong or e.fee + 1, 0 end}"),
        "logics/double.lua", "return {CanPass = function(_, e) e.fee = e.fee * 2 end}"));
    types(ann, "addlogic here double");
#define ASK(more)                                                                                  \
    "eval local c = {type = 'CanPass', fee = 1, other = 5, adjustable = {'fee'}" more "} "         \
    "return here:query(c), c.fee, c.other"
    ANSWERS(ann, ASK(""), "true, 4, 5");
    ANSWERS(ann, ASK(", wrong = 'x'"), "event.fee must stay a number");
    ANSWERS(ann, ASK(", wrong = 1/0"), "false");
}

TEST(stocks_own_calls_get_an_extended_function_after_a_kits)
{
    Player *ann = admin_in(FILES(
        "world.yaml", "start: a/b\nkits: [a]",
        RULES("world.extend('combat', {damage = function(f, ...) return f(...) + 1 end})"),
        "kits/a/kit.yaml", "needs: [z]", "kits/a/modules/a.lua",
        "world.extend('combat', {damage = function(f, ...) return f(...) * 2 end})",
        "kits/z/modules/z.lua", "world.extend('combat', {damage = function() return 3 end})"));
    types(ann, "dellogic ogre shop");
    types(ann, "kill ogre");
    ANSWERS(ann, "eval me:find('ogre'):get('hp')", "493");
    ANSWERS(ann, "eval world.extend('combat', {})", "at the top of a file");
}

TEST(logics_and_commands_are_extended_alike)
{
    Player *ann = admin_in(FILES(RULES(
        "world.extend('logics/shop', {Say = function(f, _, e) f() e.who:tell('Grunt.') end})\n"
        "world.extend('commands/look', {run = function(f, who, text)\n"
        "  if text == 'sun' then return false, 'Too bright.' end\n"
        "  local done, why = f(who, text == 'boss' and 'ogre' or text)\n"
        "  who:tell('Seen.') return done, why end})\n"
        "world.extend('commands/score', {run = function(f, who, text)\n"
        "  who:tell('Ahem.') return f(who, text) end})")));
    ANSWERS(ann, "say hi", "Grunt.");
    ANSWERS(ann, "l", "Seen.");
    ANSWERS(ann, "look sun", "Too bright.");
    ANSWERS(ann, "look boss", "ogre");
    ANSWERS(ann, "look moon", "You don't see");
    ANSWERS(ann, "scor", "Ahem.\nAnn");
}

TEST(extending_what_is_not_there_is_an_error)
{
    assert_not_loaded(
        FILES(RULES("world.extend('combat', {damge = print})")),
        "modules/rules.lua:1: combat has no function \"damge\" to extend; did you mean");
    assert_not_loaded(FILES(RULES("\nworld.extend('commands/lok', {run = print})")),
                      "modules/rules.lua:2: there is no command \"lok\"");
}

TEST(check_warns_of_a_misspelt_handler_and_a_doubtful_syntax)
{
    Diagnostics diags = {0};
    stage = stage_open((ContentSource){.files = FILES(RULES("world.extend('logics/door', {\n"
                                                            "EnterPortl = function() end})"),
                                                      "commands/rub.lua",
                                                      "return {syntax = '<item>', run = print}")},
                       1, &diags);
    assert_contains(diags.text.data, "modules/rules.lua:2: warning: nothing sends \"EnterPortl\"");
    assert_contains(diags.text.data, "\"<item>\" is not understood");
    diag_free(&diags);
}

TEST(several_words_can_be_optional_together)
{
    Player *ann = admin_in(FILES(HOUSE("return {}"), "commands/rub.lua",
                                 "return {syntax = 'A [on B] [with C]', run = function(who, _, c)\n"
                                 "who:tell(('%s,%s,%s.'):format(c[1], c[2], c[3])) end}"));
    ANSWERS(ann, "rub old oil", "old oil,nil,nil.");
    ANSWERS(ann, "rub oil on the lamp", "oil,the lamp,nil.");
    ANSWERS(ann, "rub oil with a rag", "oil,nil,a rag.");
    ANSWERS(ann, "rub oil on lamp with rag", "oil,lamp,rag.");
}

TEST(a_direction_with_no_exit_is_offered_as_unknown)
{
    Player *ann =
        admin_in(FILES(HOUSE("return {UnknownCommand = function(_, e)\n"
                             "if e.content:find('^e') then e.who:tell('Fog.') return true "
                             "end end}")));
    ANSWERS(ann, "east", "Fog.");
    ANSWERS(ann, "e", "Fog.");
    ANSWERS(ann, "west", "can't go");
}

TEST(a_window_that_welcome_opens_is_shown_once)
{
    stage = open_files(FILES(HOUSE("return {}"), "windows/motd.lua",
                             "return function() return ui.window('T', {'Hear ye'}) end",
                             "modules/m.lua",
                             "world.extend('logics/player', {Welcome = function(f, self, e)\n"
                             "f(self, e) self:open_window('motd') end})"));
    const char *first = strstr(stage_take(stage_join(stage, "Ann")), "Hear ye");
    assert_non_null(first);
    assert_lacks(first + 1, "Hear ye");
}

TEST(an_edited_interval_reaches_running_timers_and_start_does_not_happen_again)
{
#define TICKS(seconds)                                                                             \
    "return {Tick = function() end, Start = function(self)\n"                                      \
    "self:add('starts', 1) self:every(" #seconds ", 'Tick') end}"
    const char *files[] = {"logics/house.lua", TICKS(60), WORLD, NULL};
    Player *ann = admin_in(files);
    ANSWERS(ann, "inspect", "timer Tick: in 60s, then every 60s");
    files[1] = TICKS(5);
    ANSWERS(ann, "reload", "1 running timer takes");
    ANSWERS(ann, "inspect", "timer Tick: in 5s, then every 5s");
    files[1] = TICKS(9);
    restart(stage);
    ANSWERS(stage_join(stage, "Ann"), "inspect", "then every 9s");
    ANSWERS(ann, "inspect", "starts: 1 ");
}

TEST(splitting_a_stack_starts_timers_and_resets_no_attribute)
{
    Player *ann = admin_in(FILES(
        HOUSE("return {}"), "templates/u.yaml",
        "items: {wand: {name: a wand, stackable: true, logics: [charged]}}", "logics/charged.lua",
        "return {Hum = function() end, Start = function(self)\n"
        "self:set('charges', 3) self:set('new', true) self:set('worn', nil) self:every(9, 'Hum') "
        "end}"));
    types(ann, "spawnitem 5 wand");
    types(ann, "get wand");
    types(ann, "eval local w = me.items[1] w:set('charges', 0) w:set('new', nil) w:set('worn', 1)");
    ANSWERS(ann, "drop 4 wand", "You drop");
    ANSWERS(ann,
            "eval local w = here.items[2] return w.quantity, w:get('charges'), "
            "w:get('new'), w:get('worn'), w:remaining('Hum')",
            "4, 0, nil, 1, 9");
}

#define BEASTS(templates)                                                                          \
    "templates/u.yaml", "characters: {elk: {name: an elk}" templates "}", "regions/moor.yaml",     \
        "rooms: {west: {exits: {east: east}}, east: {exits: {west: west}}}", HOUSE("return {}"),   \
        NULL
#define CAT ", cat: {name: a cat, logics: [wander], attributes: {hp: 9000, max_hp: 9000}}"

TEST(a_dormant_character_is_unseen_and_out_of_its_fight)
{
    const char *files[] = {BEASTS(CAT)}, *with_cat = files[1];
    Player *ann = admin_in(files);
    types(ann, "spawncharacter cat");
    ANSWERS(ann, "kill cat", "You attack");
    files[1] = "characters: {elk: {name: an elk}}";
    ANSWERS(ann, "reload", "dormant");
    stage_wait(stage, 20000);
    DOES_NOT_SEE(ann, "cat");
    assert_lacks(types(ann, "look"), "cat");
    assert_lacks(types(ann, "inspect me"), "fighting");
    files[1] = with_cat;
    types(ann, "reload");
    ANSWERS(ann, "look", "a cat");
}

TEST(a_wanderer_that_was_dormant_when_a_player_came_goes_on)
{
    const char *files[] = {BEASTS(CAT)}, *with_cat = files[1];
    Player *ann = admin_in(files);
    types(ann, "goto moor/west");
    types(ann, "spawncharacter cat");
    types(ann, "goto a/b");
    stage_wait(stage, 100000);
    files[1] = "characters: {elk: {name: an elk}}";
    ANSWERS(ann, "reload", "dormant");
    assert_lacks(types(ann, "goto moor/west"), ".lua");
    files[1] = with_cat;
    types(ann, "reload");
    stage_wait(stage, 20000);
    SEES(ann, "A cat leaves");
}

TEST(a_pet_that_was_dormant_over_a_login_is_still_owned)
{
    const char *files[] = {BEASTS(CAT)}, *with_cat = files[1];
    files[5] = "start: a/b\nkits: [pets]";
    Player *ann = admin_in(files);
    types(ann, "eval require('pets').give(me, 'cat', 'Tib')");
    files[1] = "characters: {elk: {name: an elk}}";
    ANSWERS(ann, "reload", "dormant");
    types(ann, "quit");
    ann = stage_join(stage, "Ann");
    files[1] = with_cat;
    types(ann, "reload");
    ANSWERS(ann, "pets", "Tib");
}

TEST(what_was_worn_and_dormant_shares_no_slot_and_can_be_destroyed)
{
#define CAP "items: {cap: {name: a cap, attributes: {slot: head}}"
    const char *files[] = {"templates/u.yaml", CAP ", helm: {extends: cap, name: a helm}}",
                           HOUSE("return {}"), NULL},
               *with_helm = files[1];
    Player *ann = admin_in(files);
    types(ann, "spawnitem helm");
    types(ann, "spawnitem cap");
    types(ann, "get all");
    ANSWERS(ann, "wear helm", "You put on");
    files[1] = CAP "}";
    types(ann, "reload");
    ANSWERS(ann, "equipment", "Faded for now: helm");
    ANSWERS(ann, "wear cap", "You put on");
    files[1] = with_helm;
    types(ann, "reload");
    assert_lacks(types(ann, "equipment"), "helm");
    files[1] = CAP "}";
    types(ann, "reload");
    ANSWERS(ann, "items", "helm");
    ANSWERS(ann, "destroyall nosuch", "no template \"nosuch\"");
    types(ann, "destroyall helm everywhere");
    assert_lacks(types(ann, "items"), "helm");
}

TEST(what_a_builder_takes_off_is_not_shown_as_worn)
{
    Player *ann = admin_in(FILES("templates/u.yaml", CAP "}", HOUSE("return {}")));
    types(ann, "spawnitem cap");
    types(ann, "get cap");
    for (int i = 0; i < 2; i++) {
        types(ann, "wear cap");
        ANSWERS(ann, "items", "(worn)");
        types(ann, i ? "revert cap logics" : "dellogic cap worn");
        assert_lacks(types(ann, "items"), "(worn)");
    }
}

TEST(a_dormant_item_stays_in_its_bag_and_with_its_pet)
{
#define BAG "characters: {elk: {name: an elk}}\nitems: {bag: {name: a bag, logics: [container]}"
    const char *files[] = {"templates/u.yaml", BAG ", gem: {name: a gem}}", HOUSE("return {}"),
                           NULL},
               *with_gem = files[1];
    files[3] = "start: a/b\nkits: [pets]";
    Player *ann = admin_in(files);
    types(ann, "spawnitem bag");
    types(ann, "eval for _, to in ipairs({me:find('bag'), require('pets').give(me, 'elk')}) do "
               "world.raise{type = 'SpawnItem', template = 'gem', to = to} end");
    files[1] = BAG "}";
    types(ann, "reload");
    ANSWERS(ann, "look in bag", "has faded");
    types(ann, "quit");
    ann = stage_join(stage, "Ann");
    files[1] = with_gem;
    types(ann, "reload");
    ANSWERS(ann, "eval require('pets').of(me)[1].items[1].name", "a gem");
}

TEST(the_list_of_commands_is_paged)
{
    Player *ann = admin_in(FILES(HOUSE("return {}")));
    ANSWERS(ann, "commands", "shutdown");
    types(ann, "pager 5");
    const char *page = types(ann, "commands");
    assert_lacks(page, "shutdown");
    assert_in_range(strlen(page), 4 * 60, 5 * 81);
}

TEST(a_follower_who_cannot_go_is_told_so)
{
    Player *ann = admin_in(FILES(BEASTS(CAT))), *bob = join_as(stage, "Bob", LEVEL_ADMIN);
    types(ann, "goto moor/west");
    types(bob, "goto moor/west");
    types(bob, "follow Ann");
    types(bob, "spawncharacter cat");
    types(bob, "kill cat");
    types(ann, "east");
    SEES(bob, "You are left behind.");
}

TEST(wimpy_says_when_it_cannot_get_away)
{
    Player *ann = admin_in(FILES(HOUSE("return {}")));
    types(ann, "dellogic ogre shop");
    types(ann, "modifyattribute me wimpy 1000");
    ANSWERS(ann, "kill ogre", "You try to flee. There is nowhere to run!");
}

TEST(eval_is_for_admins_is_sandboxed_and_undoes_a_failure)
{
    Player *ann = admin_in(FILES(HOUSE("return {}")));
    ANSWERS(ann, "eval 1 + 1, {'a', b = true}, io", "2, {\"a\", b = true}, nil");
    ANSWERS(ann, "eval me:set('x', 1) error('oops')", "eval:1: oops");
    ANSWERS(ann, "eval me:get('x')", "nil");
    ANSWERS(ann, "eval 1 +", "eval:1:");
    ANSWERS(ann, "eval local t = {} t.t = t return t", "{t = {t = {t = {t = table}}}}");
    types(ann, "eval while true do end");
    ANSWERS(ann, "eval me:set('x', 2)", "Done.");
    assert_lacks(types(join_as(stage, "Bob", LEVEL_BUILDER), "eval 6 * 7"), "42");
}

TEST(a_misspelt_method_or_module_gets_a_suggestion)
{
    Player *ann = admin_in(FILES(HOUSE("return {}")));
    ANSWERS(ann, "eval me:telll('x')", "did you mean \"tell\"?");
    ANSWERS(ann, "eval require('group')", "did you mean \"groups\"?");
}

TEST(a_trace_names_who_refused_and_keeps_texts_private)
{
    Player *ann =
        admin_in(FILES(HOUSE("return {CanGetItem = function() world.refuse('No.') end}")));
    Player *bob = join(stage, "Bob"), *cy = join(stage, "Cyd");
    assert_contains(types(ann, "trace Bob"), "Tracing Bob.");
    types(cy, "say hello");
    SEES(ann, "[trace] Say who=Cyd"); /* though no logic of Bob's handles it */
    types(bob, "get bell");
    SEES(ann, "the logic house, of B, refused CanGetItem: No.");
    types(cy, "tell Bob secret");
    const char *seen = stage_take(ann);
    assert_contains(seen, "[trace] Tell who=Cyd");
    assert_lacks(seen, "secret");
    types(ann, "trace off");
    types(bob, "get bell");
    DOES_NOT_SEE(ann, "trace");
}

#define STAGED(test) cmocka_unit_test_teardown(test, close_stage)

/* NOLINTEND(bugprone-suspicious-missing-comma) */

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(handlers_adjust_damage_prices_and_experience),
        STAGED(ones_own_condition_adjusts_only_what_it_lists_and_keeps_types),
        STAGED(stocks_own_calls_get_an_extended_function_after_a_kits),
        STAGED(logics_and_commands_are_extended_alike),
        STAGED(extending_what_is_not_there_is_an_error),
        STAGED(check_warns_of_a_misspelt_handler_and_a_doubtful_syntax),
        STAGED(several_words_can_be_optional_together),
        STAGED(a_direction_with_no_exit_is_offered_as_unknown),
        STAGED(a_window_that_welcome_opens_is_shown_once),
        STAGED(an_edited_interval_reaches_running_timers_and_start_does_not_happen_again),
        STAGED(splitting_a_stack_starts_timers_and_resets_no_attribute),
        STAGED(a_dormant_character_is_unseen_and_out_of_its_fight),
        STAGED(a_wanderer_that_was_dormant_when_a_player_came_goes_on),
        STAGED(a_pet_that_was_dormant_over_a_login_is_still_owned),
        STAGED(what_was_worn_and_dormant_shares_no_slot_and_can_be_destroyed),
        STAGED(what_a_builder_takes_off_is_not_shown_as_worn),
        STAGED(a_dormant_item_stays_in_its_bag_and_with_its_pet),
        STAGED(the_list_of_commands_is_paged),
        STAGED(a_follower_who_cannot_go_is_told_so),
        STAGED(wimpy_says_when_it_cannot_get_away),
        STAGED(eval_is_for_admins_is_sandboxed_and_undoes_a_failure),
        STAGED(a_misspelt_method_or_module_gets_a_suggestion),
        STAGED(shops_show_adjusted_prices_and_asking_changes_nothing),
        STAGED(a_trace_names_who_refused_and_keeps_texts_private),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
