/* write_object.c - an object as an item template. */
#include "writer.h"

#include "import/prose.h"
#include "import/vocabulary.h"

enum { SECONDS_IN_A_GAME_HOUR = 75, HOURS_THAT_MEAN_FOR_EVER = 100000 };

/* The spells that a stock potion can stand in for. */
static const struct {
    const char *spell, *effect, *heals;
} brews[] = {
    {"armor", "protection"},        {"bless", "blessing"},           {"strength", "strength"},
    {"poison", "poison"},           {"infravision", "night_vision"}, {"cure_light", NULL, "1d8+1"},
    {"cure_critic", NULL, "3d8+3"}, {"heal", NULL, "3d8+100"},
};

/* These put what an object's values mean, and return a bit for each value that they used. */

static unsigned put_potion(Writer *writer, const int *values)
{
    const char *effect = NULL, *heals = NULL;
    unsigned used = 0;
    for (int i = 1; i < 4; i++) {
        for (size_t brew = 0; brew < COUNT(brews); brew++) {
            const char **place = brews[brew].effect ? &effect : &heals;
            if (*place || strcmp(brews[brew].spell, word_at(spell_words, values[i]).text) != 0)
                continue;
            *place = brews[brew].effect ? brews[brew].effect : brews[brew].heals;
            used |= BIT(i);
        }
    }
    put_true(writer, "potion", true);
    if (effect)
        put_text(writer, "effect", effect);
    put_open(writer, "restores", INLINE_MAP);
    if (heals)
        put_text(writer, "hp", heals);
    put_close(writer);
    return used;
}

static unsigned put_container(Writer *writer, const Object *object)
{
    const int *values = object->values;
    const CircleRecord *key =
        values[2] > 0 ? circle_find(writer->circle, PART_OBJECTS, values[2]) : NULL;
    if (values[0] > 0)
        put(writer, "max_weight", "%d", values[0]);
    uint64_t lid = values[1] > 0 ? values[1] : 0;
    if (lid & (BIT(LID_CLOSEABLE) | BIT(LID_CLOSED)))
        put(writer, "closed", lid & BIT(LID_CLOSED) ? "true" : "false");
    put_true(writer, "locked", lid & BIT(LID_LOCKED) && lid & BIT(LID_CLOSED));
    if (key && lid)
        put_text(writer, "key", key->key);
    else if (lid && values[2] > 0 && values[2] != UINT16_MAX)
        diag_warning(writer->circle->diags, object->thing.record.where,
                     "the container's key is left out: there is no object %d", values[2]);
    return BIT(0) | (lid & BIT(LID_PICKPROOF) ? 0 : BIT(1)) | BIT(2);
}

static unsigned put_drink(Writer *writer, const Object *object)
{
    const int *values = object->values;
    if (object->type == TYPE_FOUNTAIN || values[0] < 0 || values[1] < 0) {
        put_true(writer, "fountain", true);
    } else {
        put(writer, "max_sips", "%d", values[0] > values[1] ? values[0] : values[1]);
        if (values[1] < values[0])
            put(writer, "sips", "%d", values[1]);
    }
    Word liquid = word_at(liquid_words, values[2]);
    for (char *at = liquid.text; (at = strchr(at, '_'));)
        *at = ' ';
    if (values[2])
        put_text(writer, "liquid", liquid.text);
    if (values[3])
        put_text(writer, "effect", "poison");
    return BIT(4) - 1;
}

