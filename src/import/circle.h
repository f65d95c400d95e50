/* circle.h - a CircleMUD or tbaMUD world as its files give it, and its way into ours.
 *
 * Read the files, call circle_resolve, and then circle_convert. Texts keep their colour codes until
 * they are written. The Circle owns everything that it points to.
 */
#pragma once
#include "base/diagnostics.h"
#include "base/map.h"

enum { CIRCLE_MAX_FILE_BYTES = 16 << 20, CIRCLE_MAX_TEXT_BYTES = 64 << 10, DIRECTIONS = 10 };
enum { ZONE_SIZE = 100 };

typedef enum {
    PART_ZONES,
    PART_ROOMS,
    PART_MOBS,
    PART_OBJECTS,
    PART_SHOPS,
    PART_TRIGGERS,
    PART_QUESTS,
    PARTS
} Part;

extern const char *const part_nouns[PARTS];

typedef struct Zone Zone;
typedef struct Room Room;
typedef struct Shop Shop;
typedef struct Spawn Spawn;
typedef ARRAY(int) Integers;
typedef ARRAY(Spawn *) Spawns;

/* An extra description. */
typedef struct {
    Where where;
    const char *keywords, *text;
} Extra;

typedef ARRAY(Extra) Extras;

typedef ARRAY(const struct Reset *) Variables;

/* What every record starts with. */
typedef struct {
    Where where;
    int vnum;
    const char *name, *key;
    uint64_t flags;
    Zone *zone;
    Integers triggers;
    bool gains_triggers; /* from a reset */
    Extras extras;
} CircleRecord;

typedef ARRAY(CircleRecord *) Records;

/* How many of a mob or object the world may have, before a zone's resets stop loading it. */
typedef struct {
    const CircleRecord *thing;
    int most;
    bool is_contained; /* it is only ever loaded into something else */
} Limit;

typedef struct Reset {
    Where where;
    char command;
    bool is_conditional;
    int arguments[3];
    const char *variable, *value; /* of a V */
} Reset;

struct Zone {
    CircleRecord record;
    const char *builders;
    int bottom, top; /* CircleMUD 3.0 gives no bottom, which is then -1 */
    int minutes, mode, min_level, max_level;
    bool is_made_up;  /* for records that no zone covers */
    bool is_scripted; /* not all its rooms can be walked to and from */
    ARRAY(Reset) resets;
    ARRAY(Limit) limits;
    Records members[PARTS];
};

typedef enum { DOOR_OPEN, DOOR_CLOSED, DOOR_LOCKED } DoorState;

/* An exit. */
typedef struct Passage {
    Where where;
    const char *description, *keywords;
    int direction, door, key, to_vnum; /* door: 0 none, 1 plain, 2 pickproof, 3 hidden, 4 both */
    DoorState state;
    Room *to;
    struct Passage *other_side;
    bool is_second_side; /* the portal is written with the first */
} Passage;

struct Room {
    CircleRecord record;
    const char *description;
    int zone_vnum, sector;
    Passage *exits[DIRECTIONS];
    Spawns spawns;
    Variables variables;
    bool is_reached, leads_back; /* by exits, from the start and to it */
    Records neighbours;          /* the rooms whose exits lead here */
};

typedef struct {
    int count, sides, bonus;
} Dice;

/* What mobs and objects share. */
typedef struct {
    CircleRecord record;
    const char *keywords, *room_line, *description;
    uint64_t affects;
    int level, loaded;
} Thing;

typedef struct {
    const char *attribute;
    int value;
} Ability;

typedef struct {
    Thing thing;
    int alignment, thac0, armour_class, gold, experience, position, default_position, sex, attack;
    Dice hit_points, damage;
    ARRAY(Ability) abilities;
    const Shop *shop;
    bool is_equipped;
} Mob;

typedef struct {
    int location, modifier;
} Apply;

typedef struct {
    Thing thing;
    int type, values[4], weight, cost, rent, timer;
    uint64_t wear;
    ARRAY(Apply) applies;
    Spawn *latest; /* where a P reset puts things */
    bool is_stocked;
} Object;

enum { SHOP_MESSAGES = 7 };

struct Shop {
    CircleRecord record;
    Integers products, types, rooms;
    ARRAY(const char *) conditions; /* keywords that narrow a type */
    double charges, pays;
    const char *messages[SHOP_MESSAGES];
    int temper, keeper, hours[4];
    uint64_t refuses;
};

