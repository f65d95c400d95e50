/* Holds random nested conditions against an oracle that works out each answer as it writes them. */
#include "base/random.h"
#include "dialog/file.h"
#include "test.h"
#include "world/world.h"

enum { ROUNDS = 3000, NAMES = 2 };

typedef struct {
    Random random;
    Buffer json;
    int groups_left, deepest;
    int standing, hp, mood, items[NAMES], kills[NAMES];
    bool flags[NAMES];
} Oracle;

static int roll(Oracle *oracle, int sides)
{
    return random_below(&oracle->random, sides);
}

typedef struct {
    int members, held;
} Tally;

static void count(Tally *tally, bool holds)
{
    tally->members++;
    tally->held += holds;
}

static void write_test(Oracle *oracle, int kind, Tally *tally)
{
    static const char *const bounds[] = {"rep_min", "rep_max", "hp_min", "hp_max"};
    Buffer *json = &oracle->json;
    int n = roll(oracle, 4), m = roll(oracle, 3), name = roll(oracle, NAMES);
    if (kind < 4) {
        int found = kind < 2 ? oracle->standing : oracle->hp;
        buffer_printf(json, "\"%s\": %d,", bounds[kind], n - 1);
        count(tally, kind % 2 ? found <= n - 1 : found >= n - 1);
    } else if (kind < 6) {
        buffer_printf(json, "\"%s\": [", kind == 4 ? "has_flag" : "has_not_flag");
        for (int i = 0; i < m; i++) {
            buffer_printf(json, "\"f%d\",", (name + i) % NAMES);
            count(tally, oracle->flags[(name + i) % NAMES] == (kind == 4));
        }
        buffer_add_text(json, "],");
    } else if (kind == 6) {
        buffer_printf(json, "\"has_item\": {\"i0\": %d, \"i1\": %d},", n, m);
        count(tally, oracle->items[0] >= n && oracle->items[1] >= m);
    } else if (kind == 7) {
        buffer_printf(json, "\"has_killed\": \"k%d\",", name);
        count(tally, oracle->kills[name] >= 2);
    } else if (kind == 8) {
        buffer_printf(json, "\"equals\": {\"npc.mind.mood\": %d},", m);
        count(tally, oracle->mood == m);
    } else {
        buffer_printf(json, "\"at_least\": {\"npc.mind.mood\": %d, \"hp\": %d},", m, n - 1);
        count(tally, oracle->mood >= m && oracle->hp >= n - 1);
    }
}

static bool write_group(Oracle *oracle, int depth, int wanted_depth)
{
    Tally tally = {0};
    oracle->deepest = depth > oracle->deepest ? depth : oracle->deepest;
    buffer_add_byte(&oracle->json, '{');
    /* Few tests on the way down, or the top would nearly always decide. */
    for (int kind = 0; kind < 10; kind++)
        if (!roll(oracle, wanted_depth - depth > 3 ? 60 : 6))
            write_test(oracle, kind, &tally);
    if (depth < wanted_depth) {
        bool negates = !roll(oracle, 4), is_list = roll(oracle, 2);
        buffer_printf(&oracle->json, "\"%s\": %s", negates ? "not" : "condition",
                      is_list ? "[" : "");
        count(&tally, write_group(oracle, depth + 1, wanted_depth) != negates);
        while (is_list && !roll(oracle, 3) && oracle->groups_left-- > 0) {
            buffer_add_byte(&oracle->json, ',');
            count(&tally, write_group(oracle, depth + 1, depth + 1 + roll(oracle, 2)) != negates);
        }
        buffer_add_text(&oracle->json, is_list ? "]," : ",");
    }
    int logic = roll(oracle, 4);
    buffer_add_text(&oracle->json, logic < 2    ? "\"logic\": \"or\"}"
                                   : logic == 2 ? "\"logic\": \"and\"}"
                                                : "}");
    return logic < 2 ? tally.held > 0 : tally.held == tally.members;
}

static void set_nested(World *world, Entity *entity, const char *attribute, const char *key,
                       Value value)
{
    Value table = value_retain(entity_get(entity, attribute));
    table_set(&table, key, value);
    entity_set(world, entity, attribute, table);
}

/* 0 is left unset. */
static Value number(int n)
{
    return n ? value_integer(n) : NIL;
}

static Talkers roll_state(Oracle *oracle, World *world)
{
    Entity *who = world_create(world, KIND_CHARACTER), *npc = world_create(world, KIND_CHARACTER);
    entity_set(world, who, "hp", number(oracle->hp = roll(oracle, 3)));
    set_nested(world, who, "reputation", "npc", number(oracle->standing = roll(oracle, 4) - 1));
    set_nested(world, npc, "mind", "mood", number(oracle->mood = roll(oracle, 3)));
    for (int i = 0; i < NAMES; i++) {
        if ((oracle->flags[i] = roll(oracle, 2)))
            set_nested(world, who, "flags", i ? "f1" : "f0", value_boolean(true));
        Value counter = NIL;
        if ((oracle->kills[i] = roll(oracle, 4) - 1) >= 0) {
            table_set(&counter, "number", value_integer(2));
            table_set(&counter, "count", value_integer(oracle->kills[i]));
        }
        set_nested(world, who, "kill_counters", i ? "k1" : "k0", counter);
        Entity *template = entity_keyed(world, KIND_ITEM_TEMPLATE, i ? "i1" : "i0");
        for (int n = oracle->items[i] = roll(oracle, 4); n--;)
            entity_set_field(world, entity_instantiate(world, template), FIELD_PLACE,
                             entity_value(who));
    }
    return (Talkers){who, npc, "npc"};
}

TEST(random_conditions_agree_with_the_oracle)
{
    Oracle oracle = {{4}};
    int held = 0, impossible = 0;
    for (int round = 0; round < ROUNDS; round++) {
        World *world = world_new();
        Talkers talkers = roll_state(&oracle, world);
        oracle.groups_left = 12;
        buffer_add_text(&oracle.json, "{\"1\": {\"text\": \"t\", \"choices\": [{\"text\": \"c\", "
                                      "\"condition\": ");
        bool expected = write_group(&oracle, 1, 1 + roll(&oracle, round % 8 ? 4 : 52));
        buffer_add_text(&oracle.json, "}]}}");

        Diagnostics diags = {0};
        DialogFile *file = dialog_file_read("d", oracle.json.data, oracle.json.length, &diags);
        const Choice *choice = file ? file->first->choices.items : NULL;
        if (!choice || term_holds(&choice->condition, &talkers) != expected ||
            (expected && !choice->can_hold))
            fail_msg("round %d should give %d:\n%s\n%s", round, expected, oracle.json.data,
                     buffer_text(&diags.text));
        held += expected;
        impossible += choice && !choice->can_hold;
        dialog_file_free(file);
        diag_free(&diags);
        buffer_free(&oracle.json);
        world_free(world);
    }
    assert_in_range(held, ROUNDS / 4, ROUNDS * 3 / 4);
    assert_in_range(impossible, ROUNDS / 100, ROUNDS / 2);
    assert_true(oracle.deepest > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_conditions_agree_with_the_oracle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
