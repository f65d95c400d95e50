/* Rooms, exits and instances that scripts make. */
#include "play.h"

#include "base/random.h"
#include "game/events/raise.h"
#include "game/task.h"
#include "world/census.h"

enum { CRYPT = 1 };

#define CRYPT_WITH(rooms)                                                                          \
    "open: false\nreset: 1m\nrooms:\n" rooms                                                       \
    "  vault: {name: Vault, spawns: [{item: gem, respawn: 30s}, {character: ogre}]}\n"             \
    "portals:\n  gate:\n    name: a gate\n    logics: [door]\n"                                    \
    "    paths: [{from: hall, direction: north, to: vault}, {from: vault, direction: s, to: "      \
    "hall}]\n"

static const char *files[] = {
    "regions/crypt.yaml",
    NULL,
    "world.yaml",
    "start: town/square\nlimits: {rooms: 40}\n",
    "regions/town.yaml",
    "rooms:\n  square: {name: Square, exits: {east: lane}}\n"
    "  lane: {name: Lane, exits: {west: square}}\n",
    "templates/t.yaml",
    "items:\n  gem: {name: a gem}\n"
    "characters:\n  ogre: {name: an ogre, attributes: {hp: 9999, damage: 999, accuracy: 99}}\n",
    "logics/clingy.lua",
    "return {LeaveRoom = function(self, e) if e.to and e.to ~= self then\n"
    "  world.try{type = 'DestroyRegion', region = self.region}\n"
    "  end end}",
    "logics/brittle.lua",
    "return {CanEnterRoom = function(self) world.try{type = 'DestroyRoom', room = self} end}",
    "commands/trials.lua",
    "local function raise(type, fields) fields.type = type return world.raise(fields) end\n"
    "local function go(who, room) raise('ForceTransport', {who = who, room = room}) end\n"
    "local function route(path) local words = {}\n"
    "  for i, exit in ipairs(path or {{direction = 'no way'}}) do words[i] = exit.direction end\n"
    "  return '[' .. table.concat(words, ' ') .. ']' end\n"
    "local trials = {\n"
    " delve = function(who) local crypt = raise('SpawnRegion', {like = 'crypt'})\n"
    "   world.set('last', crypt) go(who, crypt:copy_of('crypt/hall')) end,\n"
    " tag = function(who) go(who, world.get('last'):copy_of('crypt/hall')) end,\n"
    " unmake = function() raise('DestroyRegion', {region = world.get('last')}) end,\n"
    " raze = function(who) raise('DestroyRoom', {room = who.room}) end,\n"
    " which = function(who) who:tell(tostring(who.room:is('crypt/hall'))) end,\n"
    " hut = function(who) local hut = raise('SpawnRoom', {region = who.region, name = 'Hut'})\n"
    "   raise('Link', {from = who.room, direction = 'N', to = hut, back = true, name = 'a flap',\n"
    "     logics = {'door'}}) end,\n"
    " ice = function(who) local ice = raise('SpawnRoom', {region = 'town', logics = {'brittle'}})\n"
    "   raise('Link', {from = who.room, direction = 'down', to = ice}) end,\n"
    " cling = function(who) raise('AddLogic', {entity = who.room, logic = 'clingy'}) end,\n"
    " brief = function(who) raise('AddLogic', {entity = who.region, logic = 'temporary'}) end,\n"
    " wall = function() raise('Unlink', {from = 'town/square', direction = 'e'}) end,\n"
    " mend = function() raise('Link', {from = 'town/square', direction = 'e', to = 'town/lane'}) "
    "end,\n"
    " flood = function() while true do raise('SpawnRegion', {like = 'crypt'}) end end,\n"
    " typo = function() raise('SpawnRegion', {like = 'crpyt'}) end,\n"
    " ways = function(who) who:tell(route(who:path_to('town/square')) .. route(who:path_to(who))\n"
    "   .. route(who:path_to('town/square', {steps = 2}))\n"
    "   .. route(who:path_to(function(room) return room:is('crypt/hall') end))\n"
    "   .. route(who:path_to('town/square', {through = function(exit)\n"
    "        return not exit.portal:has_logic('door') end}))) end,\n"
    "}\n"
    "return {name = 'try', syntax = 'WHAT', run = function(who, what) trials[what](who) end}",
    NULL,
};

static Stage *open_crypt(void)
{
    files[CRYPT] = CRYPT_WITH("  hall: {name: Hall, exits: {up: town/lane}}\n");
    return open_files(files);
}

