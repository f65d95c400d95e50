/* account.h - accounts, and the names of players' characters.
 *
 * An account's named fields are: name, password (its hash), level, its sanctions,
 * characters, last (played), made (see accounts/menu.c), deleted (a set of names), identity, and
 * its preferences. They are not attributes.
 */
#pragma once
#include "world/world.h"

/* What an account may do: the one test of permission, in C and in scripts. Builders and moderators
 * have different powers, and admins have both, so a level is a set of bits. */
typedef enum { LEVEL_PLAYER, LEVEL_BUILDER, LEVEL_MODERATOR, LEVEL_ADMIN, LEVEL_COUNT } Level;

static inline bool level_allows(Level level, Level needed)
{
    return (level & needed) == needed;
}

static inline Level level_lower(Level a, Level b)
{
    return a & b;
}

const char *level_name(Level level);
bool level_named(const char *name, Level *level);

enum { MAX_CHARACTERS = 16, MIN_PASSWORD = 6, MAX_PASSWORD = 256 };

/* The key of the message that says what is wrong, or NULL. */
const char *account_check_password(const char *password);

/* Whether another has the name, or has lately deleted a character of it. `account` may be NULL. */
bool account_name_is_taken(const World *world, const Entity *account, const char *name);

/* By name, in any case. */
Entity *account_find(const World *world, const char *name);
Entity *account_find_character(const World *world, const char *name);

/* The account of this name, or of the character of this name. */
Entity *account_find_either(const World *world, const char *name);

/* The same, or else the account that last deleted a character of this name. */
Entity *account_find_answerable(const World *world, const char *name);

/* A number that no other account has, and that outlasts renaming and deleting characters. 0 for
 * NULL, and until it has made a character. */
int64_t account_identity(const Entity *account);

Entity *account_create(World *world, const char *name, const char *hash);
void account_set_password(World *world, Entity *account, const char *hash);
const char *account_name(const Entity *account);

/* Makes an instance of a template the account's character of this name. */
void account_add_character(World *world, Entity *account, Entity *character, const char *name);

/* Renames the account and the character of this name, whichever there are. The account becomes
 * another entity. */
void account_rename(World *world, const char *old, const char *name);

/* Destroys the character, its records and all that it carries. */
void account_delete_character(World *world, Entity *account, Entity *character);

/* Destroys an account that has no characters left, and frees the names that were held for it. */
void account_destroy(World *world, Entity *account);

/* With "/" and an account's identity, the key of the record in which scripts keep their own. */
#define ACCOUNT_RECORD "account data"

/* The same for one character, with "/NAME/" and its serial. */
#define CHARACTER_RECORD "character data"

/* Appends those. It looks at every record. */
void character_list_records(const World *world, EntityId character, EntityList *records);

/* NULL for an NPC. */
Entity *account_of(const World *world, const Entity *character);

/* LEVEL_PLAYER for NULL. */
Level account_level(const Entity *account);
void account_set_level(World *world, Entity *account, Level level);
size_t account_count_admins(const World *world);
