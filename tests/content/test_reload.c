/* What edits to the files do to a world that has been played in. */
#include "site.h"

#include "world/timer.h"

#define WITH_CELLAR                                                                                \
    "rooms: {square: {exits: {down: cellar}}, cellar: {name: Cellar, exits: {up: square}}}"

static Entity *make(Site *site, const char *template, const char *room)
{
    Entity *item = entity_instantiate(site->world, find(site, KIND_ITEM_TEMPLATE, template));
    entity_set_field(site->world, item, FIELD_PLACE, entity_value(find(site, KIND_ROOM, room)));
    return item;
}

/* A lantern lies in the cellar. */
static Entity *play(Site *site)
{
    put(site, TOWN, WITH_CELLAR);
    put(site, THINGS, "items: {lantern: {name: a lantern, attributes: {oil: 5, weight: 2}}}");
    loads(site);
    return make(site, "lantern", "town/cellar");
}

TEST(an_edit_reaches_instances_except_where_play_changed_them)
{
    Site *site = *state;
    Entity *lantern = play(site);
    entity_set(site->world, lantern, "oil", value_integer(1));
    put(site, THINGS, "items: {lantern: {name: a lamp, attributes: {oil: 9, weight: 3}}}");
    loads(site);
    assert_string_equal(entity_name(lantern), "a lamp");
    assert_int_equal(entity_get(lantern, "oil").integer, 1);
    assert_int_equal(entity_get(lantern, "weight").integer, 3);
}

TEST(a_reload_with_no_edit_disturbs_nothing)
{
    Site *site = *state;
    play(site);
    room_exits(site->world, find(site, KIND_ROOM, "town/square"));
    uint32_t stamp = site->world->cache_stamp;
    loads(site);
    assert_int_equal(site->world->cache_stamp, stamp);
    assert_false(site->world->layout_is_stale);
    assert_int_equal(site->world->changes.count, 0);
}

TEST(a_partial_reload_ignores_what_happened_to_other_files)
{
    Site *site = *state;
    Entity *lantern = play(site);
    put(site, THINGS, "items: [broken");
    put(site, TOWN, "rooms: {square: {exits: {down: cellar}}, cellar: {name: Vault}}");
    assert_false(load_only(site, NULL));
    assert_string_equal(entity_name(lantern->place), "Cellar");
    assert_true(load_only(site, (const char *[]){"regions/town.", NULL}));
    assert_string_equal(entity_name(lantern->place), "Vault");
    assert_string_equal(entity_name(lantern), "a lantern");
}

TEST(a_large_world_keeps_its_text_for_partial_reloads)
{
    Site *site = *state;
    Entity *lantern = play(site);
    char *large = memory_printf("#%*s\nitems: {lantern: {name: a lamp}}", 2 << 20, "");
    put(site, THINGS, large);
    loads(site);
    put(site, THINGS, "items: [broken");
    free(large);
    for (int i = 0; i < 2; i++)
        assert_true(load_only(site, (const char *[]){"regions/town.", NULL}));
    assert_string_equal(entity_name(lantern), "a lamp");
}

TEST(what_is_removed_lies_dormant_and_wakes)
{
    Site *site = *state;
    Entity *lantern = play(site);
    put(site, TOWN, "rooms: {square: }");
    put(site, THINGS, NULL);
    loads(site);
    assert_true(entity_is_dormant(lantern));
    assert_contains(said(site), "room \"town/cellar\"; its state and 1 thing will lie dormant");
    assert_contains(said(site), "item template \"lantern\"; its state and 1 instance");
    assert_int_equal(site->diags.warnings, 2);

    play(site);
    assert_string_equal(said(site), "");
    assert_false(entity_is_dormant(lantern));
    assert_int_equal(entity_items(find(site, KIND_ROOM, "town/cellar"))->count, 2);
}

TEST(what_was_built_in_play_stays)
{
    Site *site = *state;
    loads(site);
    Entity *hut = entity_keyed(site->world, KIND_ROOM, "town/hut");
    entity_set_field(site->world, hut, FIELD_BUILT, value_boolean(true));
    put(site, TOWN, "rooms: {square: {was: hut}}");
    loads(site);
    assert_string_equal(said(site), "");
    assert_false(entity_is_dormant(hut));
}

TEST(was_moves_contents_changes_and_references_through_the_log)
{
    Site *site = *state;
    World *world = site->world;
    Entity *lantern = play(site), *cellar = lantern->place;
    entity_set(world, cellar, "flooded", value_boolean(true));
    entity_set(world, find(site, KIND_PORTAL, "town/square/down"), "uses", value_integer(3));
    Value trail = NIL;
    table_push(&trail, entity_value(cellar));
    entity_set(world, lantern, "trail", trail);

    put(site, TOWN,
        "rooms: {square: {exits: {down: vault}}, vault: {was: [cellar], exits: {up: square}}}");
    put(site, THINGS, "items: {lamp: {name: a lamp, was: lantern}}");
    loads(site);
    assert_string_equal(said(site), "");
    Entity *vault = find(site, KIND_ROOM, "town/vault");
    assert_ptr_equal(lantern->place, vault);
    assert_string_equal(entity_name(lantern), "a lamp");
    assert_true(is_true(entity_get(vault, "flooded")));
    assert_int_equal(table_at(entity_get(lantern, "trail"), 1).entity, vault->id);
    assert_false(entity_exists(cellar));

    world_rollback(world, 0);
    assert_ptr_equal(lantern->place, cellar);
    loads(site);
    assert_ptr_equal(lantern->place, vault);
    loads(site);
    assert_int_equal(world->changes.count, 0);
}

