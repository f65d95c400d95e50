/* journal.h - writes and reads the records that hold each turn's changes. */
#pragma once
#include "store/files.h"
#include "world/codec.h"
#include "world/world.h"

/* How far a world has come. The database holds one, and so does each record. */
typedef struct {
    uint64_t database; /* a random id */
    uint64_t sequence; /* counts records */
    uint64_t clock, last_serial;
} JournalMark;

/* Replaces `out` with a record of the world's log, and returns whether any change is in it.
 * With no world it holds only the mark. The database is known to have reached `folded`. */
bool record_encode(Buffer *out, JournalMark mark, uint64_t folded, const World *world);

typedef struct {
    JournalMark mark;
    uint64_t folded;
    Bytes changes;
} Record;

typedef struct {
    EntityId entity;
    RawKey key;
    Bytes name;  /* the entity and the key together, as bytes */
    Bytes value; /* empty to remove the row */
} Row;

/* Why the reading of a journal stopped. */
typedef enum {
    JOURNAL_WHOLE,
    JOURNAL_TORN,    /* it ends inside a record, whose write never finished */
    JOURNAL_HOLED,   /* a record runs into the zeros that a power cut leaves */
    JOURNAL_DAMAGED, /* a record is not what was written */
} JournalEnd;

/* {0} is empty. */
typedef struct {
    Buffer bytes;
    ARRAY(Record) records; /* the valid ones at the front; they borrow from `bytes` */
    JournalEnd end;
    size_t valid_length;
} Journal;

/* Replaces what `journal` held. A missing file reads as an empty one. */
bool journal_read(Journal *journal, const char *path, Buffer *problem);

/* Finds the records in `bytes`. */
void journal_parse(Journal *journal);
void journal_free(Journal *journal);

/* The rows that a run of records leaves, each once however often it changed. It borrows from the
 * journals. Start with {mark} of the database. */
typedef struct {
    JournalMark mark;
    ARRAY(Row) rows;
    Map places; /* from the hash of a row's name to its place in `rows`, counted from 1 */
} Batch;

/* Adds the records that follow on from the batch's mark without a gap. The journals may be given
 * in any order. Returns how many later records of this database that leaves out. */
size_t batch_gather(Batch *batch, const Journal *journals, int count);

/* The mark that a batch would come to. */
JournalMark journal_reach(JournalMark from, const Journal *journals, int count);

/* Adds every stored row of the world to an empty batch, which then borrows from `bytes`. */
void batch_add_world(Batch *batch, Buffer *bytes, const World *world);
void batch_free(Batch *batch);
