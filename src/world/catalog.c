/* catalog.c - the block is a Header and then the arrays of struct Catalog, in that order.
 *
 * A page is a run of definitions from one file, each a Record and then its table as codec.c writes
 * it. Pages are compressed apart, so reading a definition costs one small page, and an edit changes
 * only the pages of its file. `places` is a hash table of numbers counted from 1, with linear
 * probing, and is never full.
 */
#include "catalog.h"

#include "world/path.h"

#include <assert.h>
#include <xxhash.h>
#include <zlib.h>

enum { PAGE_BYTES = 16 << 10, COMPRESSION_LEVEL = 3, FILTER_BITS = 1024, FILTER_PROBES = 3 };

typedef struct {
    uint64_t hash, paths_size, data_size;
    uint32_t count, page_count, place_count, link_count;
} Header;

typedef struct {
    XXH128_hash_t hash; /* of its ids and its records */
    uint64_t start;     /* in `data` */
    uint64_t length, compressed_length;
    uint32_t first, path;            /* the second is a place in `paths` */
    uint8_t filter[FILTER_BITS / 8]; /* a Bloom filter of what its definitions refer to */
} Page;

typedef struct {
    uint32_t line, length;
} Record;

struct Catalog {
    Header *header;
    Page *pages;
    EntityId *ids;
    uint32_t *places;
    uint32_t *link_ends, *links; /* those of one definition start where the last one's end */
    bool *is_plain;
    char *paths;
    char *data;
};

static size_t size_before_data(const Header *header)
{
    return sizeof(Header) + header->page_count * sizeof(Page) +
           header->count * (sizeof(EntityId) + sizeof(uint32_t) + sizeof(bool)) +
           ((size_t)header->place_count + header->link_count) * sizeof(uint32_t) +
           header->paths_size;
}

Catalog *catalog_adopt(char *block)
{
    Catalog *catalog = NEW(Catalog);
    const Header *header = catalog->header = (Header *)block;
    catalog->pages = (Page *)(catalog->header + 1);
    catalog->ids = (EntityId *)(catalog->pages + header->page_count);
    catalog->places = (uint32_t *)(catalog->ids + header->count);
    catalog->link_ends = catalog->places + header->place_count;
    catalog->links = catalog->link_ends + header->count;
    catalog->is_plain = (bool *)(catalog->links + header->link_count);
    catalog->paths = (char *)(catalog->is_plain + header->count);
    catalog->data = catalog->paths + header->paths_size;
    return catalog;
}

Bytes catalog_bytes(const Catalog *catalog)
{
    return (Bytes){(const char *)catalog->header, catalog->data + catalog->header->data_size};
}

void catalog_free(Catalog *catalog)
{
    if (catalog)
        free(catalog->header);
    free(catalog);
}

uint64_t catalog_hash(const Catalog *catalog)
{
    return catalog->header->hash;
}

uint32_t catalog_count(const Catalog *catalog)
{
    return catalog ? catalog->header->count : 0;
}

/* Where the id is, or would go. Ids of what files define are hashes already. */
static uint32_t *place_of(const Catalog *catalog, EntityId id)
{
    uint32_t count = catalog->header->place_count;
    for (uint32_t at = (uint64_t)(uint32_t)id * count >> 32;; at = at + 1 < count ? at + 1 : 0)
        if (!catalog->places[at] || catalog->ids[catalog->places[at] - 1] == id)
            return &catalog->places[at];
}

uint32_t catalog_number(const Catalog *catalog, EntityId id)
{
    return catalog && kind_is_defined(id_kind(id)) ? *place_of(catalog, id) - 1 : NOT_IN_CATALOG;
}

EntityId catalog_id(const Catalog *catalog, uint32_t number)
{
    return catalog->ids[number];
}

bool catalog_is_plain(const Catalog *catalog, uint32_t number)
{
    return catalog->is_plain[number];
}

Links catalog_links(const Catalog *catalog, EntityId id)
{
    uint32_t number = catalog_number(catalog, id);
    if (number == NOT_IN_CATALOG)
        return (Links){0};
    uint32_t start = number ? catalog->link_ends[number - 1] : 0;
    return (Links){catalog->links + start, catalog->link_ends[number] - start};
}