typedef struct {
    CircleRecord record;
    int owner, number; /* owner: 0 mob, 1 object, 2 room */
    const char *argument, *script;
} Trigger;

typedef struct {
    CircleRecord record;
    const char *summary, *briefing, *done, *abandoned;
    int type, master, target, previous, next, prerequisite;
    int points, penalty, min_level, max_level, hours, receiver, count;
    int gold, experience, prize;
} Quest;

/* A file of lib/misc or lib/text. */
typedef enum { TEXT_SOCIALS, TEXT_BLOWS, TEXT_HELP, TEXT_PAGE } LibKind;

typedef struct {
    LibKind kind;
    const char *name, *path, *text;
} LibFile;

/* How many there were in the old files, and how many of those could not be used. */
typedef struct {
    size_t found, lost;
} Tally;

struct Spawn {
    const Thing *thing;
    bool is_mob, is_worn;
    int position; /* where it is worn */
    int minutes;  /* until it is replaced; 0 if that is left to its room's zone */
    int size;     /* itself and all that it holds */
    Spawn *holder;
    Spawns contents;
    Integers triggers; /* that resets attach, beyond those of its kind */
    Variables variables;
};

/* What is sound in the old world, but has no like in the stock rules. */
typedef enum {
    LOSS_SPECIAL,
    LOSS_OVER_LIMIT,
    LOSS_DEPENDENT,
    LOSS_REMOVAL,
    LOSS_POSITION,
    LOSS_UNEVEN_DOOR,
    LOSS_FALSE_DOOR,
    LOSS_HIDDEN_TEXT,
    LOSS_COUNT,
} Loss;

typedef struct {
    Diagnostics *diags;
    const char *encoding;     /* as iconv names it; NULL for UTF-8 or else Windows-1252 */
    size_t letters, unlikely; /* past ASCII; and those that a wrong encoding would explain */
    Where first_unlikely;
    size_t found[PARTS]; /* records, whether they could be read or not */
    Tally files, resets;
    size_t socials, topics, blows; /* what was taken from lib */
    ARRAY(LibFile) lib;
    Records records[PARTS];
    Map by_vnum[PARTS];
    Spawns spawns;
    Strings texts;
    bool is_tba;            /* it has tbaMUD's wide flag fields */
    char colour_markers[4]; /* which of @, & and / start colour codes here */
    Room *start;
    size_t losses[LOSS_COUNT];
    Buffer loss_notes; /* a line each, "FILE:LINE: what" */
} Circle;

/* circle.c */
void *circle_find(const Circle *circle, Part part, int vnum);
/* Takes the record, and frees it with a warning if its number is taken. */
void circle_add(Circle *circle, Part part, CircleRecord *record);
void circle_discard(Part part, CircleRecord *record);
/* Takes the text, to free it with the rest. */
const char *circle_keep(Circle *circle, char *text);
void circle_free(Circle *circle);

extern const char *const loss_labels[LOSS_COUNT];

/* Counts a loss that only the report can keep. */
void circle_note_loss(Circle *circle, Loss loss, Where where);

/* Reads a lib/world folder, or one that holds it. False, with an error, if it is neither, or is
 * in another encoding. */
bool circle_read_folder(Circle *circle, const char *folder);
void circle_read_file(Circle *circle, Part part, const char *name, const Buffer *bytes);

/* Reads misc/ and text/, if they are beside the world's folder. */
void circle_read_lib(Circle *circle, const char *world);

/* Resolves numbers, gives out keys and plays the resets. False, with an error that names
 * `source`, if there is no room. */
bool circle_resolve(Circle *circle, const char *source);
void circle_play_resets(Circle *circle);
void circle_walk(Circle *circle);

typedef struct {
    char *path; /* within the new world */
    Buffer text;
} WorldFile;

typedef ARRAY(WorldFile) WorldFiles;

#define CIRCLE_REPORT "import-report.txt"

/* The first file is world.yaml. */
WorldFiles circle_convert(Circle *circle);
void world_files_free(WorldFiles *files);

/* summary.c; call these after circle_convert. */

/* Appends a line for each kind of thing of which much was lost. Returns whether there is any. */
bool circle_list_wholesale(const Circle *circle, Buffer *out);

/* Appends the commonest `kinds` of warning, each with its count and its first `examples`. */
void circle_list_warnings(const Circle *circle, size_t kinds, size_t examples, Buffer *out);

/* Appends what was left behind and what was made. */
void circle_summarise(const Circle *circle, Buffer *out);
