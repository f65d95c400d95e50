/* What sound files become. */
#include "site.h"

#include "content/reader.h"

TEST(exits_and_portals_become_ways_in_full)
{
    Site *site = *state;
    put(site, TOWN,
        "rooms:\n"
        "  square: {exits: {N: inn, Ladder: docks/pier}}\n"
        "  inn:\n"
        "portals:\n"
        "  door: {name: a door, paths: [{from: inn, direction: s, to: square}]}\n");
    put(site, "regions/docks.yml", "open: false\nrooms: {pier: {}, unfinished: {}}");
    loads(site);
    assert_string_equal(said(site), "");

    const ExitList *exits = room_exits(site->world, find(site, KIND_ROOM, "town/square"));
    assert_int_equal(exits->count, 2);
    assert_string_equal(entity_key(exits->items[0].portal), "town/square/north");
    assert_string_equal(exits->items[1].direction, "ladder");
    assert_string_equal(entity_key(exits->items[1].to), "docks/pier");
    exits = room_exits(site->world, find(site, KIND_ROOM, "town/inn"));
    assert_string_equal(exits->items[0].direction, "south");
    assert_string_equal(entity_name(exits->items[0].portal), "a door");
    assert_true(is_true(entity_field(find(site, KIND_REGION, "docks"), FIELD_CLOSED)));
}

TEST(names_stay_names)
{
    Site *site = *state;
    put(site, "world.yaml", "name: off\nstart: town/no");
    put(site, TOWN, "rooms: {no: {name: true, exits: {on: 1}}, 1: {name: null}}");
    loads(site);
    assert_string_equal(entity_name(find(site, KIND_ROOM, "town/no")), "true");
    assert_string_equal(entity_name(find(site, KIND_ROOM, "town/1")), "null");
    assert_string_equal(draft_settings(content_current(site->content))->name, "off");
}

TEST(values_have_the_type_that_they_look_like)
{
    Site *site = *state;
    static const char *const cases[][2] = {
        {"[true, False, no, off, 'true']", "[true, false, \"no\", \"off\", \"true\"]"},
        {"[5, -3, 1.5, 1e3, '5', !!str 5]", "[5, -3, 1.5, 1000.0, \"5\", \"5\"]"},
        {"[0042, 0x10, 1d6, 12:30, nan, e, -]",
         "[\"0042\", \"0x10\", \"1d6\", \"12:30\", \"nan\", \"e\", \"-\"]"},
        {"~", "null"},
        {"\"a\\e[2J\\tb\\x01\"", "\"a[2J b\""},
        {"|\n  one\n  two\n", "\"one\\ntwo\""},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Value value = content_parse_value("value", cases[i][0], &site->diags);
        assert_string_equal(printed(site, value), cases[i][1]);
        value_release(value);
    }
    assert_string_equal(said(site), "");
}

TEST(markup_becomes_spans_in_attributes_too)
{
    Site *site = *state;
    put(site, TOWN, "rooms: {square: {name: '{red}Hot', attributes: {signs: ['{red}Hot{/}']}}}");
    loads(site);
    Entity *square = find(site, KIND_ROOM, "town/square");
    assert_string_equal(entity_name(square), "\1BHot\2");
    assert_string_equal(as_text(table_at(entity_get(square, "signs"), 1)), "\1BHot\2");
}

TEST(a_file_reads_the_same_however_it_was_saved)
{
    Site *site = *state;
    static const char *const files[] = {
        "\xEF\xBB\xBFrooms:\r\n  café:\r\n    description: |\r\n      Crème.\r\n      Thé.\r\n",
        "rooms:\r  café:\r\r    description: |\r      Crème.\r      Thé.",
        "---\nrooms:\n  cafe\xCC\x81:\n    description: \"Crème.\\nThé.\"\n---\n",
    };
    put(site, "world.yaml", "start: town/café");
    for (size_t i = 0; i < COUNT(files); i++) {
        put(site, TOWN, files[i]);
        loads(site);
        Value description = entity_field(find(site, KIND_ROOM, "town/café"), FIELD_DESCRIPTION);
        assert_string_equal(as_text(description), "Crème.\nThé.");
    }
}

TEST(anchors_and_merges_are_expanded)
{
    Site *site = *state;
    put(site, TOWN,
        "rooms:\n"
        "  square: &wet {name: Square, description: Wet., exits: {up: roof}}\n"
        "  roof: {<<: *wet, name: Roof}\n");
    loads(site);
    Entity *roof = find(site, KIND_ROOM, "town/roof");
    assert_string_equal(entity_name(roof), "Roof");
    assert_string_equal(as_text(entity_field(roof, FIELD_DESCRIPTION)), "Wet.");
}

TEST(held_items_and_spawns_take_one_form)
{
    Site *site = *state;
    put(site, THINGS,
        "items: {coin: {stackable: yes}, bag: {items: {coin: 5}}, sack: {extends: bag}}");
    put(site, TOWN,
        "rooms: {square: {spawns: [{item: bag}, {item: bag, id: red, respawn: 1m}, {item: bag}]}}");
    loads(site);
    Value coins = table_at(entity_field(find(site, KIND_ITEM_TEMPLATE, "sack"), FIELD_SPAWNS), 1);
    assert_int_equal(table_at(coins, SPAWN_TEMPLATE).entity,
                     id_from_key(KIND_ITEM_TEMPLATE, "coin"));
    assert_int_equal(table_at(coins, SPAWN_QUANTITY).integer, 5);

    Value spawns = entity_field(find(site, KIND_ROOM, "town/square"), FIELD_SPAWNS);
    assert_null(as_text(table_at(table_at(spawns, 1), SPAWN_ID)));
    assert_int_equal(table_at(table_at(spawns, 2), SPAWN_RESPAWN).integer, 60000);
    assert_string_equal(as_text(table_at(table_at(spawns, 3), SPAWN_ID)), "#2");
}

