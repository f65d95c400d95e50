/* write_shared.c - writes what several kinds of record have. */
#include "writer.h"

#include "base/text.h"
#include "import/prose.h"
#include "import/vocabulary.h"

#include <ctype.h>
#include <inttypes.h>

enum { DETAIL_KEY_BYTES = 200 };

/* What the rules can roll. Larger dice become their average. */
enum { MAX_DICE = 10000, MAX_DICE_NUMBER = 1000000000 };

void put_logic(Writer *writer, const char *name, bool applies)
{
    if (applies)
        put_text(writer, NULL, name);
}

void put_dice(Writer *writer, const char *key, Dice dice)
{
    int64_t count = dice.count > 0 && dice.sides > 0 ? dice.count : 0,
            average = count * (dice.sides + (int64_t)1) / 2 + dice.bonus;
    if (!count || dice.sides == 1 || count > MAX_DICE || dice.sides > MAX_DICE_NUMBER ||
        abs(dice.bonus) > MAX_DICE_NUMBER)
        put(writer, key, "%" PRId64, average > 0 ? average : 1);
    else if (dice.bonus)
        put(writer, key, "%dd%d%+d", dice.count, dice.sides, dice.bonus);
    else
        put(writer, key, "%dd%d", dice.count, dice.sides);
}

void put_bits(Writer *writer, const char *key, const char *words, uint64_t bits)
{
    put_open(writer, key, INLINE_LIST);
    for (; bits; bits &= bits - 1)
        put_text(writer, NULL, word_at(words, __builtin_ctzll(bits)).text);
    put_close(writer);
}

void put_numbers(Writer *writer, const char *key, const Integers *numbers)
{
    put_open(writer, key, INLINE_LIST);
    EACH (number, *numbers)
        put(writer, NULL, "%d", *number);
    put_close(writer);
}

/* True the first time that it is given a word. */
static bool claim(Map *taken, const char *word)
{
    bool is_free = *word && !map_get(taken, text_hash(word));
    map_put(taken, text_hash(word), taken);
    return is_free;
}

void put_keywords(Writer *writer, const char *words, const char *name)
{
    Map taken = {0};
    Buffer folded = {0};
    prose_words(&folded, name, writer->circle->colour_markers);
    for (char *rest = folded.data; rest;)
        claim(&taken, strsep(&rest, " ,.'-"));
    prose_words(&folded, words, writer->circle->colour_markers);
    put_open(writer, "keywords", INLINE_LIST);
    for (char *rest = folded.data; rest;) {
        const char *word = strsep(&rest, " ");
        if (claim(&taken, word))
            put_text(writer, NULL, word);
    }
    put_close(writer);
    buffer_free(&folded);
    map_free(&taken);
}

static void put_detail(Writer *writer, const Extra *extra, Map *taken)
{
    Buffer folded = {0}, key = {0};
    prose_words(&folded, extra->keywords, writer->circle->colour_markers);
    bool is_whole = true;
    for (char *rest = folded.data; rest;) {
        const char *word = strsep(&rest, " ");
        if (key.length + strlen(word) >= DETAIL_KEY_BYTES)
            is_whole = false;
        else if (claim(taken, word))
            buffer_printf(&key, "%s%s", key.length ? " " : "", word);
    }
    if (!is_whole)
        diag_warning(writer->circle->diags, extra->where, "keywords past 200 bytes are left out");
    if (key.length)
        put_paragraphs(writer, key.data, extra->text);
    else
        circle_note_loss(writer->circle, LOSS_HIDDEN_TEXT, extra->where);
    buffer_free(&folded);
    buffer_free(&key);
}

void put_details(Writer *writer, const Extras *extras)
{
    Map taken = {0};
    put_open(writer, "details", BLOCK_MAP);
    for (uint32_t i = extras->count; i--;)
        if (extras->items[i].text[strspn(extras->items[i].text, " \t\n")])
            put_detail(writer, &extras->items[i], &taken);
    put_close(writer);
    map_free(&taken);
}

void put_attack(Writer *writer, int attack)
{
    if (attack > 0 && attack <= LAST_ATTACK)
        put_text(writer, "attack", word_at(attack_words, attack).text);
}

void put_leftovers(Writer *writer, const CircleRecord *record, const char *flag_words,
                   uint64_t used)
{
    put_bits(writer, "flags", flag_words, record->flags & ~used);
}

void write_thing(Writer *writer, const Thing *thing, const char *keywords)
{
    Buffer name = {0};
    prose_line(&name, thing->record.name, writer->circle->colour_markers);
    if (!name.length)
        prose_line(&name, thing->keywords, writer->circle->colour_markers);
    if (text_starts_with(name.data, "A ") || text_starts_with(name.data, "An ") ||
        text_starts_with(name.data, "The "))
        *name.data = (char)tolower(*name.data);
    put_open(writer, thing->record.key, BLOCK_MAP);
    put_text(writer, "name", name.length ? name.data : "something");
    put_keywords(writer, keywords, thing->record.name);
    put_line(writer, "room_line", thing->room_line);
    buffer_free(&name);
}
