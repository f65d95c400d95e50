/* kits.h - the kits that a world has on: those in the binary, and those in its own kits/.
 *
 * A kit is one feature, in a folder that is laid out like a world. A world knows each of its files
 * by the path inside that folder: stock/doors/logics/door.lua is "logics/door.lua".
 *
 * Where two files have one name, that of the higher origin gets it. The other is replaced if it
 * offers to be. If not, it is *shadowed*: it loads as "KIT/NAME", and kits still get it by NAME.
 */
#pragma once
#include "content/content.h"

#define STOCK "stock/"
#define WORLD_KITS "kits/"
#define KIT_FILE "kit.yaml"
#define KIT_PLAYER_FILE "player.lua"

typedef enum { FROM_STOCK, FROM_OPTIONAL_KIT, FROM_WORLDS_KIT, FROM_WORLD } Origin;

/* The files of the kits that are on: by origin, then each kit after those that it needs. Their
 * `name` is the path inside the kit. */
const SourceFiles *kits_files(const Draft *draft);

/* The last of those with this path inside its kit, or NULL. */
const SourceFile *kits_find(const Draft *draft, const char *inside, Origin highest);

Origin kits_origin(const Draft *draft, const char *path);

/* What the file at the path `user` means by a name in a folder such as "logics/". */
const char *kits_resolve(const Draft *draft, const char *folder, const char *name,
                         const char *user);

/* Whether some file means a shadowed one by this name. */
bool kits_is_shadowed(const Draft *draft, const char *folder, const char *name);

/* Warns of a world's data file that was probably meant to replace the one that it shadows. */
void kits_check_shadowed_data(const Draft *draft, Diagnostics *diags);