static void copies_are_apart_from_each_other_and_from_the_original(void **state)
{
    Stage *stage = open_crypt();
    Player *ann = join(stage, "Ann"), *bob = join_as(stage, "Bob", LEVEL_ADMIN);
    types(bob, "goto crypt/hall");
    ANSWERS(bob, "open gate", "You open");
    ANSWERS(ann, "try delve", "Exits: north, up");
    ANSWERS(ann, "try which", "true");
    ANSWERS(ann, "north", "closed");
    types(ann, "open gate");
    ANSWERS(ann, "north", "an ogre");
    ANSWERS(ann, "get gem", "You pick up");
    types(bob, "try delve");
    ANSWERS(bob, "north", "closed");
    ANSWERS(bob, "dig east nook", "A script made");
    ANSWERS(bob, "saveregion", "A script made");
    ANSWERS(bob, "up", "Lane");
    ANSWERS(ann, "try ways", "[south up west][][no way][south][no way]");

    restart(stage);
    ann = join(stage, "Ann");
    stage_wait(stage, 61000);
    ANSWERS(ann, "look", "a gem");
    ANSWERS(ann, "south", "closed");
    stage_close(stage);
}

static void copies_follow_edits_to_the_file(void **state)
{
    Stage *stage = open_crypt();
    Player *ann = join_as(stage, "Ann", LEVEL_ADMIN);
    types(ann, "try delve");
    files[CRYPT] = CRYPT_WITH("  hall: {name: Great hall, spawns: [{item: gem}]}\n");
    types(ann, "reload");
    const char *seen = types(ann, "look");
    assert_contains(seen, "Great hall");
    assert_contains(seen, "a gem");
    assert_lacks(seen, "up");

    files[CRYPT] = "open: false\nrooms:\n  nave: {name: Nave, was: [hall]}\n";
    types(ann, "reload");
    ANSWERS(ann, "look", "Nave");
    files[CRYPT] = "open: false\nrooms:\n  other: {name: Other}\n";
    ANSWERS(ann, "reload", "Square");
    types(ann, "try unmake");
    for (Kind kind = KIND_ROOM; kind <= KIND_REGION; kind++)
        assert_int_equal(game_of(stage)->world->dynamic_counts[kind], 0);
    stage_close(stage);
}

static void players_and_their_corpses_get_out(void **state)
{
    Stage *stage = open_crypt();
    Player *ann = join(stage, "Ann"), *bob = join(stage, "Bob"), *cal = join(stage, "Cal");
    types(ann, "try delve");
    types(ann, "open gate");
    types(ann, "north");
    types(ann, "get gem");
    types(ann, "kill ogre");
    stage_wait(stage, 20000);
    ANSWERS(ann, "look", "Square");
    types(bob, "try tag");
    types(cal, "try tag");
    types(cal, "quit");
    types(bob, "try cling");
    types(ann, "try unmake");
    SEES(bob, "Lane");
    restart(stage);
    ANSWERS(join(stage, "Cal"), "look", "Lane");
    ann = join(stage, "Ann");
    types(ann, "east");
    ANSWERS(ann, "loot", "gem");
    stage_close(stage);
}

static void exits_change_in_rooms_from_files(void **state)
{
    Stage *stage = open_crypt();
    Player *ann = join(stage, "Ann");
    types(ann, "try hut");
    types(ann, "try wall");
    restart(stage);
    ann = join(stage, "Ann");
    ANSWERS(ann, "east", "can't go");
    ANSWERS(ann, "try raze", "not made by a script");
    ANSWERS(ann, "open flap", "You open the flap");
    ANSWERS(ann, "north", "Exits: south");
    ANSWERS(ann, "try raze", "Square");
    types(ann, "try ice");
    ANSWERS(ann, "down", "gets in the way");
    types(ann, "try mend");
    ANSWERS(ann, "look", "Exits: east");
    assert_int_equal(game_of(stage)->world->dynamic_counts[KIND_PORTAL], 0);
    stage_close(stage);
}

static void a_client_hears_of_exits_that_change_around_it(void **state)
{
    Stage *stage = open_crypt();
    Player *ann = join(stage, "Ann");
    ann->is_browser = true;
    types(ann, "try hut");
    assert_contains(buffer_text(&ann->data), "\"exits\":{\"n\":");
    buffer_truncate(&ann->data, 0);
    types(ann, "try wall");
    assert_contains(buffer_text(&ann->data), "Room.Info");
    assert_lacks(buffer_text(&ann->data), "\"e\":");
    stage_close(stage);
}

