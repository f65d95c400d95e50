/* catalog.h - all the definitions that a world's files give, compressed.
 *
 * A catalog never changes, so any thread may use it. It is one block of bytes with no pointers, so
 * the cache can keep it as it is. Definitions are numbered from 0, in the order of the files.
 */
#pragma once
#include "base/diagnostics.h"
#include "base/map.h"
#include "world/codec.h"
#include "world/field.h"

typedef struct Catalog Catalog;

typedef struct {
    EntityId id;
    Value table;
    Where where;
    uint32_t number;
} Definition;

typedef struct {
    const uint32_t *items;
    uint32_t count;
} Links;

#define NOT_IN_CATALOG UINT32_MAX

/* No id may come twice. What `earlier` has alike is not compressed again; it may be NULL. A run
 * that will soon end need not compress at all. */
Catalog *catalog_new(const Definition *definitions, uint32_t count, const Catalog *earlier,
                     bool compresses);

/* Takes over a block from malloc that begins with what catalog_bytes gave this very program. */
Catalog *catalog_adopt(char *block);
Bytes catalog_bytes(const Catalog *catalog);
void catalog_free(Catalog *catalog);

/* Of all that it holds. */
uint64_t catalog_hash(const Catalog *catalog);

/* Appends the ids whose definitions are new or different, and then those that have gone. */
void catalog_compare(const Catalog *old, const Catalog *new, IdList *changed);

/* These decompress nothing. A NULL catalog is empty for the first two. */

uint32_t catalog_count(const Catalog *catalog);
uint32_t catalog_number(const Catalog *catalog, EntityId id);
EntityId catalog_id(const Catalog *catalog, uint32_t number);
const char *catalog_file(const Catalog *catalog, uint32_t number);

/* The numbers of a room's portals, or of a region's rooms and portals. Some may come twice. */
Links catalog_links(const Catalog *catalog, EntityId id);

/* Appends, as serials, the references in a definition or in state. See references.h. */
void catalog_list_references(Value table, IdList *serials);

/* Appends the ids of the definitions that refer to any of these, among those of a few others. */
void catalog_list_suspects(const Catalog *catalog, const IdList *named, IdList *suspects);

/* A plain definition has only attributes and such fields: it extends nothing, and is not built. */
bool catalog_is_plain(const Catalog *catalog, uint32_t number);

static inline bool field_is_plain(int64_t field)
{
    return field >= FIELD_FIRST_INHERITED || field == FIELD_KEY || field == FIELD_REGION ||
           field == FIELD_PATHS || field == FIELD_CLOSED || field == FIELD_SCRIPTED;
}

/* Keeps the pages that it has decompressed, until it is cleared. Start with {catalog}. */
typedef struct {
    const Catalog *catalog;
    Map pages;
    RecentValues recent;
} CatalogReader;

/* The caller owns the table. */
Definition catalog_read(CatalogReader *reader, uint32_t number);
void catalog_reader_clear(CatalogReader *reader);
