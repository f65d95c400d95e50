/* vocabulary.h - what the numbers and bits in CircleMUD's files stand for. */
#pragma once
#include "import/circle.h"

#define BIT(number) ((uint64_t)1 << (number))

enum { ROOM_DARK, ROOM_DEATH, ROOM_NO_MOB, ROOM_INDOORS, ROOM_PEACEFUL, ROOM_GOD_ROOM = 10 };
enum { ZONE_CLOSED, ZONE_NO_ASTRAL = 5 };
enum { RESET_NEVER, RESET_WHEN_EMPTY };
enum { SHOP_ENDLESS_CASH = 2 };
enum { POSITION_SLEEPING = 4, POSITION_FIGHTING = 7, POSITION_STANDING };
enum { SECTOR_CITY = 1 };
enum { SEX_MALE = 1, SEX_FEMALE };
enum { OBJECT_INVISIBLE = 5, OBJECT_NO_DROP = 7 };
enum { WEAR_TAKE, WEAR_WEAPON = 13, WEAR_HELD };
enum { LAST_SECTOR = 9, LAST_ATTACK = 14, LAST_APPLY = 24, LAST_SPELL = 54 };
enum { EQUIPMENT_PLACES = 18 };
enum { APPLY_ARMOUR_CLASS = 17 };
enum { LID_CLOSEABLE, LID_PICKPROOF, LID_CLOSED, LID_LOCKED };

enum {
    AFFECT_BLIND = 1,
    AFFECT_INVISIBLE,
    AFFECT_DETECT_INVISIBLE = 4,
    AFFECT_SENSE_LIFE = 6,
    AFFECT_WATERWALK,
    AFFECT_SANCTUARY,
    AFFECT_INFRAVISION = 11,
    AFFECT_NO_TRACK = 16,
    AFFECT_FLYING,
    AFFECT_SNEAK = 19,
    AFFECT_HIDE,
};

enum {
    MOB_SPECIAL,
    MOB_SENTINEL,
    MOB_SCAVENGER,
    MOB_IS_NPC,
    MOB_AGGRESSIVE = 5,
    MOB_STAY_ZONE,
    MOB_WIMPY,
    MOB_HATES_EVIL,
    MOB_HATES_GOOD,
    MOB_HATES_NEUTRAL,
    MOB_HELPER = 12,
    MOB_NO_KILL = 18,
};

enum {
    TYPE_LIGHT = 1,
    TYPE_SCROLL,
    TYPE_WAND,
    TYPE_STAFF,
    TYPE_WEAPON,
    TYPE_FURNITURE,
    TYPE_ARMOUR = 9,
    TYPE_POTION,
    TYPE_CONTAINER = 15,
    TYPE_NOTE,
    TYPE_DRINK,
    TYPE_FOOD = 19,
    TYPE_MONEY,
    TYPE_FOUNTAIN = 23,
};

/* Each is a list of words, by number or by bit. A "-" stands for nothing. */
extern const char zone_flag_words[], room_flag_words[], sector_words[], mob_flag_words[],
    effect_words[], position_words[], attack_words[], object_flag_words[], wear_words[],
    equipment_words[], apply_words[], liquid_words[], spell_words[], shop_flag_words[],
    customer_words[], shop_message_words[];

extern const char *const direction_names[DIRECTIONS];

typedef struct {
    char text[32];
} Label;

/* A number that the list lacks gives such as "unknown_40". */
Label word_at(const char *words, int number);
Label type_word(const Circle *circle, int type);

/* The attribute for a key of an enhanced mob, such as "Str", or NULL. */
const char *ability_attribute(const char *key, size_t length);

/* The object type that a line of a shop file starts with, by name. Moves past it, or gives -1. */
int type_named(const char **line);

/* The stock slot of an object, or "". */
Label object_slot(const Object *object);

/* Whether a reset loads it as so many coins. */
bool object_is_cash(const Object *object);
