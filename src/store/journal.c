/* journal.c - the records that hold each turn's changes.
 *
 * A journal is a run of records. Each is a Header and then rows: an entity's id, a key, a length
 * and the new value. A row replaces what was there, so only the last row for a key matters, and a
 * Batch keeps only that one.
 *
 * What must stay true:
 * - A record is used whole or not at all, so a turn is never half stored.
 * - Sequence numbers rise by one. A batch takes a record only if it is the very next, so the state
 *   is always one that the world really had.
 * - Reading stops at the first bad record, and says why. An unfinished write or a hole is what a
 *   crash leaves, and nobody was told of that play. Anything else is damage.
 */
#include "journal.h"

#include <endian.h>
#include <errno.h>
#include <xxhash.h>

/* The header has its own checksum, or a damaged length would pass for an unfinished write. */
typedef struct {
    uint64_t header_checksum, changes_checksum, length, folded;
    uint64_t database, sequence, clock, last_serial;
} Header;

enum { SECTOR = 512 };

static uint64_t checksum_header(const Header *header)
{
    return XXH3_64bits(&header->changes_checksum, sizeof *header - sizeof header->header_checksum);
}

/* A loop that changes a large table leaves many versions of it in the log. */
static bool is_superseded_table(const Change *change)
{
    if (change->new.type != VALUE_TABLE)
        return false;
    return as_table(table_find(change->entity->own, change->key)) != change->new.table;
}

static void put_change(Buffer *out, const Change *change)
{
    codec_put_word(out, change->entity->id);
    codec_put_value(out, change->key);
    uint32_t length = 0;
    buffer_add(out, &length, sizeof length);
    size_t start = out->length;
    if (change->new.type != VALUE_NIL)
        codec_put_value(out, change->new);
    length = htole32(out->length - start);
    memcpy(out->data + start - sizeof length, &length, sizeof length);
}

bool record_encode(Buffer *out, JournalMark mark, uint64_t folded, const World *world)
{
    Header header = {0};
    buffer_truncate(out, 0);
    buffer_add(out, &header, sizeof header);
    if (world)
        EACH (change, world->changes)
            if (change_is_stored(change) && !is_superseded_table(change))
                put_change(out, change);

    size_t length = out->length - sizeof header;
    header = (Header){
        .changes_checksum = htole64(XXH3_64bits(out->data + sizeof header, length)),
        .length = htole64(length),
        .folded = htole64(folded),
        .database = htole64(mark.database),
        .sequence = htole64(mark.sequence),
        .clock = htole64(mark.clock),
        .last_serial = htole64(mark.last_serial),
    };
    header.header_checksum = htole64(checksum_header(&header));
    memcpy(out->data, &header, sizeof header);
    return length > 0;
}

static bool take_row(Bytes *changes, Row *row)
{
    const char *start = changes->at;
    if (!codec_take_word(changes, &row->entity) || !codec_take_key(changes, &row->key))
        return false;
    row->name = (Bytes){start, changes->at};
    uint32_t length;
    if (!bytes_take(changes, sizeof length, &row->value))
        return false;
    memcpy(&length, row->value.at, sizeof length);
    return bytes_take(changes, le32toh(length), &row->value);
}

static JournalEnd take_record(Bytes *in, Record *record)
{
    Header header;
    Bytes bytes;
    if (!bytes_take(in, sizeof header, &bytes))
        return JOURNAL_TORN;
    memcpy(&header, bytes.at, sizeof header);
    if (le64toh(header.header_checksum) != checksum_header(&header))
        return JOURNAL_DAMAGED;
    if (!bytes_take(in, le64toh(header.length), &bytes))
        return JOURNAL_TORN;
    if (le64toh(header.changes_checksum) != XXH3_64bits(bytes.at, bytes_length(bytes)))
        return JOURNAL_DAMAGED;
    JournalMark mark = {le64toh(header.database), le64toh(header.sequence), le64toh(header.clock),
                        le64toh(header.last_serial)};
    *record = (Record){mark, le64toh(header.folded), bytes};
    for (Row row; bytes.at < bytes.end;)
        if (!take_row(&bytes, &row))
            return JOURNAL_DAMAGED;
    return JOURNAL_WHOLE;
}

