/* write_object.c - an object as an item template. */
#include "writer.h"

#include "import/prose.h"
#include "import/vocabulary.h"

enum { SECONDS_IN_A_GAME_HOUR = 75, HOURS_THAT_MEAN_FOR_EVER = 100000, USUAL_WAND_LEVEL = 12 };

/* These put what an object's values mean, and return a bit for each value that they used. */

static unsigned put_magic(Writer *writer, const Object *object)
{
    const int *values = object->values;
    bool has_charges = object->type == TYPE_WAND || object->type == TYPE_STAFF;
    if (object->type == TYPE_POTION)
        put_true(writer, "potion", true);
    else
        put_text(writer, "device", type_word(writer->circle, object->type).text);
    unsigned used = BIT(4) - 1;
    put_open(writer, "casts", INLINE_LIST);
    for (int i = has_charges ? 3 : 1; i < 4; i++) {
        if (values[i] > LAST_SPELL)
            used &= ~BIT(i);
        else if (values[i] > 0)
            put_text(writer, NULL, word_at(spell_words, values[i]).text);
    }
    put_close(writer);
    put(writer, "cast_level", "%d", values[0] > 0 ? values[0] : has_charges ? USUAL_WAND_LEVEL : 1);
    if (has_charges)
        put(writer, "charges", "%d", values[2] > 0 ? values[2] : 0);
    return has_charges && values[1] != values[2] ? used & ~BIT(1) : used;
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
    put_true(writer, "pickproof", lid & BIT(LID_PICKPROOF));
    return BIT(0) | BIT(1) | BIT(2);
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
    Label liquid = word_at(liquid_words, values[2]);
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
        put_attack(writer, values[3]);
        return BIT(1) | BIT(2) | BIT(3);
    case TYPE_SCROLL:
    case TYPE_WAND:
    case TYPE_STAFF:
    case TYPE_POTION:
        return put_magic(writer, object);
    case TYPE_CONTAINER:
        return put_container(writer, object);
    case TYPE_DRINK:
    case TYPE_FOUNTAIN:
        return put_drink(writer, object);
    case TYPE_FOOD:
        put_true(writer, "food", true);
        put_nonzero(writer, "fills", values[0]);
        if (values[3])
            put_text(writer, "effect", "poison");
        return BIT(0) | BIT(3);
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
    for (int location = 1; location <= LAST_APPLY; location++) {
        Label attribute = word_at(apply_words, location);
        if (*attribute.text != '-')
            put_nonzero(writer, attribute.text, total_applied(object, location));
    }
    put_open(writer, "confers", INLINE_LIST);
    for (int affect = 0; affect <= AFFECT_HIDE; affect++) {
        Label effect = word_at(effect_words, affect);
        if (object->thing.affects & BIT(affect) && *effect.text != '-')
            put_text(writer, NULL, effect.text);
    }
    put_close(writer);
}

static void put_slots(Writer *writer, const Object *object, const char *slot)
{
    if (*slot)
        put_text(writer, "slot", slot);
    put_open(writer, "other_slots", INLINE_LIST);
    for (int place = WEAR_TAKE + 1; place <= WEAR_HELD; place++)
        if (object->wear & BIT(place) && strcmp(word_at(wear_words, place).text, slot) != 0)
            put_text(writer, NULL, word_at(wear_words, place).text);
    put_close(writer);
}

/* What only triggers and the kit `circle` read. */
static void put_object_leftovers(Writer *writer, const Object *object, unsigned used)
{
    put_open(writer, "circle", INLINE_MAP);
    bool has_more = false;
    for (int i = 0; i < 4; i++)
        has_more |= object->values[i] && !(used & BIT(i));
    put_open(writer, "values", INLINE_LIST);
    for (int i = 0; has_more && i < 4; i++)
        put(writer, NULL, "%d", object->values[i]);
    put_close(writer);
    put_nonzero(writer, "rent", object->rent);
    put_nonzero(writer, "timer", object->timer);
    put_leftovers(writer, &object->thing.record, object_flag_words,
                  BIT(OBJECT_INVISIBLE) | BIT(OBJECT_NO_DROP));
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
    put_logic(writer, "invisible", object->thing.record.flags & BIT(OBJECT_INVISIBLE));
    put_logic(writer, "cursed", object->thing.record.flags & BIT(OBJECT_NO_DROP));
    put_logic(writer, "triggers", runs_triggers(&object->thing.record));
    put_close(writer);

    Label slot = object_slot(object);
    int value = object->type == TYPE_MONEY ? object->values[0] : object->cost;
    put_open(writer, "attributes", BLOCK_MAP);
    put_numbers(writer, "triggers", &object->thing.record.triggers);
    put_text(writer, "kind", type_word(writer->circle, object->type).text);
    if (value > 0 || object->is_stocked)
        put(writer, "value", "%d", value > 0 ? value : 0);
    put_nonzero(writer, "weight", object->weight > 0 ? object->weight : 0);
    put_slots(writer, object, slot.text);
    put_nonzero(writer, "min_level", object->thing.level > 1 ? object->thing.level : 0);
    unsigned used = put_values(writer, object);
    put_bonuses(writer, object, slot.text);
    put_details(writer, &details);
    put_object_leftovers(writer, object, used);
    put_close(writer);
    put_close(writer);
    ARRAY_FREE(details);
}
