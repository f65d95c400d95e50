/* Seeded random pairs of gumps: a diff must give exactly the new one, within its profile. */
#include "orion.h"

enum { PAIRS = 10000, MAX_ELEMENTS = 40 };

static uint64_t seed;

static unsigned below(unsigned limit)
{
    seed = seed * 6364136223846793005 + 1442695040888963407;
    return (unsigned)(seed >> 33) % limit;
}

static bool chance(unsigned percent)
{
    return below(100) < percent;
}

/* `wild` is the percentage of things that make updates hard. */
static void change_field(GumpElement *element, unsigned wild)
{
    static const char *const fields[] = {"x",     "y",     "width", "height", "graphic", "up",
                                         "state", "value", "rgba",  "tile_y", "cliloc",  "limit"};
    static const char *const texts[] = {"", "a", "Gold: 5", "\"\n\x01", "é🐉", "{ }"};
    static const int64_t numbers[] = {0, 1, 7, 300, -1, INT32_MIN, UINT32_MAX};
    int64_t *field = gump_element_field(element, fields[below(COUNT(fields))]);
    if (field)
        *field = numbers[below(COUNT(numbers))];
    else
        element->text = texts[below(COUNT(texts))];
    if (chance(wild))
        element->color = below(2);
    if (chance(wild))
        element->id = below(6);
    if (chance(element->kind == GUMP_TOOLTIP ? 50 : wild / 8))
        element->tail = chance(50) ? "@a  b@" : "7 class=x";
}

static GumpElement random_element(GumpProfile profile, unsigned wild)
{
    static const GumpKind structure[] = {GUMP_GROUP,   GUMP_ENDGROUP,     GUMP_TOOLTIP,
                                         GUMP_TOOLTIP, GUMP_ITEMPROPERTY, GUMP_SCOPE,
                                         GUMP_SPOILER};
    GumpElement element = {GUMP_RESIZEPIC + below(12), .name = "kr_thing"};
    unsigned beyond_orion = profile == GUMP_PROFILE_FULL ? 30 : wild;
    if (chance(12))
        element.kind = GUMP_PAGE;
    else if (chance(beyond_orion))
        element.kind = structure[below(COUNT(structure))];
    else if (chance(beyond_orion))
        element.kind = below(GUMP_ROOT);
    element.index = below(wild ? 5 : 1000);
    if (element.kind > GUMP_ENDGROUP || !element.kind)
        element.id = element.serial = chance(wild) ? 0 : 1 + below(wild ? 8 : 200);
    for (unsigned i = below(4); i--;)
        change_field(&element, wild);
    return element;
}

/* Elements whose serial is taken are refused, and so left out. */
static Gump *build(GumpHeader header, const GumpElement *elements, unsigned count)
{
    Gump *gump = gump_new(header);
    for (unsigned i = 0; i < count; i++)
        gump_add(gump, &elements[i], NULL);
    return gump;
}

static void edit(GumpElement *elements, unsigned *count, GumpProfile profile, unsigned wild)
{
    unsigned what = *count ? below(5) : 0, at = below(*count + !what);
    GumpElement element = what ? elements[at] : random_element(profile, wild);
    if (what == 1) {
        change_field(&elements[at], wild);
        return;
    }
    if (what) { /* take out one element, or a stretch */
        unsigned gone = what == 2 ? 1 + below(*count - at) : 1;
        *count -= gone;
        memmove(&elements[at], &elements[at + gone], (*count - at) * sizeof element);
    }
    if (what == 0 || what == 3) {
        at = below(*count + 1);
        memmove(&elements[at + 1], &elements[at], ((*count)++ - at) * sizeof element);
        elements[at] = element;
    }
}