TEST(was_added_late_merges_with_what_the_new_key_has)
{
    Site *site = *state;
    World *world = site->world;
    Entity *cellar = play(site)->place;
    entity_set(world, cellar, "water", value_integer(1));
    entity_set(world, cellar, "rats", value_integer(4));
    timer_start(world, (Schedule){100, .name = "drip", .owner = cellar}, table_new());
    timer_start(world, (Schedule){200, .name = "flood", .owner = cellar}, table_new());

    put(site, TOWN, "rooms: {square: {exits: {down: vault}}, vault: }");
    loads(site);
    Entity *vault = make(site, "lantern", "town/vault")->place;
    entity_set(world, vault, "water", value_integer(2));
    timer_start(world, (Schedule){300, .name = "flood", .owner = vault}, table_new());

    put(site, TOWN, "rooms: {square: {exits: {down: vault}}, vault: {was: cellar}}");
    loads(site);
    assert_int_equal(entity_items(vault)->count, 2);
    assert_int_equal(entity_get(vault, "water").integer, 2);
    assert_int_equal(entity_get(vault, "rats").integer, 4);
    assert_int_equal(timer_due(timer_find(world, vault, "drip")), 100);
    assert_int_equal(timer_due(timer_find(world, vault, "flood")), 300);
    assert_int_equal(world->timers.count, 2);
}

static void note_fired(Site *site, const char *room, const char *id)
{
    Entity *entity = find(site, KIND_ROOM, room);
    Value records = value_retain(entity_field(entity, FIELD_SPAWNED)), record = NIL;
    table_push(&record, entity_value(find(site, KIND_ITEM_TEMPLATE, "lantern")));
    table_push(&record, value_text(id));
    table_push(&records, record);
    entity_set_field(site->world, entity, FIELD_SPAWNED, records);
}

TEST(a_spawn_that_fired_under_either_key_has_fired)
{
    Site *site = *state;
    play(site);
    note_fired(site, "town/cellar", "old");
    note_fired(site, "town/cellar", "both");
    note_fired(site, "town/square", "both");
    put(site, TOWN, "rooms: {square: {was: cellar}}");
    loads(site);
    Value records = entity_field(find(site, KIND_ROOM, "town/square"), FIELD_SPAWNED);
    assert_int_equal(as_table(records)->count, 2);
    assert_string_equal(as_text(table_at(table_at(records, 1), SPAWN_ID)), "both");
    assert_string_equal(as_text(table_at(table_at(records, 2), SPAWN_ID)), "old");
}

TEST(a_regions_was_covers_its_rooms_and_portals)
{
    Site *site = *state;
    Entity *lantern = play(site);
    entity_set(site->world, find(site, KIND_PORTAL, "town/square/down"), "uses", value_integer(3));
    put(site, "world.yaml", "start: city/plaza");
    put(site, TOWN, NULL);
    put(site, "regions/city.yaml",
        "was: town\nrooms: {plaza: {was: square, exits: {down: cellar}}, cellar: {exits: {up: "
        "plaza}}}");
    loads(site);
    assert_string_equal(said(site), "");
    assert_string_equal(entity_key(lantern->place), "city/cellar");
    assert_int_equal(entity_get(find(site, KIND_PORTAL, "city/plaza/down"), "uses").integer, 3);
}

static void *prepare_notes(void *context, Draft *draft, Diagnostics *diags)
{
    const SourceFiles *notes = draft_files(draft, "notes/*.txt");
    EACH (mention, *draft_mentions(draft))
        if (!notes->count || strcmp(mention->name, notes->items[0].name))
            diag_error(diags, mention->where, "no note %s", mention->name);
    return memory_string(notes->count ? notes->items[0].text : "");
}

static void commit_notes(void *context, void *prepared)
{
    buffer_add_text(context, prepared);
    free(prepared);
}

static void discard_notes(void *context, void *prepared)
{
    free(prepared);
}

TEST(other_kinds_of_file_switch_with_the_rest)
{
    Site *site = *state;
    content_register(site->content,
                     (FileKind){(const char *[]){"notes/*.txt", NULL}, &site->printed,
                                prepare_notes, commit_notes, discard_notes});
    put(site, "notes/hush.txt", "\xEF\xBB\xBFQuiet.\r\n");
    refuses(site, TOWN, "rooms:\n  square: {logics: [din]}", TOWN ":2: no note din");
    put(site, TOWN, "rooms: {square: {logics: [hush]}}");
    loads(site);
    assert_string_equal(site->printed.data, "Quiet.\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITE_TEST(an_edit_reaches_instances_except_where_play_changed_them),
        SITE_TEST(a_reload_with_no_edit_disturbs_nothing),
        SITE_TEST(a_partial_reload_ignores_what_happened_to_other_files),
        SITE_TEST(a_large_world_keeps_its_text_for_partial_reloads),
        SITE_TEST(what_is_removed_lies_dormant_and_wakes),
        SITE_TEST(what_was_built_in_play_stays),
        SITE_TEST(was_moves_contents_changes_and_references_through_the_log),
        SITE_TEST(was_added_late_merges_with_what_the_new_key_has),
        SITE_TEST(a_spawn_that_fired_under_either_key_has_fired),
        SITE_TEST(a_regions_was_covers_its_rooms_and_portals),
        SITE_TEST(other_kinds_of_file_switch_with_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
