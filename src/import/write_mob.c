/* write_mob.c - a mob, and its shop, as a character template. */
#include "writer.h"

#include "import/vocabulary.h"

static bool has_flag(const Mob *mob, int flag)
{
    return mob->thing.record.flags & BIT(flag);
}

static bool wanders(const Mob *mob)
{
    return !has_flag(mob, MOB_SENTINEL) && mob->position == POSITION_STANDING;
}

static bool reclines(const Mob *mob)
{
    return mob->position < POSITION_FIGHTING;
}

static bool keeps_hours(const Shop *shop)
{
    return shop && (shop->hours[0] > 0 || shop->hours[1] < 23);
}

/* An old shop is open all through the hour at which it closes. */
static void put_hours(Writer *writer, const Shop *shop)
{
    put_open(writer, "hours", INLINE_LIST);
    for (const int *span = shop->hours; span < shop->hours + COUNT(shop->hours); span += 2) {
        if (span[0] < 0 || span[0] > 23 || span[0] > span[1] || (span > shop->hours && !span[1]))
            continue;
        put_open(writer, NULL, INLINE_MAP);
        put(writer, "from", "%d", span[0]);
        put(writer, "to", "%d", span[1] < 24 ? span[1] + 1 : 24);
        put_close(writer);
    }
    put_close(writer);
}

static void put_trade(Writer *writer, const Shop *shop)
{
    if (keeps_hours(shop))
        put_hours(writer, shop);
    put_open(writer, "stock", INLINE_LIST);
    EACH (vnum, shop->products)
        put_text(writer, NULL,
                 ((CircleRecord *)circle_find(writer->circle, PART_OBJECTS, *vnum))->key);
    put_close(writer);
    put(writer, "charges", "%g", shop->charges);
    put(writer, "pays", "%g", shop->pays);
    put_open(writer, "buys", INLINE_LIST);
    EACH (type, shop->types)
        put_text(writer, NULL, type_word(writer->circle, *type).text);
    put_close(writer);
    if (!shop->types.count)
        put(writer, "buys", "false");
    put_true(writer, "endless_cash", shop->record.flags & BIT(SHOP_ENDLESS_CASH));
}

static void put_manners(Writer *writer, const Shop *shop)
{
    put_open(writer, "shop", BLOCK_MAP);
    put_numbers(writer, "rooms", &shop->rooms);
    put_nonzero(writer, "temper", shop->temper);
    put_bits(writer, "flags", shop_flag_words, shop->record.flags & ~BIT(SHOP_ENDLESS_CASH));
    put_bits(writer, "refuses", customer_words, shop->refuses);
    put_open(writer, "buys_only", INLINE_LIST);
    EACH (condition, shop->conditions)
        put_line(writer, NULL, *condition);
    put_close(writer);
    for (int i = 0; i < SHOP_MESSAGES; i++)
        put_line(writer, word_at(shop_message_words, i).text, shop->messages[i]);
    put_close(writer);
}

static void put_combat(Writer *writer, const Mob *mob)
{
    Dice hp = mob->hit_points;
    put(writer, "level", "%d", mob->thing.level);
    put_dice(writer, "hp", hp);
    put_dice(writer, "damage", (Dice){mob->damage.count, mob->damage.sides});
    put_nonzero(writer, "power", mob->damage.bonus);
    put_nonzero(writer, "accuracy", 20 - (int64_t)mob->thac0);
    put_nonzero(writer, "armour", 10 - (int64_t)mob->armour_class);
    put(writer, "xp", "%d", mob->experience > 0 ? mob->experience : 0);
    if (has_flag(mob, MOB_WIMPY))
        put_nonzero(writer, "wimpy", (hp.count * (hp.sides + (int64_t)1) / 2 + hp.bonus) / 4);
}

static void put_traits(Writer *writer, const Mob *mob)
{
    put_nonzero(writer, "alignment", mob->alignment);
    put_text(writer, "pronouns",
             mob->sex == SEX_MALE     ? "he"
             : mob->sex == SEX_FEMALE ? "she"
                                      : "it");
    if (reclines(mob))
        put_text(writer, "posture",
                 word_at(position_words,
                         mob->position < POSITION_SLEEPING ? POSITION_SLEEPING : mob->position)
                     .text);
    put_attack(writer, mob->attack);
    EACH (ability, mob->abilities)
        put(writer, ability->attribute, "%d", ability->value);
}

