/* Handlers destroy or move the item, the actor and the target, at every step of every event. */
#include "lab.h"

static const char templates[] = "items:\n"
                                "  charm: {name: a charm, logics: [chaos], attributes: {one: 1}}\n"
                                "  token: {extends: charm, name: a token, stackable: true}\n"
                                "  crate: {extends: charm, name: a crate}\n"
                                "characters:\n"
                                "  imp: {name: an imp, logics: [chaos]}\n";

static char *logic_of_every_type(void)
{
    Buffer text = {0};
    buffer_add_text(&text, "local step = require('chaos').step return {");
    for (EventType type = 0; type < HANDLED_TYPES; type++)
        buffer_printf(&text, "%s = step,", event_type_name(type));
    buffer_add_text(&text, "}");
    return buffer_take(&text);
}

static int64_t count_within(const Entity *holder)
{
    int64_t count = 0;
    EACH (item, *entity_items(holder)) {
        assert_true(entity_exists(*item) && (*item)->place == holder);
        assert_true(entity_quantity(*item) > 0);
        count += entity_quantity(*item) + count_within(*item);
    }
    return count;
}

/* How many things there are, each of which must be in exactly one place that exists. */
static int64_t audit(World *world)
{
    EntityList all = {0};
    for (Kind kind = KIND_CHARACTER; kind <= KIND_ROOM; kind++)
        world_list(world, kind, &all);
    int64_t existing = 0, reachable = 0;
    EACH (entity, all) {
        if (entity_kind(*entity) == KIND_ITEM)
            existing += entity_quantity(*entity);
        else
            reachable += count_within(*entity);
        if (entity_kind(*entity) == KIND_CHARACTER && (*entity)->template)
            assert_true(!(*entity)->place == (entity_is_player(*entity) && !(*entity)->session));
        assert_true(entity_kind(*entity) == KIND_ROOM || (*entity)->template);
    }
    ARRAY_FREE(all);
    assert_int_equal(existing, reachable);
    return existing;
}

/* Returns whether the event had that many steps. */
static bool check_outcome(Player *ann, const char *scene)
{
    Game *game = game_of(ann->stage);
    if (game->first_fault.length)
        fail_msg("%s: %s", scene, game->first_fault.data);
    const char *reply = types(ann, "ledger");
    char expected[40];
    snprintf(expected, sizeof expected, "Ledger %d,", (int)audit(game->world));
    if (!strstr(reply, expected))
        fail_msg("%s: the world has %s but: %s", scene, expected, reply);
    return strstr(reply, "struck");
}

static void play_all(bool actor_is_player)
{
    char *logic = logic_of_every_type();
    Stage *stage = open_lab(FILES("logics/chaos.lua", logic, "templates/chaos.yaml", templates));
    Player *ann = join(stage, "Ann"), *bob = actor_is_player ? join(stage, "Bob") : NULL;
    int strikes = 0;
    for (int event = 1, mischief = 1, step = 1;;) {
        char scene[40];
        snprintf(scene, sizeof scene, "scene %d %d %d", event, mischief, step);
        const char *reply = types(ann, scene);
        if (strstr(reply, "No such event"))
            break;
        bool is_last = strstr(reply, "No such mischief");
        if (bob && !bob->session)
            bob = stage_join(stage, "Bob");
        bool has_struck = check_outcome(ann, scene);
        if (bob && !bob->session)
            bob = stage_join(stage, "Bob");
        strikes += has_struck && !is_last;
        event += is_last;
        mischief = is_last ? 1 : mischief + !has_struck;
        step = has_struck && !is_last ? step + 1 : 1;
    }
    assert_true(strikes > 2000);
    stage_close(stage);
    free(logic);
}

TEST(nothing_is_duplicated_or_lost_around_an_npc)
{
    play_all(false);
}

TEST(nothing_is_duplicated_or_lost_around_a_player)
{
    play_all(true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_duplicated_or_lost_around_an_npc),
        cmocka_unit_test(nothing_is_duplicated_or_lost_around_a_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
