/* What builders are told about broken files. */
#include "site.h"

TEST(one_run_names_both_definitions_and_the_exit)
{
    Site *site = *state;
    put(site, "templates/a.yaml", "items:\n  coin: {}");
    put(site, "templates/b.yaml", "\nitems:\n  coin: {}");
    refuses(site, TOWN,
            "rooms:\n"
            "  square: {name: One}\n"
            "  wharf: {}\n"
            "  square:\n"
            "    exits: {north: warf}\n",
            TOWN ":4: \"square\" is defined twice; the first is at " TOWN ":2\n");
    assert_contains(said(site), TOWN ":5: exit \"north\" leads to unknown room \"town/warf\"; "
                                     "did you mean \"town/wharf\"?\n");
    assert_contains(said(site), "templates/b.yaml:3: item template \"coin\" is defined twice; "
                                "the first is at templates/a.yaml:2\n");
    assert_int_equal(site->diags.errors, 3);
}

TEST(each_fault_is_named_once)
{
    Site *site = *state;
    static const char *const cases[][3] = {
        {TOWN, "rooms: {square: {nmae: X}}", "\"nmae\" in a room; did you mean \"name\"?"},
        {TOWN, "rooms: {square: {name: Low, dark beams.}}", "holds a comma needs quotes"},
        {TOWN, "rooms: {square: {name: [X]}}", "\"name\" should be one value, not a list"},
        {TOWN, "rooms: {square: {exits: [inn]}}", "\"exits\" should be keys and values"},
        {TOWN, "rooms: {square: {exits: {n: square, North: square}}}", "two ways \"north\""},
        {TOWN,
         "rooms: {square: {exits: {u: square}}}\n"
         "portals: {p: {paths: {from: square, direction: up, to: square}}}",
         ":2: room \"town/square\" has two ways \"up\"; the first is at " TOWN ":1"},
        {TOWN, "rooms: {square: }\nportals: {p: {paths: [{from: square, to: square}]}}",
         "a path needs \"direction\""},
        {TOWN, "rooms: {square: , my room: }", "\"my room\" should be one word"},
        {TOWN, "rooms: {square: , a/b: }", "cannot have a \"/\""},
        {TOWN, "rooms: {square: {logics: [a, a]}}", "lists \"a\" twice"},
        {TOWN, "rooms: {square: {was: square}}", "which is still defined"},
        {TOWN, "rooms: {square: {was: x}, b: {was: x}}", "claims \"town/x\" twice"},
        {TOWN, "rooms: {square: {attributes: {n: 99999999999999999999}}}", "too large"},
        {TOWN, "rooms: {square: {spawns: [{item: coin, quantity: 0}]}}", "from 1 to 2147483647"},
        {TOWN, "rooms: {square: {spawns: [{item: coin, respawn: soon}]}}", "a time such as"},
        {TOWN, "rooms: {square: {spawns: [{item: coin, respawn: 0}]}}", "at least 100ms"},
        {TOWN, "rooms: {square: {spawns: [{item: coin, quantity: 10001}]}}", "more than 10000"},
        {TOWN, "rooms: {square: {spawns: [{item: coin, id: a}, {item: coin, id: a}]}}", "the id"},
        {TOWN, "rooms: {square: {spawns: [{item: con}]}}", "did you mean \"coin\"?"},
        {TOWN, "rooms:\n\tsquare: {}",
         ":2: not YAML: found character that cannot start any token; indent with spaces"},
        {TOWN, "name:\xC2\xA0Town\nrooms: {square: }", "no-break space"},
        {TOWN, "```yaml\nrooms: {square: }\n```", "remove the ``` lines"},
        {TOWN, "rooms:\n  square:\n    name: Note: wet", "holds \": \" needs quotes"},
        {TOWN, "rooms:\n  square:\n    name: {red}Hot{/}", "{markup} needs quotes"},
        {TOWN, "rooms:\n  square:\n    name: Caf\xE9", ":3: this is not UTF-8"},
        {TOWN, "rooms:\n  square:\n    name: \x1B", ":3: not YAML: control characters"},
        {TOWN, "rooms: {square: }\n---\nname: X", ":3: a second document"},
        {"templates/x.yaml", "items: {a: {extends: a}}", "\"a\" extends itself"},
        {"templates/x.yaml", "items: {a: {items: {b: 1}}, b: {extends: a}}", "holds itself"},
        {"templates/x.yaml", "items: {a: {items: {b: 101}}, b: {items: {coin: 100}}}",
         "\"a\" makes more than 10000 things"},
        {"templates/x.yaml", "items: {a: {stackable: true, items: {coin: 1}}}", "cannot hold"},
        {"templates/x.yaml", "items: {a: {items: {}, spawns: []}}", "not both"},
        {"world.yaml", NULL, "world.yaml: missing"},
        {"world.yaml", "", "needs \"start\""},
        {"world.yaml", "start: square", "did you mean \"town/square\"?"},
        {"world.yaml", "start: town/square\nplayers: [coin]", "only character templates"},
        {"world.yaml", "start: town/square\nlimit: {}", "did you mean \"limits\"?"},
        {"world.yaml", "start: town/square\ntelnet: 70000", ":2: \"telnet.port\" should be"},
        {"world.yaml", "start: town/square\ntls: 992", "needs \"tls.certificate\""},
        {"world.yaml", "start: town/square\npasswords: {cost: low}", "normal or minimum"},
        {"world.yaml", "start: town/square\nparty: {countdown: 256}", "from 1 to 255"},
        {"world.yml", "start: town/square", "keep one"},
        {"messages.yaml", "wish: Hello", "go under \"own\""},
    };
    put(site, THINGS, "items: {coin: {}}");
    for (size_t i = 0; i < COUNT(cases); i++) {
        refuses(site, cases[i][0], cases[i][1], cases[i][2]);
        if (site->diags.errors != 1)
            fail_msg("%s", said(site));
    }
}