/* A mob's own affects are logics and attributes of its template, which cost its instances nothing.
 */
static const struct {
    int affect;
    const char *logic, *attribute, *value;
} natures[] = {
    {AFFECT_BLIND, "blind"},
    {AFFECT_INVISIBLE, "invisible"},
    {AFFECT_DETECT_INVISIBLE, NULL, "see_invisible", "true"},
    {AFFECT_SENSE_LIFE, NULL, "see_hidden", "true"},
    {AFFECT_WATERWALK, NULL, "waterwalk", "true"},
    {AFFECT_SANCTUARY, "resistant", "resistance", "50"},
    {AFFECT_INFRAVISION, NULL, "night_vision", "true"},
    {AFFECT_NO_TRACK, NULL, "no_track", "true"},
    {AFFECT_FLYING, NULL, "flying", "true"},
    {AFFECT_SNEAK, "sneaking"},
    {AFFECT_HIDE, "hidden"},
};

static void put_mob_leftovers(Writer *writer, const Mob *mob, uint64_t used_flags)
{
    put_open(writer, "circle", mob->shop ? BLOCK_MAP : INLINE_MAP);
    put_leftovers(writer, &mob->thing.record, mob_flag_words, used_flags);
    if (mob->shop)
        put_manners(writer, mob->shop);
    else if (has_flag(mob, MOB_SPECIAL))
        circle_note_loss(writer->circle, LOSS_SPECIAL, mob->thing.record.where);
    put_close(writer);
}

void write_mob(Writer *writer, const Mob *mob)
{
    bool is_tba = writer->circle->is_tba;
    write_thing(writer, &mob->thing, mob->thing.keywords);
    put_paragraphs(writer, "description", mob->thing.description);

    put_open(writer, "logics", INLINE_LIST);
    put_logic(writer, "triggers", runs_triggers(&mob->thing.record));
    put_logic(writer, "shop", mob->shop);
    put_logic(writer, "opening_hours", keeps_hours(mob->shop));
    put_logic(writer, "equipped", mob->is_equipped);
    put_logic(writer, "wander", wanders(mob));
    uint64_t tempers =
        BIT(MOB_AGGRESSIVE) | BIT(MOB_HATES_EVIL) | BIT(MOB_HATES_GOOD) | BIT(MOB_HATES_NEUTRAL);
    /* In tbaMUD, a helper starts no fight of its own. */
    put_logic(writer, "aggressive",
              mob->thing.record.flags & tempers && !(is_tba && has_flag(mob, MOB_HELPER)));
    put_logic(writer, "scavenger", has_flag(mob, MOB_SCAVENGER));
    put_logic(writer, "reclining", reclines(mob));
    for (size_t i = 0; i < COUNT(natures); i++)
        put_logic(writer, natures[i].logic,
                  natures[i].logic && mob->thing.affects & BIT(natures[i].affect));
    put_logic(writer, "helper", has_flag(mob, MOB_HELPER));
    put_logic(writer, "peaceful", is_tba && has_flag(mob, MOB_NO_KILL));
    put_close(writer);

    put_open(writer, "items", INLINE_MAP);
    put_nonzero(writer, "coin", mob->gold > 0 ? mob->gold : 0);
    put_close(writer);

    put_open(writer, "attributes", BLOCK_MAP);
    put_numbers(writer, "triggers", &mob->thing.record.triggers);
    put_combat(writer, mob);
    put_traits(writer, mob);
    for (size_t i = 0; i < COUNT(natures); i++)
        if (natures[i].attribute && mob->thing.affects & BIT(natures[i].affect))
            put(writer, natures[i].attribute, "%s", natures[i].value);
    if (wanders(mob) && !has_flag(mob, MOB_STAY_ZONE))
        put(writer, "stay_in_region", "false");
    if (mob->shop)
        put_trade(writer, mob->shop);
    put_mob_leftovers(writer, mob,
                      BIT(MOB_SENTINEL) | BIT(MOB_IS_NPC) | BIT(MOB_STAY_ZONE) |
                          BIT(MOB_SCAVENGER) | BIT(MOB_HELPER) | (is_tba ? BIT(MOB_NO_KILL) : 0) |
                          (mob->shop ? BIT(MOB_SPECIAL) : 0));
    put_close(writer);
    put_close(writer);
}
