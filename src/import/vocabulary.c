#include "vocabulary.h"

#include <strings.h>

const char zone_flag_words[] = "closed no_immortals quest grid no_build no_astral world_map";
const char room_flag_words[] =
    "dark death no_mob indoors peaceful soundproof no_track no_magic "
    "tunnel private god_room house house_crash atrium olc mark world_map";
const char sector_words[] =
    "inside city field forest hills mountain shallow_water deep_water air underwater";
const char mob_flag_words[] =
    "special sentinel scavenger npc aware aggressive stay_zone wimpy hates_evil hates_good "
    "hates_neutral memory helper no_charm no_summon no_sleep no_bash no_blind no_kill";
/* In tbaMUD's order, which is CircleMUD's moved up by one. */
const char effect_words[] =
    "- blindness invisibility detect_alignment detect_invisible detect_magic sense_life waterwalk "
    "sanctuary - curse night_vision poison protect_evil protect_good - no_track flying scuba "
    "sneaking hiding";
const char position_words[] =
    "dead dying incapacitated stunned sleeping resting sitting fighting standing";
const char attack_words[] =
    "hit sting whip slash bite bludgeon crush pound claw maul thrash pierce blast punch stab";
const char object_flag_words[] =
    "glow hum no_rent no_donate no_invisible invisible magic no_drop bless anti_good anti_evil "
    "anti_neutral anti_mage anti_cleric anti_thief anti_warrior no_sell quest";
const char wear_words[] =
    "take finger neck body head legs feet hands arms shield about waist wrist weapon held";
const char equipment_words[] = "light finger finger neck neck body head legs feet hands arms "
                               "shield about waist wrist wrist weapon held";
/* The attributes. Armour is counted apart, and the old game ignores the other blanks. */
const char apply_words[] =
    "- strength dexterity intelligence wisdom constitution charisma - - added_age added_weight "
    "added_height max_mp max_hp max_mv - - - accuracy power save_paralysis save_rod "
    "save_petrification save_breath save_spell";
const char liquid_words[] = "water beer wine ale dark_ale whisky lemonade firebreather "
                            "local_speciality slime_mold_juice milk tea coffee blood salt_water "
                            "clear_water";
const char spell_words[] =
    "none armor teleport bless blindness burning_hands call_lightning charm chill_touch clone "
    "color_spray control_weather create_food create_water cure_blind cure_critic cure_light curse "
    "detect_alignment detect_invisible detect_magic detect_poison dispel_evil earthquake "
    "enchant_weapon energy_drain fireball harm heal invisible lightning_bolt locate_object "
    "magic_missile poison protect_evil remove_curse sanctuary shocking_grasp sleep strength summon "
    "ventriloquate word_of_recall remove_poison sense_life animate_dead dispel_good group_armor "
    "group_heal group_recall infravision waterwalk identify fly darkness";
const char shop_flag_words[] = "fights banks endless_cash";
const char customer_words[] = "good evil neutral mage cleric thief warrior";
const char shop_message_words[] =
    "not_stocked not_carried not_wanted keeper_poor customer_poor sold bought";

static const char type_words[] =
    "undefined light scroll wand staff weapon fire_weapon missile treasure armour potion worn "
    "other trash trap container note drink key food money pen boat fountain";

const char *const direction_names[DIRECTIONS] = {
    "north", "east",      "south",     "west",      "up",
    "down",  "northwest", "northeast", "southeast", "southwest",
};

Label word_at(const char *words, int number)
{
    Label word;
    for (int i = 0; words && i < number; i++)
        words = (words = strchr(words, ' ')) ? words + 1 : NULL;
    if (words && number >= 0)
        snprintf(word.text, sizeof word.text, "%.*s", (int)strcspn(words, " "), words);
    else
        snprintf(word.text, sizeof word.text, "unknown_%d", number);
    return word;
}

Label type_word(const Circle *circle, int type)
{
    return circle->is_tba && type == TYPE_FURNITURE ? (Label){"furniture"}
                                                    : word_at(type_words, type);
}

const char *ability_attribute(const char *key, size_t length)
{
    static const char *const names[][2] = {
        {"Str", "strength"},
        {"StrAdd", "extra_strength"},
        {"Int", "intelligence"},
        {"Wis", "wisdom"},
        {"Dex", "dexterity"},
        {"Con", "constitution"},
        {"Cha", "charisma"},
        {"SavingPara", "save_paralysis"},
        {"SavingRod", "save_rod"},
        {"SavingPetri", "save_petrification"},
        {"SavingBreath", "save_breath"},
        {"SavingSpell", "save_spell"},
    };
    for (size_t i = 0; i < COUNT(names); i++)
        if (strlen(names[i][0]) == length && !strncasecmp(key, names[i][0], length))
            return names[i][1];
    return NULL;
}

static bool take_prefix(const char **line, const char *prefix)
{
    bool is_there = !strncasecmp(*line, prefix, strlen(prefix));
    *line += is_there ? strlen(prefix) : 0;
    return is_there;
}

int type_named(const char **line)
{
    static const struct {
        const char *name;
        int value;
    } spellings[] = {
        {"armor", TYPE_ARMOUR},
        {"liq container", TYPE_DRINK},
        {"fire weapon", TYPE_FURNITURE},
        {"furniture", TYPE_FURNITURE},
    };
    for (size_t i = 0; i < COUNT(spellings); i++)
        if (take_prefix(line, spellings[i].name))
            return spellings[i].value;
    for (int type = 0; type <= TYPE_FOUNTAIN; type++)
        if (take_prefix(line, word_at(type_words, type).text))
            return type;
    return -1;
}

Label object_slot(const Object *object)
{
    if (object->type == TYPE_LIGHT && object->wear & BIT(WEAR_TAKE))
        return (Label){"light"};
    if (object->type == TYPE_WEAPON && object->wear & BIT(WEAR_WEAPON))
        return word_at(wear_words, WEAR_WEAPON);
    for (int place = WEAR_TAKE + 1; place <= WEAR_HELD; place++)
        if (object->wear & BIT(place))
            return word_at(wear_words, place);
    return (Label){""};
}

bool object_is_cash(const Object *object)
{
    return object->type == TYPE_MONEY && object->values[0] > 0 && object->wear & BIT(WEAR_TAKE);
}