static void diff_random_pairs(GumpProfile profile)
{
    unsigned updates = 0, tame_resends = 0;
    seed = 2027 + profile;
    for (unsigned pair = 0; pair < PAIRS; pair++) {
        GumpElement elements[MAX_ELEMENTS];
        GumpHeader header = {1, 2, 3, 4};
        unsigned wild = (unsigned[]){0, 5, 15, 35}[pair % 4], count = below(MAX_ELEMENTS - 15);
        for (unsigned i = 0; i < count; i++)
            elements[i] = random_element(profile, wild);
        Gump *before = build(header, elements, count);
        for (unsigned i = 1 + below(6); i--;)
            edit(elements, &count, profile, wild);
        if (chance(10))
            header.x = (int32_t[]){0, -1, 32767, 32768, 65534, 65535}[below(6)];
        header.nomove = chance(10);
        header.noresize = chance(1);
        Gump *after = build(header, elements, count);

        long size = checked_diff(before, after, profile, pair % 50 == 0);
        updates += size > 0;
        if (size < 0 && !wild && header.x == 3 && !header.noresize)
            tame_resends++;
        if (pair % 50 == 1)
            assert_survives_encoding(after);
        gump_free(before);
        gump_free(after);
    }
    /* A diff that always asked for a resend would pass the checks above. */
    print_message("%u of %d pairs were updates; %u tame ones were resends\n", updates, PAIRS,
                  tame_resends);
    assert_true(updates > PAIRS / 3 && tame_resends < PAIRS / 200);
}

TEST(orion_diffs_give_the_new_gump_within_the_profile)
{
    diff_random_pairs(GUMP_PROFILE_ORION);
}

TEST(full_diffs_give_the_new_gump)
{
    diff_random_pairs(GUMP_PROFILE_FULL);
}

static void random_command(const Gump *gump, GumpUpdate *update, unsigned wild)
{
    GumpElement target = {0}, added = random_element(GUMP_PROFILE_FULL, wild);
    gump_get(gump, below(gump_count(gump) + 1), &target);
    int64_t number = target.serial ? target.serial : target.index;
    unsigned what = below(6);
    /* Those that cannot be written, such as for unknown elements, are left out. */
    if (what == 0)
        gump_update_remove(update, target.kind, number, NULL);
    else if (what == 1)
        gump_update_clear(update, target.kind, number, NULL);
    else if (what == 2)
        gump_update_select(update, target.kind ? target.kind : GUMP_ROOT, number, chance(50), NULL);
    if (what >= 2)
        gump_update_add(update, &added, NULL);
}

/* Here an update is known to exist, which measures how often the diff misses one. */
TEST(the_diff_finds_what_a_hand_written_update_can_do)
{
    unsigned tried = 0, missed = 0, larger = 0;
    GumpBuffer out = {0};
    seed = 5;
    for (unsigned pair = 0; pair < PAIRS; pair++) {
        GumpElement elements[MAX_ELEMENTS];
        unsigned wild = (unsigned[]){0, 5, 15, 35}[pair % 4], count = below(20);
        for (unsigned i = 0; i < count; i++)
            elements[i] = random_element(GUMP_PROFILE_FULL, wild);
        Gump *before = build((GumpHeader){1, 2}, elements, count), *after = gump_copy(before);
        GumpUpdate update = gump_update(1, 2);
        for (unsigned i = 1 + below(4); i--;)
            random_command(before, &update, wild);
        if (gump_apply(after, &update, NULL)) {
            out.size = 0;
            OK(gump_encode_update(&update, false, &out, &error));
            long size = checked_diff(before, after, GUMP_PROFILE_FULL, false);
            tried++;
            missed += size < 0;
            larger += size > (long)out.size;
        } else {
            assert_true(gump_equal(before, after));
        }
        gump_update_free(&update);
        gump_free(before);
        gump_free(after);
    }
    gump_buffer_free(&out);
    print_message("of %u updates, %u missed and %u larger\n", tried, missed, larger);
    assert_true(tried > PAIRS / 2 && missed <= tried / 500 && larger <= tried / 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orion_diffs_give_the_new_gump_within_the_profile),
        cmocka_unit_test(full_diffs_give_the_new_gump),
        cmocka_unit_test(the_diff_finds_what_a_hand_written_update_can_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