static const Page *page_of(const Catalog *catalog, uint32_t number)
{
    uint32_t low = 0, high = catalog->header->page_count;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        *(catalog->pages[middle].first <= number ? &low : &high) = middle;
    }
    return &catalog->pages[low];
}

const char *catalog_file(const Catalog *catalog, uint32_t number)
{
    return catalog->paths + page_of(catalog, number)->path;
}

/* The number after that of its last definition. */
static uint32_t page_end(const Catalog *catalog, const Page *page)
{
    const Header *header = catalog->header;
    return page + 1 < catalog->pages + header->page_count ? page[1].first : header->count;
}

static void list_names(Value value, IdList *serials)
{
    if (as_entity(value) || as_text(value))
        ARRAY_PUSH(*serials) =
            id_serial(as_text(value) ? id_from_key(KIND_NONE, as_text(value)) : value.entity);
    EACH (pair, *as_table(value)) {
        list_names(pair->key, serials);
        list_names(pair->value, serials);
    }
}

void catalog_list_references(Value table, IdList *serials)
{
    EACH (pair, *as_table(table)) {
        int64_t field = as_integer(pair->key);
        if (as_text(pair->key) || field == FIELD_TEMPLATE || field == FIELD_SPAWNS ||
            field == FIELD_LOGICS || field == FIELD_COMMANDS || field == FIELD_DIALOG ||
            field == FIELD_EDITS)
            list_names(pair->value, serials);
    }
}

/* A serial is a hash already, so its lowest digits in base FILTER_BITS are the probes. */
static void filter_add(Page *page, uint64_t serial)
{
    for (int i = 0; i < FILTER_PROBES; i++, serial /= FILTER_BITS)
        page->filter[serial % FILTER_BITS / 8] |= 1 << serial % 8;
}

static bool filter_may_have(const Page *page, uint64_t serial)
{
    for (int i = 0; i < FILTER_PROBES; i++, serial /= FILTER_BITS)
        if (!(page->filter[serial % FILTER_BITS / 8] & 1 << serial % 8))
            return false;
    return true;
}

void catalog_list_suspects(const Catalog *catalog, const IdList *named, IdList *suspects)
{
    const Page *end = catalog->pages + catalog->header->page_count;
    for (const Page *page = catalog->pages; page < end; page++) {
        bool is_suspect = false;
        for (uint32_t i = 0; i < named->count && !is_suspect; i++)
            is_suspect = filter_may_have(page, id_serial(named->items[i]));
        for (uint32_t at = page->first; is_suspect && at < page_end(catalog, page); at++)
            ARRAY_PUSH(*suspects) = catalog->ids[at];
    }
}

/* Where each of its Records is, in one block with them, which the caller frees. zlib checks a sum.
 */
static char **decompress(const Catalog *catalog, const Page *page)
{
    uLongf length = page->length;
    uint32_t count = page_end(catalog, page) - page->first;
    char **records = memory_resize(NULL, count * sizeof *records + length);
    char *at = (char *)(records + count);
    int status = uncompress((Bytef *)at, &length, (Bytef *)catalog->data + page->start,
                            page->compressed_length);
    assert(status == Z_OK);
    for (uint32_t i = 0; i < count; i++) {
        Record record;
        memcpy(&record, records[i] = at, sizeof record);
        at += sizeof record + record.length;
    }
    return records;
}

/* The bytes of its table, which last until the reader is cleared. */
static Bytes find_table(CatalogReader *reader, uint32_t number, Record *record)
{
    const Page *page = page_of(reader->catalog, number);
    char **records = map_get(&reader->pages, page->first + 1);
    if (!records)
        map_put(&reader->pages, page->first + 1, records = decompress(reader->catalog, page));
    const char *at = records[number - page->first];
    memcpy(record, at, sizeof *record);
    return (Bytes){at + sizeof *record, at + sizeof *record + record->length};
}

Definition catalog_read(CatalogReader *reader, uint32_t number)
{
    Record record;
    Value table;
    bool is_sound =
        codec_decode_sharing(find_table(reader, number, &record), &reader->recent, &table);
    assert(is_sound);
    return (Definition){reader->catalog->ids[number],
                        table,
                        {catalog_file(reader->catalog, number), (int)record.line},
                        number};
}

