/* packs.h - what the files that deal with packs share. For this folder alone. */
#pragma once
#include "world/pack.h"

/* A pack is the entity of KIND_PACK that has its owner's serial. Serial 0 is the dictionary. */
#define DICTIONARY_ID id_make(KIND_PACK, 0)

/* The index of one pack, which lasts as long as the entity has FIELD_PACKED. */
typedef struct Pack {
    World *world;
    Entity *owner;
    const Text *bytes;
    uint32_t slot;
    bool is_open, is_changed;
} Pack;

typedef ARRAY(uint32_t) Numbers;

/* Where the things of one shape are. */
typedef struct {
    uint32_t closed_things;
    Numbers groups; /* a bit for each group of slots in which some pack has one */
} ShapeUse;

typedef struct {
    EntityId owner;
    int64_t since;
} Waiting;

/* One thing, as the front of a pack tells of it. */
typedef struct {
    EntityId id;
    uint64_t shape; /* a word of the dictionary: the table of its template and logics */
    uint64_t place; /* 0 for the owner, or else the thing that holds it, counted from 1 */
} PackedThing;

typedef ARRAY(PackedThing) PackedThings;

typedef struct Packs {
    /* pack_index.c */
    ARRAY(Pack *) slots; /* or NULL */
    Numbers free_slots;
    Numbers *buckets;
    Map shapes;                 /* ShapeUses, by the number of the word counted from 1 */
    ShapeUse *low_shapes[4096]; /* or NULL: the same, for the first words */
    uint64_t closed_things, highest_serial;
    PackedThings scratch;

    /* pack_format.c */
    Map word_numbers; /* from a word's hash to its number, counted from 1 */
    uint32_t words_hashed;

    /* pack.c */
    ARRAY(Waiting) waiting; /* soonest first, from `first_waiting` on */
    uint32_t first_waiting;
    Map waiting_owners;
    IdList changed; /* the owners of packs that have `is_changed` */
    int64_t opened; /* things, in this turn */
    int64_t rests_until;
} Packs;

/* pack_format.c */

/* The things must be in order of id, and each in the owner or in another of them. */
Value pack_encode(World *world, const EntityList *things);

/* Replaces `things`, which come in order of id. Returns where their other values begin. */
const char *pack_decode_front(const Text *bytes, PackedThings *things);
bool pack_has(const Text *bytes, EntityId id);

/* Makes the things, with no record in the log. */
void pack_decode(World *world, const Pack *pack);

/* The dictionary's words, in order of number. */
const Table *pack_words(const World *world);

/* pack_index.c */

/* Before and after FIELD_PACKED changes. The new pack is closed. */
void pack_unindex(World *world, const Entity *entity);
void pack_index(World *world, const Entity *entity);

/* The pack, open or closed, that has this thing; or NULL. */
Pack *pack_holding(const World *world, EntityId id);

void pack_set_open(Pack *pack, bool is_open);
void packs_free(Packs *packs);

/* pack.c */

void pack_open(Pack *pack);

/* Opens the closed pack that has this thing, if there is one, and returns the thing; or NULL. */
Entity *pack_fetch(const World *world, EntityId id);