TEST(a_bad_override_is_named)
{
    Site *site = *state;
    site->overrides[0] = "limits.login_per_minute=0";
    site->overrides[1] = "fast";
    assert_false(load_only(site, NULL));
    assert_contains(said(site), "--set: unknown setting \"limits.login_per_minute\"; did you mean");
    assert_contains(said(site), "--set: \"fast\" should be KEY=VALUE");
}

TEST(a_room_with_no_way_in_is_a_warning)
{
    Site *site = *state;
    put(site, TOWN, "rooms:\n  square:\n  attic: {exits: {down: square}}");
    loads(site);
    assert_string_equal(said(site), TOWN ":3: warning: room \"town/attic\" cannot be reached from "
                                         "\"town/square\"\n");
    put(site, TOWN, "rooms: {square: {}, attic: {}, b: {}, c: {}, d: {}, e: {}, f: {}}");
    loads(site);
    assert_string_equal(said(site),
                        TOWN ":1: warning: room \"town/attic\" and 5 more of its region "
                             "cannot be reached from \"town/square\"\n");
}

/* The format is given the count, and the count plus one. */
static const char *repeated(Site *site, const char *head, const char *format, int times,
                            const char *tail)
{
    buffer_truncate(&site->printed, 0);
    buffer_add_text(&site->printed, head);
    for (int i = 0; i < times; i++)
        buffer_printf(&site->printed, format, i, i + 1);
    buffer_add_text(&site->printed, tail);
    return site->printed.data;
}

TEST(files_past_a_limit_are_refused)
{
    Site *site = *state;
    refuses(site, TOWN, repeated(site, "", "[", 100000, ""), "nested more than 64 deep");
    refuses(site, TOWN, repeated(site, "[", "a,", 4000000, "]"), "more than 4000000 values");
    refuses(site, TOWN, repeated(site, "- &0 []\n", "- &%2$d [*%1$d]\n", 99, ""), "64 deep");
    refuses(site, TOWN, repeated(site, "- &0 x\n", "- &%2$d [*%1$d, *%1$d]\n", 60, ""),
            "aliases repeat more than");
    refuses(site, TOWN, repeated(site, "rooms: {", "x", 201, ": }"), "longer than 200 bytes");
    refuses(site, TOWN, repeated(site, "name: ", "0123456789", 105000, ""), "longer than 1048576");
    refuses(site, TOWN, repeated(site, "attributes: {a: [", "0123456789, ", 105000, "]}"),
            "\"a\" is larger than");
    refuses(site, THINGS, repeated(site, "items:\n", "  %d: {extends: %d}\n", 16, "  16:"),
            "more than 16 templates");
    refuses(site, THINGS, repeated(site, "items:\n", "  %d: {items: {%d: 1}}\n", 16, "  16:"),
            "more than 16 deep");

    put(site, THINGS,
        repeated(site, "items:\n", "  %1$d: {extends: %2$d, items: {%2$d: 1}}\n", 15, "  15:"));
    loads(site);
}

TEST(thousands_of_faults_are_all_reported)
{
    Site *site = *state;
    refuses(site, TOWN,
            repeated(site, "rooms:\n  square:\n", "  r%d: {exits: {up: x%d}}\n", 5000, ""),
            ":5002: exit \"up\" leads to unknown room \"town/x5000\"");
    assert_int_equal(site->diags.errors, 5000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITE_TEST(one_run_names_both_definitions_and_the_exit),
        SITE_TEST(each_fault_is_named_once),
        SITE_TEST(a_bad_override_is_named),
        SITE_TEST(a_room_with_no_way_in_is_a_warning),
        SITE_TEST(files_past_a_limit_are_refused),
        SITE_TEST(thousands_of_faults_are_all_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