void catalog_reader_clear(CatalogReader *reader)
{
    map_free_values(&reader->pages);
    codec_forget(&reader->recent);
}

static Map index_pages(const Catalog *catalog)
{
    Map pages = {0};
    for (uint32_t i = 0; catalog && i < catalog->header->page_count; i++)
        map_put(&pages, catalog->pages[i].hash.low64 | 1, &catalog->pages[i]);
    return pages;
}

static const Page *find_twin(const Map *pages, const Page *page)
{
    const Page *twin = map_get(pages, page->hash.low64 | 1);
    return twin && XXH128_isEqual(twin->hash, page->hash) ? twin : NULL;
}

/* Appends the ids of the definitions on the pages that `other` lacks. */
static void list_unshared(const Catalog *catalog, const Catalog *other, IdList *ids)
{
    Map others = index_pages(other);
    const Page *end = catalog->pages + catalog->header->page_count;
    for (const Page *page = catalog->pages; page < end; page++) {
        uint64_t after = page_end(catalog, page);
        for (uint64_t at = find_twin(&others, page) ? after : page->first; at < after; at++)
            ARRAY_PUSH(*ids) = catalog->ids[at];
    }
    map_free(&others);
}

/* Tables are in order of key, so equal ones have equal bytes. */
static bool is_alike(CatalogReader *old, CatalogReader *new, EntityId id)
{
    uint32_t number = catalog_number(old->catalog, id);
    if (number == NOT_IN_CATALOG)
        return false;
    Record record;
    Bytes a = find_table(old, number, &record);
    Bytes b = find_table(new, catalog_number(new->catalog, id), &record);
    return bytes_length(a) == bytes_length(b) && !memcmp(a.at, b.at, bytes_length(a));
}

void catalog_compare(const Catalog *old, const Catalog *new, IdList *changed)
{
    CatalogReader before = {old}, after = {new};
    IdList suspects = {0};
    list_unshared(new, old, &suspects);
    EACH (id, suspects)
        if (!is_alike(&before, &after, *id))
            ARRAY_PUSH(*changed) = *id;
    suspects.count = 0;
    list_unshared(old, new, &suspects);
    EACH (id, suspects)
        if (catalog_number(new, *id) == NOT_IN_CATALOG)
            ARRAY_PUSH(*changed) = *id;
    ARRAY_FREE(suspects);
    catalog_reader_clear(&before);
    catalog_reader_clear(&after);
}

typedef struct {
    EntityId owner;
    uint32_t number;
} Link;

typedef struct {
    const Definition *definitions;
    const Catalog *earlier;
    Map earlier_pages;
    int level;
    ARRAY(Page) pages;
    ARRAY(Link) links;
    Buffer paths, data, records, ids; /* the last two, of the page that is being filled */
    uint64_t hash;
} Writer;

static void fill_filter(Page *page, const Definition *definitions, uint32_t after)
{
    IdList serials = {0};
    for (uint32_t number = page->first; number < after; number++)
        catalog_list_references(definitions[number].table, &serials);
    EACH (serial, serials)
        filter_add(page, *serial);
    ARRAY_FREE(serials);
}

static void end_page(Writer *writer, const char *file, uint32_t after)
{
    Page page = {.start = writer->data.length,
                 .length = writer->records.length,
                 .first = after - writer->ids.length / sizeof(EntityId)};
    buffer_add(&writer->records, writer->ids.data, writer->ids.length);
    page.hash = XXH3_128bits(writer->records.data, writer->records.length);
    page.path = writer->paths.length;
    buffer_add(&writer->paths, file, strlen(file) + 1);
    const Page *twin = find_twin(&writer->earlier_pages, &page);
    if (twin) {
        memcpy(page.filter, twin->filter, sizeof page.filter);
        page.compressed_length = twin->compressed_length;
        buffer_add(&writer->data, writer->earlier->data + twin->start, twin->compressed_length);
    } else {
        fill_filter(&page, writer->definitions, after);
        uLongf length = compressBound(page.length);
        int status = compress2((Bytef *)buffer_reserve(&writer->data, length), &length,
                               (const Bytef *)writer->records.data, page.length, writer->level);
        assert(status == Z_OK);
        buffer_truncate(&writer->data, writer->data.length + (page.compressed_length = length));
    }
    ARRAY_PUSH(writer->pages) = page;
    writer->hash = XXH3_64bits_withSeed(&page.hash, sizeof page.hash, writer->hash);
    buffer_truncate(&writer->records, 0);
    buffer_truncate(&writer->ids, 0);
}

