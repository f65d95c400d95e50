/* account.h - accounts, and the names of players' characters.
 *
 * An account's named fields are: name, password (its hash), level, its sanctions,
 * characters, last (played), and its preferences. They are not attributes.
 */
#pragma once
#include "game/level.h"
#include "world/world.h"

enum { MAX_CHARACTERS = 16, MIN_PASSWORD = 6, MAX_PASSWORD = 256 };

/* These return the key of the message that says what is wrong, or NULL. */

/* Whether `account`, or a new one if that is NULL, may take the name. Appends it as it is shown. */
const char *account_check_name(const World *world, const Entity *account, const char *typed,
                               Buffer *name);
const char *account_check_password(const char *password);

/* By name, in any case. */
Entity *account_find(const World *world, const char *name);
Entity *account_find_character(const World *world, const char *name);

/* The account of this name, or of the character of this name. */
Entity *account_find_either(const World *world, const char *name);

Entity *account_create(World *world, const char *name, const char *hash);
void account_set_password(World *world, Entity *account, const char *hash);
const char *account_name(const Entity *account);

/* Makes an instance of a template the account's character of this name. */
void account_add_character(World *world, Entity *account, Entity *character, const char *name);

/* Renames the account and the character of this name, whichever there are. The account becomes
 * another entity. */
void account_rename(World *world, const char *old, const char *name);

/* Destroys the character and all that it carries. */
void account_delete_character(World *world, Entity *account, Entity *character);

/* NULL for an NPC. */
Entity *account_of(const World *world, const Entity *character);

/* LEVEL_PLAYER for NULL. */
Level account_level(const Entity *account);
void account_set_level(World *world, Entity *account, Level level);
size_t account_count_admins(const World *world);