/* A write that never reached the disk reads as zeros up to the end of a sector. */
static bool has_hole(const Buffer *file, size_t from, size_t to)
{
    static const char zeros[SECTOR];
    for (size_t next; from < to; from = next) {
        next = (from / SECTOR + 1) * SECTOR;
        if (!memcmp(file->data + from, zeros, (next < file->length ? next : file->length) - from))
            return true;
    }
    return false;
}

void journal_parse(Journal *journal)
{
    const char *start = buffer_text(&journal->bytes);
    Bytes in = {start, start + journal->bytes.length};
    journal->records.count = journal->valid_length = 0;
    journal->end = JOURNAL_WHOLE;
    for (Record record; in.at < in.end && !(journal->end = take_record(&in, &record));) {
        ARRAY_PUSH(journal->records) = record;
        journal->valid_length = in.at - start;
    }
    if (journal->end == JOURNAL_DAMAGED &&
        has_hole(&journal->bytes, journal->valid_length, in.at - start))
        journal->end = JOURNAL_HOLED;
}

bool journal_read(Journal *journal, const char *path, Buffer *problem)
{
    buffer_truncate(&journal->bytes, 0);
    if (!buffer_read_file(&journal->bytes, path, SIZE_MAX) && errno != ENOENT)
        return problem_cannot(problem, "read", path);
    journal_parse(journal);
    return true;
}

void journal_free(Journal *journal)
{
    buffer_free(&journal->bytes);
    ARRAY_FREE(journal->records);
}

static void put_row(Batch *batch, Row row)
{
    size_t length = bytes_length(row.name);
    for (uint64_t hash = XXH3_64bits(row.name.at, length) | 1;; hash += 2) {
        uintptr_t place = (uintptr_t)map_get(&batch->places, hash);
        if (!place) {
            ARRAY_PUSH(batch->rows) = row;
            /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
            map_put(&batch->places, hash, (void *)(uintptr_t)batch->rows.count);
            return;
        }
        Row *known = &batch->rows.items[place - 1];
        if (bytes_length(known->name) == length && !memcmp(known->name.at, row.name.at, length)) {
            known->value = row.value;
            return;
        }
    }
}

/* Returns how many of this database's records are still ahead of the batch. */
static size_t gather_one(Batch *batch, const Journal *journal, bool takes_rows)
{
    size_t ahead = 0;
    EACH (record, journal->records) {
        JournalMark mark = record->mark;
        if (mark.database != batch->mark.database || mark.sequence <= batch->mark.sequence)
            continue;
        if (mark.sequence - 1 > batch->mark.sequence) {
            ahead++;
            continue;
        }
        Bytes changes = record->changes;
        for (Row row; takes_rows && take_row(&changes, &row);)
            put_row(batch, row);
        batch->mark = mark;
    }
    return ahead;
}

static size_t gather(Batch *batch, const Journal *journals, int count, bool takes_rows)
{
    size_t ahead;
    uint64_t reached;
    do {
        reached = batch->mark.sequence;
        ahead = 0;
        for (int i = 0; i < count; i++)
            ahead += gather_one(batch, &journals[i], takes_rows);
    } while (ahead && batch->mark.sequence != reached);
    return ahead;
}

size_t batch_gather(Batch *batch, const Journal *journals, int count)
{
    return gather(batch, journals, count, true);
}

JournalMark journal_reach(JournalMark from, const Journal *journals, int count)
{
    Batch batch = {from};
    gather(&batch, journals, count, false);
    return batch.mark;
}

void batch_add_world(Batch *batch, Buffer *bytes, const World *world)
{
    EACH (slot, world->entities) {
        Entity *entity = slot->value;
        if (!slot->key || !change_is_stored(&(Change){entity}))
            continue;
        EACH (pair, *as_table(entity->own))
            put_change(bytes, &(Change){entity, pair->key, .new = pair->value});
    }
    Bytes rows = {buffer_text(bytes), buffer_text(bytes) + bytes->length};
    for (Row row; take_row(&rows, &row);)
        ARRAY_PUSH(batch->rows) = row;
}

void batch_free(Batch *batch)
{
    ARRAY_FREE(batch->rows);
    map_free(&batch->places);
}
