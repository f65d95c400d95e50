#include "play.h"

#include "game/naming.h"

static const char ROOMS[] = "rooms: {yard: {name: Yard, spawns: [\n"
                            "  {item: sack, spawns: [{item: gem}]},\n"
                            "  {item: dip, spawns: [{item: prize}]},\n"
                            "  {item: chest, spawns: [{item: crown}]}]}}\n";

static const char TEMPLATES[] =
    "items:\n"
    "  sack: {name: a sack, logics: container}\n"
    "  dip: {name: a lucky dip, logics: [container, opaque]}\n"
    "  chest: {name: a chest, logics: container, attributes: {closed: true}}\n"
    "  gem: {name: a gem}\n"
    "  prize: {name: a prize}\n"
    "  crown: {name: a crown}\n"
    "characters: {hero: {name: a hero}}\n";

static const char *verbs_of(Player *player, const Entity *thing)
{
    char *json = memory_printf("\"%s\"", naming_reference((char[REFERENCE_SIZE]){0}, thing));
    buffer_truncate(&player->data, 0);
    session_data(player->session, "Input.Verbs", json);
    free(json);
    return buffer_text(&player->data);
}

TEST(a_menu_names_only_the_contents_that_looking_would_show)
{
    const char *const *files =
        FILES("world.yaml", "name: Vale\nstart: t/yard\nplayers: [hero]\n", "regions/t.yaml", ROOMS,
              "templates/all.yaml", TEMPLATES, "logics/opaque.lua",
              "return {CanLookIn = function(self, e) return e.container ~= self end}");
    Stage *stage = open_files(files);
    Player *ann = join(stage, "Ann");
    ann->is_browser = true;
    const EntityList *boxes = entity_items(character_of(ann)->place);
    assert_int_equal(boxes->count, 3);
    EACH (box, *boxes) {
        const Entity *held = entity_items(*box)->items[0];
        bool is_shown = !strcmp(entity_name(*box), "a sack");
        assert_int_equal(!!strstr(verbs_of(ann, *box), entity_name(held)), is_shown);
        assert_int_equal(!!strstr(verbs_of(ann, held), entity_name(held)), is_shown);
    }
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_menu_names_only_the_contents_that_looking_would_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