static unsigned put_values(Writer *writer, const Object *object)
{
    const int *values = object->values;
    switch (object->type) {
    case TYPE_LIGHT:
        if (values[2] > 0 && values[2] < HOURS_THAT_MEAN_FOR_EVER)
            put(writer, "fuel", "%dm", (values[2] * SECONDS_IN_A_GAME_HOUR + 59) / 60);
        return BIT(2);
    case TYPE_WEAPON:
        put_dice(writer, "damage", (Dice){values[1], values[2]});
        return BIT(1) | BIT(2);
    case TYPE_POTION:
        return put_potion(writer, values);
    case TYPE_CONTAINER:
        return put_container(writer, object);
    case TYPE_DRINK:
    case TYPE_FOUNTAIN:
        return put_drink(writer, object);
    case TYPE_FOOD:
        put_true(writer, "food", true);
        if (values[3])
            put_text(writer, "effect", "poison");
        return BIT(3);
    case TYPE_ARMOUR:
    case TYPE_MONEY:
        return BIT(0);
    default:
        return 0;
    }
}

static int64_t total_applied(const Object *object, int location)
{
    int64_t total = 0;
    EACH (apply, object->applies)
        total += apply->location == location ? apply->modifier : 0;
    return total;
}

/* The old game counts armour in tenths of a point, and more of it on the body, head and legs. */
static void put_bonuses(Writer *writer, const Object *object, const char *slot)
{
    int factor = !strcmp(slot, "body") ? 3 : !strcmp(slot, "head") || !strcmp(slot, "legs") ? 2 : 1;
    int64_t tenths = (object->type == TYPE_ARMOUR ? (int64_t)object->values[0] * factor : 0) -
                     total_applied(object, APPLY_ARMOUR_CLASS);
    if (tenths)
        put(writer, "armour", "%.12g", (double)tenths / 10);
    put_nonzero(writer, "accuracy", total_applied(object, APPLY_HITROLL));
    put_nonzero(writer, "power", total_applied(object, APPLY_DAMROLL));
    put_true(writer, "night_vision", object->thing.affects & BIT(AFFECT_INFRAVISION));
}

/* Returns the values that are accounted for. */
static unsigned put_spells(Writer *writer, const Object *object, unsigned used)
{
    bool has_charges = object->type == TYPE_WAND || object->type == TYPE_STAFF;
    if (!has_charges && object->type != TYPE_SCROLL && object->type != TYPE_POTION)
        return used;
    put_open(writer, "spells", INLINE_LIST);
    for (int i = has_charges ? 3 : 1; i < 4; i++) {
        if (object->values[i] > 0 && !(used & BIT(i))) {
            put_text(writer, NULL, word_at(spell_words, object->values[i]).text);
            writer->circle->losses[LOSS_SPELLS]++;
        }
    }
    put_close(writer);
    put_nonzero(writer, "spell_level", object->values[0]);
    put_nonzero(writer, "max_charges", has_charges ? object->values[1] : 0);
    put_nonzero(writer, "charges", has_charges ? object->values[2] : 0);
    return BIT(4) - 1;
}

static void put_other_values(Writer *writer, const Object *object, unsigned used)
{
    size_t before = writer->values;
    if (object->type == TYPE_WEAPON) {
        put_text(writer, "attack", word_at(attack_words, object->values[3]).text);
        used |= BIT(3);
    }
    bool has_more = false;
    for (int i = 0; i < 4; i++)
        has_more |= object->values[i] && !(used & BIT(i));
    put_open(writer, "values", INLINE_LIST);
    for (int i = 0; has_more && i < 4; i++)
        put(writer, NULL, "%d", object->values[i]);
    put_close(writer);
    put_nonzero(writer, "rent", object->rent);
    put_nonzero(writer, "timer", object->timer);
    count_kept(writer, LOSS_VALUES, before);
}

static void put_other_applies(Writer *writer, const Object *object)
{
    Map seen = {0};
    put_open(writer, "applies", INLINE_MAP);
    EACH (apply, object->applies) {
        int location = apply->location;
        if (!location || (location >= APPLY_ARMOUR_CLASS && location <= APPLY_DAMROLL) ||
            map_get(&seen, (uint32_t)location))
            continue;
        map_put(&seen, (uint32_t)location, apply);
        put_nonzero(writer, word_at(apply_words, location).text, total_applied(object, location));
        writer->circle->losses[LOSS_APPLIES]++;
    }
    put_close(writer);
    map_free(&seen);
}

