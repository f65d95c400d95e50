/* Reads the input as a journal, and then as the changes of a record whose checksums hold. */
#include "store/journal.h"

#include <assert.h>
#include <xxhash.h>

static void check_round_trip(Bytes bytes)
{
    Value value, again;
    if (!codec_decode(bytes, &value))
        return;
    Buffer out = {0};
    codec_put_value(&out, value);
    bool decodes = codec_decode((Bytes){out.data, out.data + out.length}, &again);
    assert(decodes && value_equal(value, again));
    value_release(value);
    value_release(again);
    buffer_free(&out);
}

static void replay(Journal *journal)
{
    /* With no slack after the bytes, the sanitiser sees a read past their end. */
    journal->bytes.data = memory_resize(journal->bytes.data, journal->bytes.length + 1);
    journal_parse(journal);
    assert((journal->end == JOURNAL_WHOLE) == (journal->valid_length == journal->bytes.length));
    Batch batch = {0};
    if (journal->records.count) {
        batch.mark = journal->records.items[0].mark;
        batch.mark.sequence--;
    }
    batch_gather(&batch, journal, 1);
    EACH (row, batch.rows)
        check_round_trip(row->value);
    batch_free(&batch);
    journal_free(journal);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Journal raw = {0}, sealed = {0};
    buffer_add(&raw.bytes, data, size);
    replay(&raw);

    Buffer header = {0};
    const uint64_t words[] = {XXH3_64bits(data, size), size, 0, 1, 1, 0, 0};
    for (size_t i = 0; i < COUNT(words); i++)
        codec_put_word(&header, words[i]);
    codec_put_word(&sealed.bytes, XXH3_64bits(header.data, header.length));
    buffer_add(&sealed.bytes, header.data, header.length);
    buffer_add(&sealed.bytes, data, size);
    buffer_free(&header);
    replay(&sealed);

    check_round_trip((Bytes){(const char *)data, (const char *)data + size});
    return 0;
}