static void nothing_is_left_of_what_is_destroyed_or_undone(void **state)
{
    Stage *stage = open_crypt();
    Player *ann = join_as(stage, "Ann", LEVEL_ADMIN);
    const World *world = game_of(stage)->world;
    types(ann, "try delve");
    types(ann, "try unmake");
    uint32_t entities = census_total(world), stamp = world->cache_stamp;
    types(ann, "try delve");
    types(ann, "try brief");
    stage_wait(stage, 30 * 60000);
    ANSWERS(ann, "up", "Lane");
    stage_wait(stage, 11 * 60000);
    ANSWERS(ann, "try flood", "limits.rooms");
    ANSWERS(ann, "try typo", "there is no region \"crpyt\"");
    assert_int_equal(census_total(world), entities);
    assert_int_equal(world->cache_stamp, stamp);
    stage_close(stage);
}

static Entity *any(World *world, Random *random, Kind kind)
{
    EntityList all = {0};
    world_list(world, kind, &all);
    Entity *picked = all.items[random_below(random, all.count)];
    ARRAY_FREE(all);
    return picked;
}

static void print_layout(World *world, Buffer *out)
{
    EntityList regions = {0};
    world_list(world, KIND_REGION, &regions);
    EACH (region, regions) {
        EACH (portal, *region_portals(world, *region))
            buffer_printf(out, "%s\n", entity_key(*portal));
        EACH (room, *region_rooms(world, *region)) {
            buffer_printf(out, "%s\n", entity_key(*room));
            EACH (exit, *room_exits(world, *room))
                buffer_printf(out, " %s %s\n", exit->direction, entity_key(exit->to));
        }
    }
    ARRAY_FREE(regions);
}

static void the_patched_layout_equals_a_fresh_one(void **state)
{
    Stage *stage = open_crypt();
    Game *game = game_of(stage);
    World *world = game->world;
    Random random = {7};
    room_exits(world, NULL);
    for (int round = 0; round < 600; round++) {
        task_begin(game, NULL);
        for (int i = 0; i < 3; i++) {
            Event event = {SPAWN_ROOM + random_below(&random, DESTROY_REGION - SPAWN_ROOM + 1),
                           .room = any(world, &random, KIND_ROOM),
                           .region = any(world, &random, KIND_REGION),
                           .from = any(world, &random, KIND_ROOM),
                           .to = any(world, &random, KIND_ROOM),
                           .direction = (const char *[]){"n", "e", "up"}[random_below(&random, 3)]};
            if (event.type <= SPAWN_REGION)
                event.template = event.type == SPAWN_ROOM ? event.room : event.region;
            else if (!random_below(&random, 3))
                event.portal = any(world, &random, KIND_PORTAL);
            event_raise(game, &event);
        }
        if (!random_below(&random, 4))
            task_fail(game, NULL);
        task_end(game);
        assert_false(world->layout_is_stale);
        stage_end_turn(stage);

        Buffer patched = {0}, fresh = {0};
        print_layout(world, &patched);
        world->layout_is_stale = true;
        print_layout(world, &fresh);
        assert_string_equal(patched.data, fresh.data);
        assert_int_equal(world->loose_portals.used, 0);
        buffer_free(&patched);
        buffer_free(&fresh);
    }
    stage_close(stage);
}

static void check_warns_of_rooms_with_no_way_back(void **state)
{
    const char *region = "rooms:\n  home: {name: H, exits: {down: pit, up: loft}}\n"
                         "  pit: {name: P}\n  loft: {name: L, scripted: true}\n"
                         "  jail: {name: J, scripted: true, exits: {in: cell}}\n"
                         "  cell: {name: C, exits: {out: jail}}\n  lost: {name: X}\n";
    Content *content = content_new(
        (ContentSource){.files = FILES("world.yaml", "start: a/home\n", "regions/a.yaml", region)});
    Diagnostics diags = {0};
    content_discard(content, content_read(content, NULL, &diags));
    assert_contains(diags.text.data, "room \"a/pit\" has no way back to \"a/home\"");
    assert_contains(diags.text.data, "room \"a/lost\" cannot be reached");
    assert_int_equal(diags.warnings, 2);
    diag_free(&diags);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(copies_are_apart_from_each_other_and_from_the_original),
        cmocka_unit_test(copies_follow_edits_to_the_file),
        cmocka_unit_test(players_and_their_corpses_get_out),
        cmocka_unit_test(exits_change_in_rooms_from_files),
        cmocka_unit_test(a_client_hears_of_exits_that_change_around_it),
        cmocka_unit_test(nothing_is_left_of_what_is_destroyed_or_undone),
        cmocka_unit_test(the_patched_layout_equals_a_fresh_one),
        cmocka_unit_test(check_warns_of_rooms_with_no_way_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