TEST(settings_have_safe_defaults_and_yield_to_overrides)
{
    Site *site = *state;
    loads(site);
    const Settings *settings = draft_settings(content_current(site->content));
    assert_string_equal(settings->listen, "127.0.0.1");
    assert_int_equal(settings->telnet_port, 4000);
    assert_int_equal(settings->web_port, 4080);
    assert_int_equal(settings->tls_port, -1);
    assert_int_equal(settings->commands_per_second, 10);
    assert_false(settings->minimum_password_cost);
    assert_non_null(world_find(site->world, settings->players.items[0]));

    put(site, "world.yaml",
        "start: town/square\ntelnet: 23\nweb: {port: 80}\nparty.countdown: 1m\n"
        "attributes: {pvp: false, tax: 3}");
    memcpy(site->overrides, (const char *[]){"web=off", "listen=::", "attributes.pvp=true"},
           3 * sizeof(char *));
    loads(site);
    settings = draft_settings(content_current(site->content));
    assert_int_equal(settings->telnet_port, 23);
    assert_int_equal(settings->web_port, -1);
    assert_string_equal(settings->listen, "::");
    assert_int_equal(settings_get(settings, "party.countdown").integer, 60000);
    assert_true(is_true(table_get(settings->attributes, "pvp")));
    assert_int_equal(table_get(settings->attributes, "tax").integer, 3);
}

TEST(messages_are_filled_once)
{
    Site *site = *state;
    put(site, "messages.yaml", "own: {well: {wish: '{Who} asks {who} for {text}, {whom} {}.'}}");
    loads(site);
    const Messages *messages = draft_messages(content_current(site->content));
    messages_format(messages, &site->printed, "own.well.wish",
                    ARGUMENTS({"who", "élan"}, {"text", "{who}"}));
    messages_format(messages, &site->printed, "no.such", NULL);
    assert_string_equal(site->printed.data, "Élan asks élan for {who}, {whom} {}.no.such");
}

TEST(the_default_messages_are_a_sound_messages_file)
{
    Site *site = *state;
    messages_write_defaults(&site->printed);
    put(site, "messages.yaml", site->printed.data);
    loads(site);
}

TEST(a_replacement_may_use_only_the_defaults_placeholders)
{
    Site *site = *state;
    messages_write_defaults(&site->printed);
    const char *line = strstr(strchr(site->printed.data, '\n'), "{Who}");
    assert_non_null(line);
    while (line[-1] != '\n')
        line--;
    char key[MAX_KEY_BYTES + 1], file[2 * MAX_KEY_BYTES];
    snprintf(key, sizeof key, "%.*s", (int)strcspn(line, ":"), line);

    snprintf(file, sizeof file, "%s: '{Whoo}!'", key);
    refuses(site, "messages.yaml", file, "has no placeholder {Whoo}; it has {");
    snprintf(file, sizeof file, "x%s: Hello", key);
    refuses(site, "messages.yaml", file, "did you mean");
    snprintf(file, sizeof file, "%s: 'Voilà {who}'", key);
    put(site, "messages.yaml", file);
    loads(site);
    assert_string_equal(messages_find(draft_messages(content_current(site->content)), key),
                        "Voilà {who}");
}

static void assert_documented(const char *page, const char *name)
{
    char *quoted = memory_printf("| `%s` |", name);
    if (!strstr(page, quoted))
        fail_msg("docs/builders/world-files.md has no row for \"%s\" under %.20s", name, page);
    free(quoted);
}

TEST(every_key_and_setting_is_in_the_reference)
{
    Site *site = *state;
    static const struct {
        const char *heading;
        const Shape *shape;
    } sections[] = {
        {"# Regions", &region_shape},     {"# Rooms", &room_shape},
        {"# Portals", &portal_shape},     {"# Portals", &path_shape},
        {"# Templates", &template_shape}, {"# Templates", &template_file_shape},
        {"# Spawns", &spawn_shape},
    };
    assert_true(buffer_read_file(&site->printed, "docs/builders/world-files.md", 1 << 20));
    for (size_t i = 0; settings_name(i); i++)
        assert_documented(site->printed.data, settings_name(i));
    for (size_t i = 0; i < COUNT(sections); i++) {
        const char *start = strstr(site->printed.data, sections[i].heading);
        assert_non_null(start);
        char *section = strndup(start, strstr(start, "\n## ") - start);
        for (const Key *key = sections[i].shape->keys; key->name; key++)
            assert_documented(section, key->name);
        free(section);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITE_TEST(exits_and_portals_become_ways_in_full),
        SITE_TEST(names_stay_names),
        SITE_TEST(values_have_the_type_that_they_look_like),
        SITE_TEST(markup_becomes_spans_in_attributes_too),
        SITE_TEST(a_file_reads_the_same_however_it_was_saved),
        SITE_TEST(anchors_and_merges_are_expanded),
        SITE_TEST(held_items_and_spawns_take_one_form),
        SITE_TEST(settings_have_safe_defaults_and_yield_to_overrides),
        SITE_TEST(messages_are_filled_once),
        SITE_TEST(the_default_messages_are_a_sound_messages_file),
        SITE_TEST(a_replacement_may_use_only_the_defaults_placeholders),
        SITE_TEST(every_key_and_setting_is_in_the_reference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
