/* vocabulary.h - what the numbers and bits in CircleMUD's files stand for. */
#pragma once
#include "import/circle.h"

#define BIT(number) ((uint64_t)1 << (number))

enum { ROOM_DARK, ROOM_DEATH, ROOM_NO_MOB, ROOM_PEACEFUL = 4 };
enum { ZONE_CLOSED };
enum { RESET_NEVER, RESET_WHEN_EMPTY };
enum { SHOP_ENDLESS_CASH = 2 };
enum { AFFECT_INFRAVISION = 11 };
enum { POSITION_STANDING = 8 };
enum { WEAR_TAKE };
enum { EQUIPMENT_PLACES = 18 };
enum { APPLY_ARMOUR_CLASS = 17, APPLY_HITROLL, APPLY_DAMROLL };
enum { LID_CLOSEABLE, LID_PICKPROOF, LID_CLOSED, LID_LOCKED };

enum {
    MOB_SPECIAL,
    MOB_SENTINEL,
    MOB_IS_NPC = 3,
    MOB_AGGRESSIVE = 5,
    MOB_STAY_ZONE,
    MOB_WIMPY,
    MOB_HATES_NEUTRAL = 10,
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

/* Each is a list of words, by number or by bit. */
extern const char zone_flag_words[], room_flag_words[], sector_words[], mob_flag_words[],
    affect_words[], position_words[], sex_words[], attack_words[], object_flag_words[],
    wear_words[], equipment_words[], apply_words[], liquid_words[], spell_words[],
    shop_flag_words[], customer_words[], shop_message_words[];

extern const char *const direction_names[DIRECTIONS];

typedef struct {
    char text[32];
} Word;

/* A number that the list lacks gives such as "unknown_40". */
Word word_at(const char *words, int number);
Word type_word(const Circle *circle, int type);

/* The object type that a line of a shop file starts with, by name. Moves past it, or gives -1. */
int type_named(const char **line);

/* The stock slot of an object, or "". */
Word object_slot(const Object *object);

/* Whether a reset loads it as so many coins. */
bool object_is_cash(const Object *object);
