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

static void put_trade(Writer *writer, const Shop *shop)
{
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
    writer->circle->losses[LOSS_SHOP_MANNERS]++;
    put_open(writer, "shop", BLOCK_MAP);
    put_numbers(writer, "rooms", &shop->rooms);
    put_open(writer, "hours", INLINE_LIST);
    if (shop->hours[0] > 0 || shop->hours[1] < 24)
        for (size_t i = 0; i < COUNT(shop->hours); i++)
            put(writer, NULL, "%d", shop->hours[i]);
    put_close(writer);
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

/* The stock rules add a defender's level to its armour, where the old ones gave an attacker a
 * point for each of theirs; so the level is taken out again. */
static void put_combat(Writer *writer, const Mob *mob)
{
    Dice hp = mob->hit_points;
    put(writer, "level", "%d", mob->thing.level);
    put_dice(writer, "hp", hp);
    put_dice(writer, "damage", (Dice){mob->damage.count, mob->damage.sides});
    put_nonzero(writer, "power", mob->damage.bonus);
    put_nonzero(writer, "accuracy", 20 - (int64_t)mob->thac0);
    put_nonzero(writer, "armour", 10 - (int64_t)mob->armour_class - mob->thing.level);
    put(writer, "xp", "%d", mob->experience > 0 ? mob->experience : 0);
    if (has_flag(mob, MOB_WIMPY))
        put_nonzero(writer, "wimpy", (hp.count * (hp.sides + (int64_t)1) / 2 + hp.bonus) / 4);
}

static void put_traits(Writer *writer, const Mob *mob)
{
    size_t before = writer->values;
    put_nonzero(writer, "alignment", mob->alignment);
    if (mob->sex)
        put_text(writer, "sex", word_at(sex_words, mob->sex).text);
    if (mob->position != POSITION_STANDING)
        put_text(writer, "position", word_at(position_words, mob->position).text);
    if (mob->default_position != mob->position)
        put_text(writer, "default_position", word_at(position_words, mob->default_position).text);
    if (mob->attack)
        put_text(writer, "attack", word_at(attack_words, mob->attack).text);
    put_open(writer, "abilities", INLINE_MAP);
    EACH (ability, mob->abilities)
        put(writer, ability->name, "%d", ability->value);
    put_close(writer);
    count_kept(writer, LOSS_TRAITS, before);
}

static void put_mob_leftovers(Writer *writer, const Mob *mob, uint64_t used_flags)
{
    put_open(writer, "circle", mob->shop ? BLOCK_MAP : INLINE_MAP);
    put_traits(writer, mob);
    put_affects(writer, &mob->thing);
    put_leftovers(writer, &mob->thing.record, mob_flag_words, used_flags);
    if (mob->shop)
        put_manners(writer, mob->shop);
    else if (has_flag(mob, MOB_SPECIAL))
        writer->circle->losses[LOSS_SPECIAL]++;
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
    put_logic(writer, "equipped", mob->is_equipped);
    put_logic(writer, "wander", wanders(mob));
    /* Players have no alignment, so they count as neutral. A wimp attacks only sleepers. */
    bool is_aggressive = (has_flag(mob, MOB_AGGRESSIVE) || has_flag(mob, MOB_HATES_NEUTRAL)) &&
                         !has_flag(mob, MOB_WIMPY);
    put_logic(writer, "aggressive", is_aggressive);
    put_logic(writer, "helper", has_flag(mob, MOB_HELPER));
    put_logic(writer, "peaceful", is_tba && has_flag(mob, MOB_NO_KILL));
    put_close(writer);

    put_open(writer, "items", INLINE_MAP);
    put_nonzero(writer, "coin", mob->gold > 0 ? mob->gold : 0);
    put_close(writer);

    put_open(writer, "attributes", BLOCK_MAP);
    put_numbers(writer, "triggers", &mob->thing.record.triggers);
    put_combat(writer, mob);
    put_true(writer, "night_vision", mob->thing.affects & BIT(AFFECT_INFRAVISION));
    if (wanders(mob) && !has_flag(mob, MOB_STAY_ZONE))
        put(writer, "stay_in_region", "false");
    if (mob->shop)
        put_trade(writer, mob->shop);
    put_mob_leftovers(writer, mob,
                      BIT(MOB_SENTINEL) | BIT(MOB_IS_NPC) | BIT(MOB_STAY_ZONE) | BIT(MOB_WIMPY) |
                          BIT(MOB_HELPER) | (is_aggressive ? BIT(MOB_AGGRESSIVE) : 0) |
                          (is_tba ? BIT(MOB_NO_KILL) : 0) | (mob->shop ? BIT(MOB_SPECIAL) : 0));
    put_close(writer);
    put_close(writer);
}