static void put_object_leftovers(Writer *writer, const Object *object, unsigned used)
{
    put_open(writer, "circle", INLINE_MAP);
    put_other_values(writer, object, put_spells(writer, object, used));
    put_other_applies(writer, object);

    size_t before = writer->values;
    Word slot = object_slot(object);
    put_open(writer, "wear", INLINE_LIST);
    for (uint64_t bits = object->wear & ~BIT(WEAR_TAKE); bits; bits &= bits - 1) {
        Word place = word_at(wear_words, __builtin_ctzll(bits));
        if (strcmp(place.text, slot.text) != 0)
            put_text(writer, NULL, place.text);
    }
    put_close(writer);
    count_kept(writer, LOSS_SLOTS, before);

    put_affects(writer, &object->thing);
    put_leftovers(writer, &object->thing.record, object_flag_words, 0);
    if (object->type != TYPE_NOTE)
        put_line(writer, "action", object->thing.description);
    put_close(writer);
}

static bool share_a_word(const Circle *circle, const char *some, const char *others)
{
    Buffer words = {0}, padded = {0};
    prose_words(&words, others, circle->colour_markers);
    buffer_printf(&padded, " %s ", words.data);
    prose_words(&words, some, circle->colour_markers);
    bool is_shared = false;
    for (char *rest = words.data; rest && !is_shared;) {
        char *word = memory_printf(" %s ", strsep(&rest, " "));
        is_shared = strstr(padded.data, word);
        free(word);
    }
    buffer_free(&words);
    buffer_free(&padded);
    return is_shared;
}

/* An object has no description but what is written on a note, or an extra one of its own name.
 * Puts that, and returns the other extras. */
static Extras put_looks(Writer *writer, const Object *object)
{
    const Thing *thing = &object->thing;
    bool is_written = object->type == TYPE_NOTE && *thing->description;
    const Extra *own = NULL;
    EACH (extra, thing->record.extras)
        if (!is_written && share_a_word(writer->circle, extra->keywords, thing->keywords))
            own = extra;
    char *keywords = memory_printf("%s %s", thing->keywords, own ? own->keywords : "");
    write_thing(writer, thing, keywords);
    put_paragraphs(writer, "description", is_written ? thing->description : own ? own->text : "");
    free(keywords);

    Extras others = {0};
    EACH (extra, thing->record.extras)
        if (extra != own)
            ARRAY_PUSH(others) = *extra;
    return others;
}

void write_object(Writer *writer, const Object *object)
{
    Extras details = put_looks(writer, object);
    put_open(writer, "logics", INLINE_LIST);
    put_logic(writer, "container", object->type == TYPE_CONTAINER);
    put_logic(writer, "light", object->type == TYPE_LIGHT && object->values[2]);
    put_logic(writer, "fixture", !(object->wear & BIT(WEAR_TAKE)));
    put_logic(writer, "triggers", runs_triggers(&object->thing.record));
    put_close(writer);

    Word slot = object_slot(object);
    int value = object->type == TYPE_MONEY ? object->values[0] : object->cost;
    put_open(writer, "attributes", BLOCK_MAP);
    put_numbers(writer, "triggers", &object->thing.record.triggers);
    put_text(writer, "kind", type_word(writer->circle, object->type).text);
    if (value > 0 || object->is_stocked)
        put(writer, "value", "%d", value > 0 ? value : 0);
    put_nonzero(writer, "weight", object->weight > 0 ? object->weight : 0);
    if (*slot.text)
        put_text(writer, "slot", slot.text);
    put_nonzero(writer, "min_level", object->thing.level > 1 ? object->thing.level : 0);
    unsigned used = put_values(writer, object);
    put_bonuses(writer, object, slot.text);
    put_details(writer, &details);
    put_object_leftovers(writer, object, used);
    put_close(writer);
    put_close(writer);
    ARRAY_FREE(details);
}