static void put_definition(Writer *writer, const Definition *definition, uint32_t number)
{
    Buffer *out = &writer->records;
    Record record = {definition->where.line};
    buffer_add(out, &record, sizeof record);
    size_t start = out->length;
    codec_put_value(out, definition->table);
    record.length = out->length - start;
    memcpy(out->data + start - sizeof record, &record, sizeof record);
    buffer_add(&writer->ids, &definition->id, sizeof definition->id);

    Kind kind = id_kind(definition->id);
    if (kind == KIND_ROOM || kind == KIND_PORTAL)
        ARRAY_PUSH(writer->links) =
            (Link){as_entity(table_at(definition->table, FIELD_REGION)), number};
    Value paths = table_at(definition->table, FIELD_PATHS);
    for (Path path = {0}; path_next(paths, &path);) {
        ARRAY_PUSH(writer->links) = (Link){path.from, number};
        ARRAY_PUSH(writer->links) = (Link){path.to, number};
    }
}

static bool is_plain(Value table)
{
    EACH (pair, *as_table(table))
        if (pair->key.type == VALUE_INTEGER && !field_is_plain(pair->key.integer))
            return false;
    return true;
}

/* A counting sort by owner. A built file may name an owner that nothing defines. */
static void sort_links(Catalog *catalog, Writer *writer)
{
    EACH (link, writer->links)
        if ((link->owner = catalog_number(catalog, link->owner)) != NOT_IN_CATALOG)
            catalog->link_ends[link->owner]++;
    for (uint32_t i = 0, start = 0; i < catalog->header->count; i++) {
        uint32_t count = catalog->link_ends[i];
        catalog->link_ends[i] = start;
        start += count;
    }
    EACH (link, writer->links)
        if (link->owner != NOT_IN_CATALOG)
            catalog->links[catalog->link_ends[link->owner]++] = link->number;
}

Catalog *catalog_new(const Definition *definitions, uint32_t count, const Catalog *earlier,
                     bool compresses)
{
    Writer writer = {definitions, earlier, index_pages(earlier),
                     compresses ? COMPRESSION_LEVEL : Z_NO_COMPRESSION};
    for (uint32_t i = 0; i < count; i++) {
        const char *file = definitions[i].where.file;
        put_definition(&writer, &definitions[i], i);
        if (i + 1 == count || definitions[i + 1].where.file != file ||
            writer.records.length >= PAGE_BYTES)
            end_page(&writer, file, i + 1);
    }
    Header header = {.hash = writer.hash,
                     .paths_size = writer.paths.length,
                     .data_size = writer.data.length,
                     .count = count,
                     .page_count = writer.pages.count,
                     .place_count = count + count / 2 + 1,
                     .link_count = writer.links.count};
    char *block = memory_zeroed(size_before_data(&header) + header.data_size);
    Catalog *catalog = catalog_adopt(memcpy(block, &header, sizeof header));
    memcpy(catalog->paths, buffer_text(&writer.paths), writer.paths.length);
    for (uint32_t i = 0; i < writer.pages.count; i++)
        catalog->pages[i] = writer.pages.items[i];
    memcpy(catalog->data, buffer_text(&writer.data), writer.data.length);
    for (uint32_t i = 0; i < count; i++) {
        *place_of(catalog, catalog->ids[i] = definitions[i].id) = i + 1;
        catalog->is_plain[i] = is_plain(definitions[i].table);
    }
    sort_links(catalog, &writer);

    map_free(&writer.earlier_pages);
    ARRAY_FREE(writer.pages);
    ARRAY_FREE(writer.links);
    buffer_free(&writer.paths);
    buffer_free(&writer.data);
    buffer_free(&writer.records);
    buffer_free(&writer.ids);
    return catalog;
}
